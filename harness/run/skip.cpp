#include "harness/run/skip.hpp"

#include <cstdint>
#include <optional>

#include "harness/verify/reference_solver.hpp"

namespace mazebench::harness {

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
