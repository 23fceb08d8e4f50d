// The text that `check` gives to a program: `W H`, the start and the goal, then rows of . and #,
// with 2 to 9 for weights.
#pragma once

#include <string>

#include "harness/files/maze_file.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

bool is_check_input(Text text);
MazeFile read_check_input(Text text);
std::string write_check_input(const Problem& problem);

}  // namespace mazebench::harness
