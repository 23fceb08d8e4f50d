// Signs that the cells which were found in a picture are not the maze that was drawn. Each function
// throws InputError, and `name` is for its message.
#pragma once

#include <string_view>

#include "harness/files/pictures/shading.hpp"

namespace mazebench::harness {

// Dark is wall, so light walls would be solved as corridors.
void require_dark_walls(std::string_view name, const Shading& shading);

// A mark stands in one cell, of that many pixels.
void require_small_marks(std::string_view name, const Shading& shading, double side);

// A margin is left out only if the outer wall shows where it begins. If the maze is tilted, or has
// a frame or a caption, it does not, and a path could go round the outside.
void require_nothing_around(std::string_view name, const Maze& maze);

}  // namespace mazebench::harness
