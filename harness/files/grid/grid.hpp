// Reads a grid of symbols, however it was typed, saved or pasted.
//
// A reading is a way to split the text into cells: as arrays, at separators, or into characters.
// The one that finds the largest grid must stand, and a smaller one never takes its place. If a
// second one stands too, the file is refused.
#pragma once

#include "harness/files/maze_file.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

MazeFile read_grid(Text text, const ReadOptions& options);

}  // namespace mazebench::harness
