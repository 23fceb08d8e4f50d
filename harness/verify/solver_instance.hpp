// One instance of a solver, made when it is first needed, with the maze that it last prepared.
#pragma once

#include <mazebench/solver.hpp>

#include <memory>

namespace mazebench::harness {

class SolverInstance {
 public:
  SolverInstance(const Solver& solver, Rules rules) : solver_(&solver), rules_(rules) {}

  bool has_instance() const { return prepare_ != nullptr; }
  bool has_prepared(const Problem& problem) const { return problem.maze == maze_; }

  // Makes the instance if there is none, and lets go of the last maze.
  void clear() {
    search_ = nullptr;
    maze_ = nullptr;
    if (!prepare_) {
      prepare_ = solver_->instantiate();
    }
  }

  // It does nothing if the maze is prepared already.
  void prepare(const Problem& problem) {
    if (!has_prepared(problem)) {
      clear();
      search_ = prepare_(*problem.maze, rules_);
      maze_ = problem.maze;
    }
  }

  Answer search(const Problem& prepared, Observer* observer = nullptr) const {
    return search_(prepared.start, prepared.goal, observer);
  }

 private:
  const Solver* solver_;
  Rules rules_;
  std::shared_ptr<const Maze> maze_;
  Prepare prepare_;
  Search search_;
};

}  // namespace mazebench::harness
