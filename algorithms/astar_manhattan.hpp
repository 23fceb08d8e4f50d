// A* as tutorials write it. Manhattan distance counts a diagonal as two straight moves, so with
// 8 moves it overestimates, and the path may not be a cheapest one.
#pragma once

#include <cstdlib>

#include "algorithms/astar.hpp"

namespace mazebench::algorithms {

struct ManhattanDistance {
  static Weight estimate(const Weights& weights, Cell from, Cell goal) {
    return (std::abs(from.x - goal.x) + std::abs(from.y - goal.y)) * weights.straight;
  }
};

using AStarManhattan = AStar<ManhattanDistance>;

}  // namespace mazebench::algorithms
