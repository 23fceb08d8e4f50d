// The heuristics as function objects, one type for each formula. A weight is multiplied into their
// constants, so it costs the search nothing. The open list then has to be given h ÷ `headroom`.
#pragma once

#include <cmath>
#include <numbers>

#include "algorithms/astar_variants.hpp"
#include "algorithms/weights.hpp"

namespace mazebench::algorithms {

// Dijkstra's algorithm is A* that knows nothing of where the goal is.
struct NoEstimate {
  static constexpr Weight headroom = 1;

  NoEstimate(AStarSettings /*settings*/, Rules /*rules*/) {}

  Weight operator()(Cell /*from*/, Cell /*goal*/) const { return 0; }
};

// Chebyshev, octile and Manhattan distance differ only in what they charge for a diagonal.
struct GridEstimate : GridDistance {
  static constexpr Weight headroom = 1;

  GridEstimate(AStarSettings settings, Rules rules) {
    const Weights weights({Moves::eight, rules.corners, rules.cost});
    Weight diagonal = weights.diagonal;
    if (const Heuristic heuristic = settings.heuristic_under(rules);
        heuristic != Heuristic::octile) {
      diagonal = (heuristic == Heuristic::manhattan ? 2 : 1) * weights.straight;
    } else if (rules.cost == CostModel::unit) {
      diagonal = static_cast<Weight>(static_cast<double>(weights.straight) * std::numbers::sqrt2);
    }
    straight = weights.straight * settings.hundredths / 100;
    saving = (2 * weights.straight - diagonal) * settings.hundredths / 100;
  }
};

struct WeightedGridEstimate : GridEstimate {
  static constexpr Weight headroom = 16;

  using GridEstimate::GridEstimate;
};

class StraightLine {
 public:
  static constexpr Weight headroom = 16;

  StraightLine(AStarSettings settings, Rules rules)
      : two_moves_(2 * static_cast<double>(Weights(rules).straight) * settings.hundredths / 100) {}

  // Rounded to the nearest, which keeps it consistent along a diagonal. The half is added as an
  // integer, since some processors would fuse it with the product and round otherwise.
  Weight operator()(Cell from, Cell goal) const {
    const Cell apart = goal - from;
    const double moves = std::sqrt(apart.x * apart.x + apart.y * apart.y);
    return (static_cast<std::int64_t>(two_moves_ * moves) + 1) / 2;
  }

 private:
  double two_moves_;
};

}  // namespace mazebench::algorithms
