// The moves, and their costs as the solvers add them up: whole numbers, so no comparison rounds.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace mazebench::algorithms {

// The order in which every solver looks at a cell's neighbours: right, down, left and up; then the
// diagonals, an order that OpenList relies on.
inline constexpr std::array<Cell, 8> directions{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

// A cost times `MoveCosts::scale`. That of any path in any maze fits in 58 bits.
using ScaledCost = std::uint64_t;

// All straight moves, less what each diagonal saves on two of them.
struct GridDistance {
  ScaledCost straight = 0;
  ScaledCost saving = 0;

  ScaledCost operator()(Cell from, Cell to) const {
    const int across = std::abs(from.x - to.x);
    const int down = std::abs(from.y - to.y);
    return (across + down) * straight - std::min(across, down) * saving;
  }
};

struct MoveCosts {
  ScaledCost scale = 0;
  ScaledCost straight = 0;
  ScaledCost diagonal = 0;  // with 4 moves, the two straight moves that it takes

  explicit MoveCosts(Rules rules) {
    // 768398401² = 2 × 543339720² + 1, so their ratio is close enough to √2 to order any two paths
    // in the largest maze as √2 does.
    const bool octile = rules.cost == CostModel::octile;
    const bool ten_fourteen = rules.cost == CostModel::ten_fourteen;
    // The other scale is a multiple of 100, so that a heuristic's weight in hundredths is exact.
    scale = octile ? 543339720 : 100U << 14U;
    straight = ten_fourteen ? 10 * scale : scale;
    if (rules.moves == Moves::four) {
      diagonal = 2 * straight;
    } else if (octile) {
      diagonal = 768398401;
    } else {
      diagonal = ten_fourteen ? 14 * scale : scale;
    }
  }

  // The cost of the cheapest way between two cells when no wall is in it.
  ScaledCost on_empty_grid(Cell from, Cell to) const {
    return GridDistance{straight, 2 * straight - diagonal}(from, to);
  }

  double unscaled(ScaledCost cost) const {
    return static_cast<double>(cost) / static_cast<double>(scale);
  }
};

}  // namespace mazebench::algorithms
