#include "viewer/explore/scene.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/files/presets.hpp"
#include "harness/files/scenario.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/workloads/fingerprint.hpp"
#include "harness/workloads/plan.hpp"
#include "harness/workloads/random_pairs.hpp"
#include "harness/workloads/workload.hpp"
#include "viewer/explore/race.hpp"

namespace mazebench::viewer {
namespace {

using namespace harness;

void require_showable(std::string_view name, Size size) {
  if (size.cells() > most_cells) {
    throw InputError("{}: {}x{} is too large to explore; the limit is as many cells as 2048x2048",
                     name, size.width, size.height);
  }
}

// A scenario's queries run from trivial to long, so the first would show nothing.
Scene problem_scene(const Workload& workload, std::optional<std::size_t> problem = {}) {
  require_showable(workload.name, workload.origin.size);
  return {workload.name, workload.problem(problem.value_or(workload.origin.count / 2)),
          workload.rules};
}

// The results hold a file's path, not its maze.
Workload reopen(const WorkloadResult& result) {
  const auto& [moves, corners, cost] = result.rules;
  const std::string& path = result.origin.name;
  if (path == "-") {
    throw InputError("this workload was read from standard input, so its maze is gone");
  }
  if (!std::filesystem::exists(path) && std::ranges::count(presets(), path, &Preset::name) == 0) {
    throw InputError("{}: not found; start the viewer in the folder where the run was made", path);
  }
  Workload workload = open_workload(result.origin, {moves, corners, cost});
  Fingerprint fingerprint;
  for (std::size_t i = 0; i < workload.origin.count; ++i) {
    fingerprint.add(workload.problem(i));
  }
  if (fingerprint.text() != result.fingerprint) {
    throw InputError("{}: the file has changed since these results were made", path);
  }
  return workload;
}

}  // namespace

Scene blank_scene(Size size) {
  require_showable("a new maze", size);
  const int inset = size.width / 6;
  Problem problem{std::make_shared<const Maze>(size),
                  {inset, size.height / 2},
                  {size.width - 1 - inset, size.height / 2}};
  if (size.width == 1) {
    problem.start.y = 0;
    problem.goal.y = size.height - 1;
  }
  return {"new maze", problem};
}

Scene preset_scene(std::string_view name, const Overrides& given) {
  return file_scene(std::string(name), std::ranges::find(presets(), name, &Preset::name)->text,
                    given);
}

Scene generated_scene(const Origin& origin) {
  require_showable(origin.name, origin.size);
  return {fmt::format("{}, seed {}", origin.name, origin.seed), generate(origin)};
}

Scene file_scene(const std::string& path, std::string_view content, const Overrides& given) {
  if (is_scenario(Text(path, content))) {
    return problem_scene(
        open_workload({.source = Source::file, .name = path, .file = given.file}, given.rules));
  }
  const MazeFile file = parse_maze(path, content, given.file);
  require_showable(path, file.maze->size());
  Problem problem = file.start && file.goal ? problem_of(path, file)
                                            : random_pairs(path, file.maze, 1, 1).front();
  if (file.start == problem.goal || file.goal == problem.start) {
    std::swap(problem.start, problem.goal);
  }
  problem.start = file.start.value_or(problem.start);
  problem.goal = file.goal.value_or(problem.goal);
  const RulesChoice rules = given.rules.over(file.header.rules);
  return {.name = std::filesystem::path(path).filename().string(),
          .problem = problem,
          .rules = rules == RulesChoice{} ? std::nullopt : std::optional(rules.resolve()),
          .solvers = file.header.solvers,
          .caption = file.header.caption,
          .answer = file.header.answer,
          .answer_rules = file.header.rules.resolve(),
          .idle_flags = file.idle_flags};
}

Scene workload_scene(const WorkloadResult& workload, const Registry& registry,
                     const std::string& favourite, std::optional<std::size_t> problem) {
  Origin origin = workload.origin;
  origin.seed += problem.value_or(0);
  Scene scene = origin.source == Source::file ? problem_scene(reopen(workload), problem)
                                              : generated_scene(origin);
  scene.rules = workload.rules;
  for (const Row& row : workload.rows) {
    if (registry.find(row.solver) == nullptr) {
      continue;
    }
    if (scene.solvers.size() < most_panes) {
      scene.solvers.push_back(row.solver);
    } else if (row.solver == favourite) {
      scene.solvers.back() = favourite;
    }
  }
  return scene;
}

std::vector<Scene> lessons() {
  std::vector<Scene> all;
  for (const auto& [name, text] : lesson_mazes()) {
    all.push_back(file_scene(std::string(name), text));
  }
  return all;
}

std::vector<std::string> solver_names(const Registry& registry,
                                      const std::vector<std::string>& asked, Rules rules,
                                      Ground ground) {
  std::vector<std::string> names;
  for (const Solver* solver : choose_solvers(registry, asked, rules, ground)) {
    names.push_back(solver->name);
  }
  return names;
}

void require_room(const std::vector<std::string>& solvers) {
  if (solvers.size() > most_panes) {
    throw InputError("the viewer has room for {} solvers, not {}; choose some with --solver",
                     most_panes, solvers.size());
  }
}

std::string scene_text(const Scene& scene) {
  Header header{.solvers = scene.solvers, .caption = scene.caption};
  if (const std::optional<Rules> rules = scene.rules) {
    header.rules = harness::RulesChoice::of(*rules);
    if (rules->moves == Moves::four) {
      header.rules.corners.reset();
    }
  }
  return write_maze({scene.problem.maze, scene.problem.start, scene.problem.goal, header});
}

}  // namespace mazebench::viewer
