// One failure, for the solver's author to work through.
#pragma once

#include <string>

#include "harness/check/solver_under_test.hpp"

namespace mazebench::harness {

// What is wrong, the likely cause, the drawing and the standard error.
std::string failure_text(const Attempt& failure, bool colour);

// A maze file that the explorer opens under the same rules, with the answer beside a right one.
// A starter that runs alone reads it too.
std::string failure_as_maze(const Attempt& attempt, std::optional<Algorithm> expected);

}  // namespace mazebench::harness
