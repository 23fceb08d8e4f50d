// One failure, for the solver's author to work through.
#pragma once

#include <string>

#include "harness/check/examiner.hpp"

namespace mazebench::harness {

// What is wrong, the likely cause, the drawing and the standard error.
std::string failure_text(const Attempt& failure, bool colour);

// A maze file that the viewer opens under the same rules, with the answer beside a right one.
std::string failure_as_maze(const Attempt& failure, std::optional<Algorithm> expected);

}  // namespace mazebench::harness
