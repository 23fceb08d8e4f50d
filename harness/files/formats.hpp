// The formats of maze files. `parse_maze` tries them, and each one's own file describes it.
#pragma once

#include <string>
#include <string_view>

#include "harness/files/maze_file.hpp"
#include "harness/files/pictures/image.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

MazeFile read_grid(Text text, const ReadOptions& options);

bool is_check_input(Text text);
MazeFile read_check_input(Text text);
std::string write_check_input(const Problem& problem);

bool is_micromouse(Text text);
MazeFile read_micromouse(Text text, const ReadOptions& options);

bool is_movingai_map(Text text);
MazeFile read_movingai_map(Text text);
Maze read_movingai_water(Text text);               // the same map, with only its water free
std::string write_movingai_map(const Maze& maze);  // throws InputError for terrain

MazeFile read_picture(std::string_view name, std::string_view content, const ReadOptions& options);
// A cell for each pixel, which is a wall if it is dark by the picture's own levels.
Maze dark_pixels(std::string_view name, std::string_view content);
// A PNG, large enough to look at, that opens to the same problem. Throws InputError for terrain.
std::string write_picture(const Problem& problem);

}  // namespace mazebench::harness
