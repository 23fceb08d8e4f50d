// Reads a grid of symbols, however it was typed, saved or pasted.
#pragma once

#include "harness/files/maze_file.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

MazeFile read_grid(Text text, const ReadOptions& options);

}  // namespace mazebench::harness
