// Moving AI maps: a header, then rows in which . G S are free and @ O T W are walls.
#pragma once

#include <string>

#include "harness/files/maze_file.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

bool is_movingai_map(Text text);
MazeFile read_movingai_map(Text text);
// The same map, with only its water free.
Maze read_movingai_water(Text text);

// Throws InputError for a maze with terrain.
std::string write_movingai_map(const Maze& maze);

}  // namespace mazebench::harness
