// The part of a maze that a generator fills, when it is given a picture of a shape.
#pragma once

#include <mazebench/maze.hpp>

namespace mazebench::generation {

// Stretches the walls of a picture to a mask with one cell for each junction of a maze of that
// size. Throws std::invalid_argument unless they make one piece of at least two junctions.
Maze fit_mask(const Maze& picture, Size size);

}  // namespace mazebench::generation
