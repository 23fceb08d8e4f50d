#include "harness/verify/solver_set.hpp"

#include <algorithm>

namespace mazebench::harness {

void SolverInstance::clear() {
  search_ = nullptr;
  maze_ = nullptr;
  if (!prepare_) {
    prepare_ = solver_->instantiate();
  }
}

void SolverInstance::prepare(const Problem& problem) {
  search_ = prepare_(*problem.maze, rules_);
  maze_ = problem.maze;
}

ReferenceSolver::Needs needs_of(const std::vector<const Solver*>& solvers, Ground ground,
                                Rules rules) {
  const auto counts_moves = [&](const Solver* solver) {
    return solver->promise_on(ground, rules) == Promise::fewest_moves;
  };
  return std::ranges::any_of(solvers, counts_moves) ? ReferenceSolver::Needs::both
                                                    : ReferenceSolver::Needs::cheapest;
}

SolverSet::SolverSet(const std::vector<const Solver*>& solvers, Rules rules)
    : solvers_(solvers), rules_(rules) {
  for (const Solver* solver : solvers) {
    instances_.emplace_back(*solver, rules);
  }
}

std::vector<CheckedAnswer> SolverSet::examine(const Problem& problem) {
  if (problem.maze != maze_) {
    maze_ = problem.maze;
    reference_solver_.emplace(*maze_, rules_);
  }
  const Reference reference = reference_solver_->reference(problem.start, problem.goal);
  return ask_and_judge(solvers_, problem, rules_, reference, [&](std::size_t i) {
    SolverInstance& instance = instances_[i];
    try {
      if (!instance.has_prepared(problem)) {
        instance.clear();
        instance.prepare(problem);
      }
      return instance.search(problem.start, problem.goal);
    } catch (...) {
      instance = SolverInstance(*solvers_[i], rules_);  // its buffers may be in any state
      throw;
    }
  });
}

}  // namespace mazebench::harness
