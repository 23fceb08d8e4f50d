// A maze as a picture: light is free, dark is wall, and a green and a red mark are its ends.
#pragma once

#include <string>
#include <string_view>

#include "harness/files/maze_file.hpp"
#include "harness/files/pictures/image.hpp"

namespace mazebench::harness {

MazeFile read_picture(std::string_view name, std::string_view content, const ReadOptions& options);

// A cell for each pixel, which is a wall if it is dark by the picture's own levels.
Maze dark_pixels(std::string_view name, std::string_view content);

// A PNG, large enough to look at, that opens to the same problem. Throws InputError for terrain.
std::string write_picture(const Problem& problem);

}  // namespace mazebench::harness
