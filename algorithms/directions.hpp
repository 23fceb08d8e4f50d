// The order in which every solver looks at a cell's neighbours.
#pragma once

#include <mazebench/maze.hpp>

#include <array>

namespace mazebench::algorithms {

// Right, down, left and up; then the diagonals, an order that OpenList relies on.
inline constexpr std::array<Cell, 8> directions{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

}  // namespace mazebench::algorithms
