// Puts one problem after another to a set of solvers, and has the reference solver judge their
// answers.
#pragma once

#include <mazebench/solver.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/verify/checked_answer.hpp"

namespace mazebench::harness {

// One instance of a solver, made when it is first needed, with the maze that it last prepared.
class SolverInstance {
 public:
  SolverInstance(const Solver& solver, Rules rules) : solver_(&solver), rules_(rules) {}

  bool has_instance() const { return prepare_ != nullptr; }
  bool has_prepared(const Problem& problem) const { return problem.maze == maze_; }

  // Makes the instance if there is none, and lets go of the last maze.
  void clear();
  // Each must follow the one before.
  void prepare(const Problem& problem);
  Answer search(Cell start, Cell goal) const { return search_(start, goal, nullptr); }

 private:
  const Solver* solver_;
  Rules rules_;
  std::shared_ptr<const Maze> maze_;
  Prepare prepare_;
  Search search_;
};

// What the reference solver must prove to judge these solvers.
ReferenceSolver::Needs needs_of(const std::vector<const Solver*>& solvers, Ground ground,
                                Rules rules);

class SolverSet {
 public:
  SolverSet(const std::vector<const Solver*>& solvers, Rules rules);

  // In the order of the solvers. A maze is prepared once for as long as the problems share it.
  std::vector<CheckedAnswer> examine(const Problem& problem);

 private:
  std::vector<const Solver*> solvers_;
  Rules rules_;
  std::shared_ptr<const Maze> maze_;
  std::optional<ReferenceSolver> reference_solver_;
  std::vector<SolverInstance> instances_;
};

}  // namespace mazebench::harness
