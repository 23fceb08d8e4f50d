// A rectangle of cells, for generators that cut a maze into smaller and smaller parts.
#pragma once

#include <mazebench/maze.hpp>

#include <utility>

#include "generators/lattice.hpp"

namespace mazebench::generation {

struct Area {
  Cell first;  // the top left cell
  Cell last;   // the bottom right cell

  // How many cells it spans in the direction `right` or `down`.
  int length(Cell direction) const {
    return 1 + (last.x - first.x) * direction.x + (last.y - first.y) * direction.y;
  }

  Cell middle() const { return {(first.x + last.x) / 2, (first.y + last.y) / 2}; }

  // The parts before and after the line that lies `offset` cells along the direction.
  std::pair<Area, Area> cut(Cell direction, int offset) const {
    return {{first, last - (length(direction) - offset) * direction},
            {first + (offset + 1) * direction, last}};
  }

  void fill(Maze& maze, Tile tile) const {
    for_each_cell({length(right), length(down)}, [&](Cell cell) { maze.set(first + cell, tile); });
  }
};

}  // namespace mazebench::generation
