// The frame of a maze of corridors: junctions at odd coordinates, a wall or a passage between
// each two, and an outer wall, which is double on an even side.
#pragma once

#include <mazebench/maze.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>

#include "generators/random.hpp"

namespace mazebench::generation {

inline constexpr Cell right{1, 0};
inline constexpr Cell down{0, 1};
inline constexpr std::array<Cell, 4> sides{{right, down, {-1, 0}, {0, -1}}};

inline Cell operator*(int times, Cell step) {
  return {times * step.x, times * step.y};
}

inline int manhattan(Cell a, Cell b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

// In reading order.
void for_each_cell(Size size, auto visit) {
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      visit(Cell{x, y});
    }
  }
}

inline bool is_dead_end(const Maze& maze, Cell cell) {
  return maze.is_free(cell) &&
         std::ranges::count_if(sides, [&](Cell side) { return maze.is_free(cell + side); }) == 1;
}

// How many junctions there are across and down.
inline Size junctions(Size size) {
  return {(size.width - 1) / 2, (size.height - 1) / 2};
}

inline Cell junction_at(int column, int row) {
  return {2 * column + 1, 2 * row + 1};
}

inline Cell last_junction(Size size) {
  return junction_at(junctions(size).width - 1, junctions(size).height - 1);
}

// Whether the cell is within the outer wall.
inline bool is_inside(Size size, Cell cell) {
  const Cell last = last_junction(size);
  return cell.x >= 1 && cell.y >= 1 && cell.x <= last.x && cell.y <= last.y;
}

// Picks one of the sides that `suits`, or returns null if none does.
const Cell* random_side(Random& random, auto suits) {
  std::array<const Cell*, 4> choices{};
  std::size_t count = 0;
  for (const Cell& side : sides) {
    if (suits(side)) {
      choices[count++] = &side;
    }
  }
  return count == 0 ? nullptr : choices[random.below(count)];
}

}  // namespace mazebench::generation
