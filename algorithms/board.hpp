// A maze as the textbook sees it: nodes, their neighbours, and the cost of each move.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

#include "algorithms/directions.hpp"
#include "algorithms/weights.hpp"

namespace mazebench::algorithms {

// A cell's place in reading order.
using Place = std::uint32_t;
inline constexpr Place nowhere = ~Place{0};

class Board {
 public:
  // A list of up to eight places.
  struct Neighbours {
    std::array<Place, 8> places{};
    std::size_t count = 0;

    const Place* begin() const { return places.data(); }
    const Place* end() const { return places.data() + count; }
  };

  Board(const Maze& maze, Rules rules) : maze_(&maze), rules_(rules), weights_(rules) {}

  std::size_t size() const { return maze_->size().cells(); }
  const Weights& weights() const { return weights_; }
  Place place(Cell cell) const { return static_cast<Place>(maze_->index(cell)); }
  Cell cell(Place place) const {
    return {static_cast<int>(place) % maze_->width(), static_cast<int>(place) / maze_->width()};
  }

  Neighbours neighbours(Place from) const {
    Neighbours found;
    const Cell here = cell(from);
    for (std::size_t i = 0; i < static_cast<std::size_t>(rules_.moves); ++i) {
      const Cell next = here + directions[i];
      if (maze_->is_free(next) && (!is_diagonal(here, next) || passes_corner(here, next))) {
        found.places[found.count++] = place(next);
      }
    }
    return found;
  }

  // Of the move between two neighbours.
  Weight cost(Place from, Place to) const {
    const Weight usual = is_diagonal(cell(from), cell(to)) ? weights_.diagonal : weights_.straight;
    return usual * maze_->weight(cell(to));
  }

  // The cost if there were no walls or terrain. Those only add to it, so this never overestimates.
  Weight estimate(Place from, Place to) const {
    return weights_.on_empty_grid(cell(from), cell(to));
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
  Weights weights_;
};

}  // namespace mazebench::algorithms
