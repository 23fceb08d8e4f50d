// Someone's solver as a program: it reads one problem on standard input, and prints the path.
#pragma once

#include <chrono>

#include "harness/system/process.hpp"
#include "harness/verify/trial.hpp"

namespace mazebench::harness {

struct OneShot {
  Command command{};
  Rules rules{};
  Promise promise = Promise::cheapest;
  std::chrono::duration<double> timeout{5};

  // The variables in which the program finds the rules.
  Environment environment() const;

  // Its searches throw InputError if the program cannot start.
  Solver as_solver() const;
};

}  // namespace mazebench::harness
