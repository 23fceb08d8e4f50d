#include "harness/run/batch.hpp"

namespace mazebench::harness {

Batch::Batch(const Solver& solver, const std::vector<Problem>& problems, Rules rules)
    : problems_(&problems), prepare_(solver.instantiate()) {
  const Maze* last = nullptr;
  for (const Problem& problem : *problems_) {
    if (problem.maze.get() != last) {
      last = problem.maze.get();
      searches_.push_back(prepare_(*problem.maze, rules));
    }
    maze_of_.push_back(searches_.size() - 1);
  }
}

std::uint64_t Batch::search(std::size_t first, std::size_t count) const {
  std::uint64_t cells = 0;
  std::size_t i = first % problems_->size();
  for (std::size_t done = 0; done < count; ++done) {
    const Problem& problem = (*problems_)[i];
    cells += searches_[maze_of_[i]](problem.start, problem.goal, nullptr).path.size();
    i = i + 1 == problems_->size() ? 0 : i + 1;
  }
  return cells;
}

}  // namespace mazebench::harness
