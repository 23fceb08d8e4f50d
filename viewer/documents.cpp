#include "viewer/documents.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/results/results_file.hpp"

namespace mazebench::viewer {

namespace {

std::optional<Scene> load_scene(const std::string& path, std::string_view content,
                                const Overrides& given, const AskSymbols& ask) {
  const ReadGrid read = [&](const harness::ReadOptions& options) {
    return file_scene(path, content, {options, given.rules});
  };
  try {
    return read(given.file);
  } catch (const harness::UnclearSymbols& unclear) {
    if (!ask) {
      throw;
    }
    return ask(unclear, given.file, read);
  }
}

}  // namespace

std::optional<Documents> load_documents(const std::vector<std::string>& paths,
                                        const Overrides& given, const AskSymbols& ask) {
  const auto base_name = [](const std::string& path) {
    return std::filesystem::path(path).filename().string();
  };
  std::vector<Run> runs;
  for (const std::string& path : paths) {
    const std::string content = harness::read_maze_text(path);
    if (harness::is_results(content)) {
      const bool is_clear = std::ranges::count(paths, base_name(path), base_name) == 1;
      runs.push_back({is_clear ? base_name(path) : path, harness::parse_results(path, content)});
    } else if (paths.size() == 1) {
      return load_scene(path, content, given, ask);
    } else {
      throw harness::InputError("{}: not a results file, and a maze opens only by itself", path);
    }
  }
  return runs;
}

}  // namespace mazebench::viewer
