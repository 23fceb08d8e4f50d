// Micromouse mazes: rows of posts and walls take turns with rows of cells.
//
//   o---o---o
//   | S | G |     w×h cells become (2w+1)×(2h+1) tiles.
//   o   o   o
#pragma once

#include "harness/files/maze_file.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

bool is_micromouse(Text text);

// Of several G, the goal is the one that is the fewest straight moves from the start, else the
// first.
MazeFile read_micromouse(Text text, const ReadOptions& options);

}  // namespace mazebench::harness
