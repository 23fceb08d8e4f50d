#include "viewer/documents.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/results/results_file.hpp"

namespace mazebench::viewer {

Documents load_documents(const std::vector<std::string>& paths,
                         const harness::ReadOptions& options) {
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
      return file_scene(path, content, options);
    } else {
      throw harness::InputError("{}: not a results file, and a maze opens only by itself", path);
    }
  }
  return runs;
}

}  // namespace mazebench::viewer
