// Puts one problem after another to a set of solvers, and has the referee judge their answers.
#pragma once

#include <mazebench/solver.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/verify/trial.hpp"

namespace mazebench::harness {

struct Examination {
  Reference reference;
  std::vector<Trial> trials;  // in the order of the solvers
};

class Panel {
 public:
  Panel(const std::vector<const Solver*>& solvers, Rules rules);

  // A maze is prepared once for as long as the problems share it.
  Examination examine(const Problem& problem);

 private:
  struct Member {
    const Solver* solver;
    Prepare prepare{};
    Search search{};
  };

  Rules rules_;
  std::shared_ptr<const Maze> maze_;
  std::optional<Referee> referee_;
  std::vector<Member> members_;
};

// For a catch block around a solver: says what it threw. An InputError, such as for a program that
// cannot start, and running out of memory are not the solver's fault, and are thrown on.
NoAnswer caught_from_solver();

}  // namespace mazebench::harness
