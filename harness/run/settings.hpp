// How a plan is carried out. Nothing here changes what verification finds of a sound solver.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "harness/run/runner.hpp"
#include "harness/system/machine.hpp"

namespace mazebench::harness {

// In place of a number of samples: from 5 to 25, by how fast the row is.
inline constexpr int default_repetitions = 0;

// The longest that a program takes to start, and to be ended by its own time limit.
inline constexpr Seconds program_grace{12};

struct RunSettings {
  // The samples of each row. With none, nothing is timed, and the results are the same on every
  // machine.
  std::optional<int> repetitions{};
  Isolation isolation{};
  int jobs = usable_cores();  // for generating and verifying; timing is always alone
  // For the commands in messages: the program that has the solvers, and, by a solver's name, the
  // argument of the `--program` that adds it.
  std::string program = "mazebench";
  std::map<std::string, std::string> programs{};
};

}  // namespace mazebench::harness
