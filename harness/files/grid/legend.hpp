// Makes a maze of a grid: the flags say what its symbols mean, and what is usual says the rest.
#pragma once

#include "harness/files/grid/grid.hpp"
#include "harness/files/maze_file.hpp"

namespace mazebench::harness {

// Throws UnclearSymbols rather than guess what could be wrong. `text` is for messages.
MazeFile maze_of(const Text& text, const Grid& grid, const ReadOptions& options);

}  // namespace mazebench::harness
