#include "viewer/explore/scene.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/files/check_input.hpp"
#include "harness/files/presets.hpp"
#include "harness/files/scenario.hpp"
#include "harness/files/tiles.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/workloads/fingerprint.hpp"
#include "harness/workloads/plan.hpp"
#include "harness/workloads/random_pairs.hpp"
#include "harness/workloads/workload.hpp"

namespace mazebench::viewer {
namespace {

using namespace harness;

void require_showable(std::string_view name, Size size) {
  if (size.cells() > most_cells) {
    throw InputError("{}: {}x{} is too large to explore; the limit is as many cells as 2048x2048",
                     name, size.width, size.height);
  }
}

Scene compiled_in(std::span<const Preset> mazes, std::string_view name) {
  const std::string_view text = std::ranges::find(mazes, name, &Preset::name)->text;
  return {std::string(name), problem_of(name, parse_maze(name, text))};
}

// A scenario's queries run from trivial to long, so the first would show nothing.
Scene middle_problem(const Workload& workload) {
  require_showable(workload.name, workload.origin.size);
  return {workload.name, workload.problem(workload.origin.count / 2), workload.rules};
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

MazeFile read_maze(const std::string& path, std::string_view content, ReadOptions options) {
  try {
    return parse_maze(path, content, options);
  } catch (const InputError& error) {
    try {
      options.walls = {"1"};
      parse_maze(path, content, options);
    } catch (const InputError&) {
      throw InputError("{}", error.what());
    }
    throw WallUnknown("{}", error.what());
  }
}

}  // namespace

Scene blank_scene(Size size) {
  require_showable("a new maze", size);
  const int margin = size.width / 6;
  Problem problem{std::make_shared<const Maze>(size),
                  {margin, size.height / 2},
                  {size.width - 1 - margin, size.height / 2}};
  if (size.width == 1) {
    problem.start.y = 0;
    problem.goal.y = size.height - 1;
  }
  return {"new maze", problem};
}

Scene preset_scene(std::string_view name) {
  return compiled_in(presets(), name);
}

Scene generated_scene(const Origin& origin) {
  require_showable(origin.name, origin.size);
  return {fmt::format("{}, seed {}", origin.name, origin.seed), generate(origin)};
}

Scene file_scene(const std::string& path, std::string_view content, const ReadOptions& options) {
  if (is_scenario(Text(path, content))) {
    return middle_problem(
        open_workload({.source = Source::file, .name = path, .file = options}, {}));
  }
  const MazeFile file = read_maze(path, content, options);
  require_showable(path, file.maze->size());
  Problem problem = file.start && file.goal ? problem_of(path, file)
                                            : random_pairs(path, file.maze, 1, 1).front();
  if (file.start == problem.goal || file.goal == problem.start) {
    std::swap(problem.start, problem.goal);
  }
  problem.start = file.start.value_or(problem.start);
  problem.goal = file.goal.value_or(problem.goal);
  return {std::filesystem::path(path).filename().string(), problem};
}

Scene workload_scene(const WorkloadResult& workload, const std::string& favourite) {
  const Origin& origin = workload.origin;
  Scene scene =
      origin.source == Source::file ? middle_problem(reopen(workload)) : generated_scene(origin);
  scene.rules = workload.rules;
  const Registry registry = builtin_solvers();
  for (const Row& row : workload.rows) {
    if (std::ranges::count(registry.solvers(), row.solver, &Solver::name) == 0) {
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
  const auto lesson = [](std::string_view name, Corners corners, std::vector<std::string> solvers,
                         std::string point) {
    Scene scene = compiled_in(lesson_mazes(), name);
    scene.rules = {Moves::eight, corners, CostModel::ten_fourteen};
    scene.solvers = std::move(solvers);
    scene.point = std::move(point);
    return scene;
  };
  return {lesson("diagonal-wall", Corners::squeeze, {"lee-bfs", "astar"},
                 "A diagonal wall leaks if a move may squeeze between two corners. "
                 "Change the corner rule, and it holds."),
          lesson("manhattan-overestimates", Corners::avoid, {"astar", "astar-manhattan"},
                 "Where a diagonal costs 14, Manhattan distance prices it at 20. "
                 "A* believes the estimate, and can miss the cheapest path."),
          lesson("fewest-is-not-cheapest", Corners::avoid, {"lee-bfs", "astar"},
                 "Lee finds the fewest moves, and A* the lowest cost. "
                 "Where a diagonal costs more they can differ, and both are right.")};
}

std::vector<std::string> solver_names(const std::vector<std::string>& asked, Rules rules) {
  const Registry registry = builtin_solvers();
  std::vector<std::string> names;
  for (const Solver* solver : choose_solvers(registry, asked, rules)) {
    names.push_back(solver->name);
  }
  if (names.size() > most_panes) {
    throw InputError("--solver: the viewer has room for {} solvers, not {}", most_panes,
                     names.size());
  }
  return names;
}

std::string maze_text(const Problem& problem) {
  // A tile is either the start or the goal.
  return problem.start == problem.goal ? write_check_input(problem)
                                       : write_tiles({problem.maze, problem.start, problem.goal});
}

}  // namespace mazebench::viewer
