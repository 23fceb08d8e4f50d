// The wall around a drawn maze: its gaps may be the ends, and what lies outside it is a margin.
#pragma once

#include <mazebench/maze.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "generators/lattice.hpp"

namespace mazebench::harness {

// The smallest rectangle around the cells that were added, with both of its corners.
struct BoundingBox {
  Cell low{max_side * max_side, max_side * max_side};
  Cell high{-1, -1};

  void add(Cell cell) {
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
  }
  Size size() const { return {high.x - low.x + 1, high.y - low.y + 1}; }
  Cell middle() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
  BoundingBox grown(int by) const { return {low - Cell{by, by}, high + Cell{by, by}}; }
  // The box must not be empty.
  Cell nearest(Cell cell) const {
    return {std::clamp(cell.x, low.x, high.x), std::clamp(cell.y, low.y, high.y)};
  }
  bool holds(std::optional<Cell> cell) const { return !cell || nearest(*cell) == *cell; }
  std::array<Cell, 4> corners() const { return {{low, {high.x, low.y}, high, {low.x, high.y}}}; }
  Path border() const;  // clockwise from the top left corner, and back to it
};

// False outside the maze.
inline bool is_wall(const Maze& maze, Cell cell) {
  return maze.contains(cell) && !maze.is_free(cell);
}

Maze maze_where(Size size, auto has_wall) {
  Maze maze(size);
  generation::for_each_cell(
      size, [&](Cell cell) { maze.set(cell, has_wall(cell) ? Tile::wall : Tile::free); });
  return maze;
}

Maze part_of(const Maze& maze, BoundingBox box);
BoundingBox box_of_walls(const Maze& maze);

struct OuterWall {
  BoundingBox box;
  std::vector<Path> gaps;  // runs of free cells, in reading order

  // Fills in the missing ends, if there are just two gaps and a known end lies in one of them.
  bool give_ends(std::optional<Cell>& start, std::optional<Cell>& goal) const;
};

// The bounding box of the walls, if its corners are walls and its sides have at most so many gaps.
std::optional<OuterWall> outer_wall_of(const Maze& maze, std::size_t most_gaps = 2);

// Makes walls of all cells outside the box, and drops those to its right and below, so that every
// cell keeps its coordinates. Each end outside the box keeps a straight way to it.
void leave_out_margin(Maze& maze, BoundingBox box, const std::vector<Cell>& outer_ends = {});

}  // namespace mazebench::harness
