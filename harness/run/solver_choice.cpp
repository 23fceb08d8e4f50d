#include "harness/run/solver_choice.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "harness/text/error.hpp"
#include "harness/text/notation.hpp"
#include "harness/verify/reference_solver.hpp"

namespace mazebench::harness {
namespace {

std::vector<std::string> default_solvers(const Registry& registry) {
  std::vector<std::string> names;
  for (const Solver& solver : registry.own_solvers()) {
    names.push_back(solver.name);
  }
  if (names.empty()) {
    names = {"lee-naive", "lee-bfs"};
  }
  names.emplace_back("astar");
  std::erase_if(names, [&](const std::string& name) { return registry.find(name) == nullptr; });
  return names;
}

}  // namespace

std::vector<const Solver*> choose_solvers(const Registry& registry,
                                          const std::vector<std::string>& names, Rules rules,
                                          Ground ground) {
  std::vector<const Solver*> chosen;
  const auto choose = [&](const Solver& solver) {
    if (solver.runs_on(ground, rules) && std::ranges::find(chosen, &solver) == chosen.end()) {
      chosen.push_back(&solver);
    }
  };
  for (const std::string& name : names.empty() ? default_solvers(registry) : names) {
    if (name == "all") {
      std::ranges::for_each(registry.solvers(), choose);
      continue;
    }
    const Solver& solver = registry.at(name);
    if (!names.empty() && !solver.accepts(rules)) {
      throw InputError("{} does not accept {}; `list` shows the rules that it does", name,
                       to_text(rules));
    }
    if (!names.empty() && !solver.runs_on(ground, rules)) {
      throw InputError("{} does not run on terrain", name);
    }
    choose(solver);
  }
  if (chosen.empty()) {
    throw InputError("no solver accepts {}", to_text(rules));
  }
  return chosen;
}

bool is_too_slow(const Solver& solver, const Workload& workload) {
  if (!solver.scans_every_cell) {
    return false;
  }
  const std::uint64_t cells = workload.origin.size.cells();
  const std::uint64_t most_waves = 10'000'000'000 / cells;
  const std::size_t count = workload.origin.count;

  std::uint64_t waves = 0;
  std::shared_ptr<const Maze> maze;
  std::optional<ReferenceSolver> reference_solver;
  // No problem has more waves than cells, so it can stop once the rest cannot change the outcome.
  for (std::size_t i = 0; waves <= most_waves && waves + (count - i) * cells > most_waves; ++i) {
    const Problem problem = workload.problem(i);
    if (problem.maze != maze) {
      maze = problem.maze;
      reference_solver.emplace(*maze, workload.rules);
    }
    waves += reference_solver->waves(problem.start, problem.goal);
  }
  return waves > most_waves;
}

bool is_too_slow(const Solver& solver, const Problem& problem, Rules rules) {
  return is_too_slow(solver, {.name = "",
                              .rules = rules,
                              .origin = {.size = problem.maze->size(), .count = 1},
                              .problem = [&](std::size_t /*i*/) { return Problem(problem); }});
}

}  // namespace mazebench::harness
