// Finds the mazes in a folder that is given in place of files.
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

#include "harness/files/pictures/image.hpp"
#include "harness/files/scenario.hpp"
#include "harness/system/terminal.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

// These go by their names, since a document or a backup may well hold a maze.
bool is_aside(const std::string& name) {
  return std::ranges::any_of(std::array{".", "#", "readme", "license", "licence"},
                             [&](const char* start) { return name.starts_with(start); }) ||
         std::ranges::any_of(std::array{"~", ".bak", ".md", ".svg", ".png", ".pdf", ".zip"},
                             [&](const char* end) { return name.ends_with(end); });
}

}  // namespace

std::vector<std::string> problems_in(const std::string& folder, const Origin& options) {
  std::vector<std::string> problems;
  std::vector<std::string> others;
  std::set<fs::path> maps;
  std::error_code error;
  for (const fs::path& path : std::set<fs::path>(fs::directory_iterator(folder, error), {})) {
    const std::string name = path.generic_string();
    if (is_aside(lower_case(path.filename().string()))) {
      continue;
    }
    if (fs::is_directory(path) || fs::is_other(path)) {
      others.push_back(name);
      continue;
    }
    try {
      const std::string content = read_maze_text(name);
      if (const Text text(name, content); is_scenario(text)) {
        maps.insert(fs::weakly_canonical(options.map.empty() ? find_map(name, read_scenario(text))
                                                             : options.map));
        problems.push_back(name);
      } else if (!is_results(content) && !is_picture(content)) {
        parse_maze(name, content, options.file);
        problems.push_back(name);
      }
    } catch (const NoMaze&) {
      others.push_back(name);
    }
  }
  if (error) {
    throw InputError("{}: cannot read: {}", folder, error.message());
  }
  std::erase_if(problems,
                [&](const std::string& name) { return maps.contains(fs::weakly_canonical(name)); });
  if (problems.empty()) {
    throw InputError(
        "{}: no mazes or scenarios in this folder; subfolders are not searched, and a picture must "
        "be named by itself",
        folder);
  }
  if (!others.empty()) {
    tell(fmt::format("Left out, as not mazes: {}.", fmt::join(others, ", ")));
  }
  return problems;
}

}  // namespace mazebench::harness
