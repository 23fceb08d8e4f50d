// Makes a maze of a grid: the flags say what its symbols mean, and custom says the rest.
#pragma once

#include "harness/files/grid/rectangle.hpp"
#include "harness/files/maze_file.hpp"

namespace mazebench::harness {

// Throws UnclearSymbols, with only the cause in it, rather than guess what could be wrong.
MazeFile maze_of(const SymbolGrid& grid, const SymbolTable& symbols, const ReadOptions& options);

}  // namespace mazebench::harness
