// The heuristics, one type for each formula. Each is made once for a maze, and `towards(goal)`
// gives h as a function of a cell. A weight is multiplied into their constants, so it costs the
// search nothing. The open list breaks ties by h ÷ `tie_divisor`, which fits in its key.
#pragma once

#include <cmath>
#include <numbers>

#include "algorithms/astar_variants.hpp"
#include "algorithms/moves.hpp"

namespace mazebench::algorithms {

// Dijkstra's algorithm is A* that knows nothing of where the goal is.
struct NoEstimate {
  static constexpr ScaledCost tie_divisor = 1;

  NoEstimate(AStarSettings /*settings*/, const Maze& /*maze*/, Rules /*rules*/) {}

  static auto towards(Cell /*goal*/) {
    return [](Cell /*from*/) { return ScaledCost{0}; };
  }
};

// Chebyshev, octile and Manhattan distance differ only in what they charge for a diagonal.
struct GridEstimate : GridDistance {
  static constexpr ScaledCost tie_divisor = 1;

  GridEstimate(AStarSettings settings, const Maze& /*maze*/, Rules rules) {
    const MoveCosts costs({Moves::eight, rules.corners, rules.cost});
    ScaledCost diagonal = costs.diagonal;
    if (const Heuristic heuristic = settings.heuristic_under(rules);
        heuristic != Heuristic::octile) {
      diagonal = (heuristic == Heuristic::manhattan ? 2 : 1) * costs.straight;
    } else if (rules.cost == CostModel::unit) {
      diagonal = static_cast<ScaledCost>(static_cast<double>(costs.straight) * std::numbers::sqrt2);
    }
    straight = costs.straight * settings.hundredths / 100;
    saving = (2 * costs.straight - diagonal) * settings.hundredths / 100;
  }

  auto towards(Cell goal) const {
    return [*this, goal](Cell from) { return (*this)(from, goal); };
  }
};

struct WeightedGridEstimate : GridEstimate {
  static constexpr ScaledCost tie_divisor = 16;

  using GridEstimate::GridEstimate;
};

class StraightLine {
 public:
  static constexpr ScaledCost tie_divisor = 16;

  StraightLine(AStarSettings settings, const Maze& /*maze*/, Rules rules)
      : two_moves_(2 * static_cast<double>(MoveCosts(rules).straight) * settings.hundredths / 100) {
  }

  // Rounded to the nearest, which keeps it consistent along a diagonal. The half is added as an
  // integer, since some processors would fuse it with the product and round otherwise.
  auto towards(Cell goal) const {
    return [two_moves = two_moves_, goal](Cell from) -> ScaledCost {
      const Cell apart = goal - from;
      const double moves = std::sqrt(apart.x * apart.x + apart.y * apart.y);
      return (static_cast<std::int64_t>(two_moves * moves) + 1) / 2;
    };
  }

 private:
  double two_moves_;
};

}  // namespace mazebench::algorithms
