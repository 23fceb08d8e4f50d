// The native format: rows of 0 free, 1 start, 2 goal and 3 wall.
#pragma once

#include <string>

#include "harness/files/maze_file.hpp"

namespace mazebench::harness {

// Throws InputError for a maze with terrain.
std::string write_tiles(const MazeFile& file);

}  // namespace mazebench::harness
