// Dijkstra's algorithm is A* that knows nothing of where the goal is.
#pragma once

#include "algorithms/astar.hpp"

namespace mazebench::algorithms {

struct NoEstimate {
  static Weight estimate(const Weights& /*weights*/, Cell /*from*/, Cell /*goal*/) { return 0; }
};

using Dijkstra = AStar<NoEstimate>;

}  // namespace mazebench::algorithms
