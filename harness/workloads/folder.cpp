#include "harness/workloads/folder.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <set>

#include "harness/files/pictures/image.hpp"
#include "harness/files/scenario.hpp"
#include "harness/system/disk.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

// These go by their names, since a document or a backup may well hold a maze.
bool is_aside(std::string name) {
  std::ranges::transform(name, name.begin(), [](unsigned char letter) {
    return static_cast<char>(std::tolower(letter));
  });
  return std::ranges::any_of(std::array{".", "#", "readme", "license", "licence"},
                             [&](const char* start) { return name.starts_with(start); }) ||
         std::ranges::any_of(std::array{"~", ".bak", ".md", ".svg", ".png", ".pdf", ".zip"},
                             [&](const char* end) { return name.ends_with(end); });
}

std::vector<fs::path> entries_of(const std::string& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!is_aside(entry.path().filename().string())) {
      paths.push_back(entry.path());
    }
  }
  if (error) {
    throw InputError("{}: cannot read: {}", folder, error.message());
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace

Folder list_folder(const std::string& path, const Origin& options) {
  Folder folder;
  std::set<fs::path> maps_of_scenarios;
  for (const fs::path& entry : entries_of(path)) {
    const std::string name = entry.generic_string();
    if (fs::is_directory(entry) || fs::is_other(entry)) {
      folder.others.push_back(name);
      continue;
    }
    try {
      const std::string content = read_maze_text(name);
      if (is_results(content) || is_picture(content)) {
        continue;
      }
      if (const Text text(name, content); is_scenario(text)) {
        maps_of_scenarios.insert(fs::weakly_canonical(
            options.map.empty() ? find_map(name, read_scenario(text)) : options.map));
      } else {
        parse_maze(name, content, options.file);
      }
      folder.problems.push_back(name);
    } catch (const NoMaze&) {
      folder.others.push_back(name);
    }
  }
  if (!maps_of_scenarios.empty()) {
    std::erase_if(folder.problems, [&](const std::string& name) {
      return maps_of_scenarios.contains(fs::weakly_canonical(name));
    });
  }
  if (folder.problems.empty()) {
    throw InputError(
        "{}: no mazes or scenarios in this folder; subfolders are not searched, and a picture must "
        "be named by itself",
        path);
  }
  return folder;
}

}  // namespace mazebench::harness
