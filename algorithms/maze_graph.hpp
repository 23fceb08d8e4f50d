// A maze as the textbook sees it: nodes, their neighbours, and the cost of each move.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

#include "algorithms/moves.hpp"

namespace mazebench::algorithms {

// A cell's number in reading order.
using CellId = std::uint32_t;
inline constexpr CellId nowhere = ~CellId{0};

class MazeGraph {
 public:
  // A list of up to eight cells.
  struct Neighbours {
    std::array<CellId, 8> cells{};
    std::size_t count = 0;

    const CellId* begin() const { return cells.data(); }
    const CellId* end() const { return cells.data() + count; }
  };

  MazeGraph(const Maze& maze, Rules rules) : maze_(&maze), rules_(rules), costs_(rules) {}

  std::size_t size() const { return maze_->size().cells(); }
  const MoveCosts& costs() const { return costs_; }
  CellId id(Cell cell) const { return static_cast<CellId>(maze_->index(cell)); }
  Cell cell(CellId id) const {
    return {static_cast<int>(id) % maze_->width(), static_cast<int>(id) / maze_->width()};
  }

  Neighbours neighbours(CellId from) const {
    Neighbours found;
    const Cell here = cell(from);
    for (std::size_t i = 0; i < static_cast<std::size_t>(rules_.moves); ++i) {
      const Cell next = here + directions[i];
      if (maze_->is_free(next) && (!is_diagonal(here, next) || passes_corner(here, next))) {
        found.cells[found.count++] = id(next);
      }
    }
    return found;
  }

  // Of the move between two neighbours.
  ScaledCost cost(CellId from, CellId to) const {
    const ScaledCost usual = is_diagonal(cell(from), cell(to)) ? costs_.diagonal : costs_.straight;
    return usual * maze_->weight(cell(to));
  }

  // The cost if there were no walls or terrain. Those only add to it, so this never overestimates.
  ScaledCost estimate(CellId from, CellId to) const {
    return costs_.on_empty_grid(cell(from), cell(to));
  }

 private:
  static bool is_diagonal(Cell from, Cell to) { return from.x != to.x && from.y != to.y; }

  bool passes_corner(Cell from, Cell to) const {
    const bool one_side = maze_->is_free({to.x, from.y});
    const bool other_side = maze_->is_free({from.x, to.y});
    return rules_.corners == Corners::avoid
               ? one_side && other_side
               : rules_.corners == Corners::squeeze || one_side || other_side;
  }

  const Maze* maze_;
  Rules rules_;
  MoveCosts costs_;
};

}  // namespace mazebench::algorithms
