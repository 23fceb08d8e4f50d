// Puts one problem after another to a set of solvers, and has the referee judge their answers.
#pragma once

#include <mazebench/solver.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/verify/referee.hpp"

namespace mazebench::harness {

struct Attempt {
  Answer answer;
  std::optional<std::string> fault;  // follows the solver's name; an exception is one too
};

struct Examination {
  Reference reference;
  std::vector<Attempt> attempts;  // in the order of the solvers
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

// For a catch block around a solver: says what it threw. Running out of memory is not the
// solver's fault, and is thrown on.
std::string describe_exception();

}  // namespace mazebench::harness
