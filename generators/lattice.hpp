// The frame of a maze of corridors: junctions at odd coordinates, a wall or a passage between
// each two, and an outer wall, which is double on an even side.
#pragma once

#include <mazebench/maze.hpp>

#include <array>
#include <cstddef>

#include "generators/random.hpp"

namespace mazebench::generation {

inline constexpr std::array<Cell, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

inline constexpr Cell first_junction{1, 1};

// How many junctions there are across and down.
inline Size junctions(Size size) {
  return {(size.width - 1) / 2, (size.height - 1) / 2};
}

inline Cell last_junction(Size size) {
  return {2 * junctions(size).width - 1, 2 * junctions(size).height - 1};
}

// Whether the cell is within the outer wall.
inline bool is_inside(Size size, Cell cell) {
  const Cell last = last_junction(size);
  return cell.x >= 1 && cell.y >= 1 && cell.x <= last.x && cell.y <= last.y;
}

inline Cell random_junction(Size size, Random& random) {
  return {2 * random.below(junctions(size).width) + 1,
          2 * random.below(junctions(size).height) + 1};
}

// Frees a junction, the next one on the given side, and the passage between them.
inline void carve(Maze& maze, Cell junction, Cell side) {
  maze.set(junction, Tile::free);
  maze.set(junction + side, Tile::free);
  maze.set(junction + side + side, Tile::free);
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
