#include "viewer/documents.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/files/built_in.hpp"
#include "harness/files/scenario.hpp"
#include "harness/results/results_file.hpp"
#include "harness/workloads/fingerprint.hpp"
#include "harness/workloads/workload.hpp"
#include "viewer/explore/searches.hpp"

namespace mazebench::viewer {
namespace {

using namespace harness;

// A scenario's queries run from trivial to long, so the first would show nothing.
Scene problem_scene(const Workload& workload, std::optional<std::size_t> problem = {}) {
  require_showable(workload.name, workload.origin.size);
  return {workload.name, workload.problem(problem.value_or(workload.origin.count / 2)),
          workload.rules};
}

// The results hold a file's path, not its maze.
Workload reopen(const WorkloadResult& result) {
  const std::string& path = result.origin.name;
  if (path == "-") {
    throw InputError("this workload was read from standard input, so its maze is gone");
  }
  if (!std::filesystem::exists(path) &&
      std::ranges::count(presets(), path, &BuiltInFile::name) == 0) {
    throw InputError("{}: not found; start the viewer in the folder where the run was made", path);
  }
  Workload workload = open_workload(result.origin, RulesChoice::of(result.rules));
  Fingerprint fingerprint;
  for (std::size_t i = 0; i < workload.origin.count; ++i) {
    fingerprint.add(workload.problem(i));
  }
  if (fingerprint.text() != result.fingerprint) {
    throw InputError("{}: the file has changed since these results were made", path);
  }
  return workload;
}

std::optional<Scene> load_scene(const std::string& path, std::string_view content,
                                const Overrides& given, const AskSymbols& ask) {
  if (is_scenario(Text(path, content))) {
    if (!std::filesystem::is_regular_file(path)) {
      throw InputError("{}: a scenario cannot be piped to the viewer; give its path", path);
    }
    return problem_scene(
        open_workload({.source = Source::file, .name = path, .file = given.file}, given.rules));
  }
  try {
    return file_scene(path, content, given);
  } catch (const UnclearSymbols& unclear) {
    if (!ask) {
      throw;
    }
    return ask(
        unclear, given.file.terrain, [&](const std::vector<std::string>& roles, bool terrain) {
          return file_scene(path, content, with_roles(given, unclear.symbols, roles, terrain));
        });
  }
}

}  // namespace

Documents load_documents(const std::vector<std::string>& paths, const Overrides& given,
                         const AskSymbols& ask) {
  const auto base_name = [](const std::string& path) {
    return std::filesystem::path(path).filename().string();
  };
  std::vector<NamedResults> runs;
  for (const std::string& path : paths) {
    const std::string content = read_maze_text(path);
    if (is_results(content)) {
      const bool is_clear = std::ranges::count(paths, base_name(path), base_name) == 1;
      runs.push_back({is_clear ? base_name(path) : path, parse_results(path, content)});
    } else if (paths.size() == 1) {
      return {load_scene(path, content, given, ask)};
    } else {
      throw InputError("{}: not a results file, and a maze opens only by itself", path);
    }
  }
  return {.runs = std::move(runs)};
}

Scene workload_scene(const WorkloadResult& workload, const std::string& favourite,
                     std::optional<std::size_t> problem) {
  Origin origin = workload.origin;
  origin.seed += problem.value_or(0);
  Scene scene = origin.source == Source::file ? problem_scene(reopen(workload), problem)
                                              : generated_scene(origin);
  scene.rules = workload.rules;
  for (const Row& row : workload.rows) {
    if (builtin_solvers().find(row.solver) != nullptr &&
        (scene.solvers.size() < most_panes || row.solver == favourite)) {
      scene.solvers.resize(std::min(scene.solvers.size(), most_panes - 1));
      scene.solvers.push_back(row.solver);
    }
  }
  return scene;
}

}  // namespace mazebench::viewer
