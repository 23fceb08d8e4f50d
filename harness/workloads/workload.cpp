#include "harness/workloads/workload.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "harness/files/formats.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/files/scenario.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"
#include "harness/workloads/random_pairs.hpp"

namespace mazebench::harness {
namespace {

// Repeating one small maze would time the branch predictor's memory of it, so small mazes come in
// batches of up to this many.
constexpr std::size_t full_batch = 64;
constexpr std::size_t cells_in_a_batch = std::size_t{1} << 18U;

Origin of_problem(Origin origin, std::size_t i) {
  origin.seed += i;
  return origin;
}

Workload generated(Origin origin, Rules rules) {
  if (origin.count == 0) {
    origin.count = std::clamp<std::size_t>(cells_in_a_batch / origin.size.cells(), 1, full_batch);
  }
  return {.name = fmt::format("{}/{}", origin.name, to_text(origin.size)),
          .rules = rules,
          .origin = origin,
          .problem = [origin](std::size_t i) { return generate(of_problem(origin, i)); },
          .idle_flags = {"--map", "--wall", "--cell"}};
}

// Moving AI lets a path go from water to water; here water is a wall.
void leave_out_water(Workload& workload, Scenario& scenario, const Text& map) {
  if (!is_movingai_map(map)) {
    return;
  }
  const Maze water = read_movingai_water(map);
  const std::size_t left_out = std::erase_if(scenario.queries, [&](const Query& query) {
    return query.map_size == water.size() && water.is_free(query.start) &&
           water.is_free(query.goal);
  });
  if (scenario.queries.empty()) {
    throw InputError("{}: every query goes from water to water, which counts as a wall here",
                     workload.origin.name);
  }
  if (left_out > 0) {
    workload.note =
        fmt::format("{}: left out {} {} from water to water, which counts as a wall here.",
                    workload.origin.name, grouped(left_out), left_out == 1 ? "query" : "queries");
  }
}

void add_scenario(Workload& workload, const Text& text, std::vector<Problem>& problems) {
  const Origin& origin = workload.origin;
  if (origin.file.start || origin.file.goal) {
    throw InputError("{}: a scenario has its own ends; give --start and --goal with its map",
                     origin.name);
  }
  Scenario scenario = read_scenario(text);
  workload.maze_path = origin.map.empty() ? find_map(origin.name, scenario) : origin.map;
  const std::string content = read_maze_text(workload.maze_path);
  const MazeFile map = parse_maze(workload.maze_path, content, origin.file);
  workload.idle_flags = map.idle_flags;
  workload.idle_flags.emplace_back("--seed");
  leave_out_water(workload, scenario, Text(workload.maze_path, content));
  require_fit(origin.name, scenario, *map.maze);

  const std::size_t all = scenario.queries.size();
  const std::size_t count = std::min(origin.count == 0 ? max_count : origin.count, all);
  for (std::size_t i = 0; i < count; ++i) {
    const Query& query = scenario.queries[i * all / count];
    problems.push_back({map.maze, query.start, query.goal});
    if (workload.rules == scenario_rules && !map.maze->has_terrain()) {
      workload.published_lengths.push_back(query.length);
    }
  }
}

void add_maze(Workload& workload, const MazeFile& file, std::vector<Problem>& problems) {
  const Origin& origin = workload.origin;
  workload.maze_path = origin.name;
  workload.solvers = file.header.solvers;
  workload.idle_flags = file.idle_flags;
  workload.idle_flags.emplace_back("--map");
  if (file.start || file.goal) {
    problems = {problem_of(origin.name, file)};
    workload.idle_flags.insert(workload.idle_flags.end(), {"--count", "--seed"});
  } else {
    problems = random_pairs(origin.name, file.maze, origin.seed,
                            origin.count == 0 ? full_batch : origin.count);
  }
}

Workload from_file(const Origin& origin, const RulesChoice& rules) {
  Workload workload{as_utf8(std::filesystem::path(origin.name).filename().string()), {}, origin};
  const std::string content = read_maze_text(origin.name);
  std::vector<Problem> problems;
  if (const Text text(origin.name, content); is_scenario(text)) {
    workload.rules = rules.resolve_for_scenario();
    add_scenario(workload, text, problems);
  } else {
    const MazeFile file = parse_maze(origin.name, content, origin.file);
    workload.rules = rules.over(file.header.rules).resolve();
    add_maze(workload, file, problems);
  }
  workload.idle_flags.insert(workload.idle_flags.end(), {"--size", "--doors"});
  workload.origin.file.terrain = origin.file.terrain || problems.front().maze->has_terrain();
  workload.origin.size = problems.front().maze->size();
  workload.origin.count = problems.size();
  workload.problem = [all = std::move(problems)](std::size_t i) { return all[i]; };
  return workload;
}

}  // namespace

std::string Workload::label(std::size_t i) const {
  return origin.source == Source::file
             ? fmt::format("problem {} (from {} to {})", i, to_text(problem(i).start),
                           to_text(problem(i).goal))
             : fmt::format("problem {} (seed {})", i, origin.seed + i);
}

std::string Workload::solve_command(std::size_t i, std::string_view program,
                                    std::string_view solver) const {
  const std::string flags = fmt::format("{} --solver {}", to_flags(rules), shell_word(solver));
  if (origin.source != Source::file) {
    return fmt::format("{} | {} solve - {}", command_to_generate(of_problem(origin, i), program),
                       shell_word(program), flags);
  }
  ReadOptions options = origin.file;
  // A symbol stays, as it would have no meaning without its flag.
  options.start = symbol_in(options.start) != nullptr ? options.start : problem(i).start;
  options.goal = symbol_in(options.goal) != nullptr ? options.goal : problem(i).goal;
  return fmt::format("{} solve {}{} {}", shell_word(program), path_word(maze_path),
                     to_flags(options), flags);
}

std::string Workload::arguments() const {
  std::string text = origin.source == Source::file ? path_word(origin.name) + to_flags(origin.file)
                                                   : flags_to_generate(origin);
  const auto add = [&](std::string_view flag, const std::string& value) {
    text += std::ranges::count(idle_flags, flag) > 0 ? "" : fmt::format(" {} {}", flag, value);
  };
  add("--map", path_word(maze_path));
  add("--count", std::to_string(origin.count));
  if (origin.source == Source::file) {
    add("--seed", std::to_string(origin.seed));
  }
  return fmt::format("{} {}", text, to_flags(rules));
}

Workload open_workload(Origin origin, const RulesChoice& rules) {
  return origin.source == Source::file ? from_file(origin, rules)
                                       : generated(std::move(origin), rules.resolve());
}

}  // namespace mazebench::harness
