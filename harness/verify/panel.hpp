// Puts one problem after another to a set of solvers, and has the referee judge their answers.
#pragma once

#include <mazebench/solver.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/verify/trial.hpp"

namespace mazebench::harness {

// One instance of a solver, made when it is first needed, with the maze that it last prepared.
class Contestant {
 public:
  Contestant(const Solver& solver, Rules rules) : solver_(&solver), rules_(rules) {}

  const Solver& solver() const { return *solver_; }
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

// The solver's promise on this problem, with no answer yet.
Trial trial_for(const Solver& solver, const Problem& problem, Rules rules);
// What the referee must prove to judge these solvers.
Referee::Needs needs_of(const std::vector<const Solver*>& solvers, Ground ground, Rules rules);

class Panel {
 public:
  Panel(const std::vector<const Solver*>& solvers, Rules rules);

  // In the order of the solvers. A maze is prepared once for as long as the problems share it.
  std::vector<Trial> examine(const Problem& problem);

 private:
  Rules rules_;
  std::shared_ptr<const Maze> maze_;
  std::optional<Referee> referee_;
  std::vector<Contestant> members_;
};

// For a catch block around a solver: says what it threw. An InputError, such as for a program that
// cannot start, and running out of memory are not the solver's fault, and are thrown on.
NoAnswer caught_from_solver();

}  // namespace mazebench::harness
