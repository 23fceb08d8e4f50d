#include "harness/run/batch.hpp"

#include "harness/text/numbers.hpp"

namespace mazebench::harness {

std::size_t cells_of(const Workload& workload) {
  const Origin& origin = workload.origin;
  return origin.size.cells() * (origin.source == Source::file ? 1 : origin.count);
}

void require_batch_fits(const Workload& workload) {
  constexpr std::size_t max_cells = std::size_t{1} << 31U;
  if (cells_of(workload) > max_cells) {
    throw InputError(
        "{}: timing holds all of a workload's mazes at once, at most {} cells; "
        "lower --count or --size, or use verify",
        workload.name, grouped(max_cells));
  }
}

std::vector<Problem> all_problems(const Workload& workload) {
  std::vector<Problem> problems;
  problems.reserve(workload.origin.count);
  for (std::size_t i = 0; i < workload.origin.count; ++i) {
    problems.push_back(workload.problem(i));
  }
  return problems;
}

Batch::Batch(const Solver& solver, const std::vector<Problem>& problems, Rules rules)
    : problems_(&problems), rules_(rules), prepare_(solver.instantiate()) {
  prepare();
}

void Batch::prepare() {
  searches_.clear();
  maze_of_.clear();
  const Maze* last = nullptr;
  for (const Problem& problem : *problems_) {
    if (problem.maze.get() != last) {
      last = problem.maze.get();
      searches_.push_back(prepare_(*problem.maze, rules_));
    }
    maze_of_.push_back(searches_.size() - 1);
  }
}

std::uint64_t Batch::search(std::size_t first, std::size_t count) const {
  std::uint64_t cells = 0;
  std::size_t i = first % size();
  for (std::size_t done = 0; done < count; ++done) {
    const Problem& problem = (*problems_)[i];
    cells += searches_[maze_of_[i]](problem.start, problem.goal, nullptr).path.size();
    i = i + 1 == size() ? 0 : i + 1;
  }
  return cells;
}

}  // namespace mazebench::harness
