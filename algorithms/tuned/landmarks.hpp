// The landmark heuristic (Goldberg and Harrelson, 2005). If a cell is 70 from a landmark and the
// goal is 100 from it, then by the triangle inequality they are at least 30 apart, walls included.
// Each such bound is consistent, and so is the largest of them.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "algorithms/tuned/estimates.hpp"

namespace mazebench::algorithms {

class Landmarks {
 public:
  static constexpr ScaledCost tie_divisor = 16;

  // Each connected part of the maze gets its own landmarks, each the cell farthest from those
  // before. Where the goal is in another part there is no path, so no estimate is too high.
  Landmarks(AStarSettings settings, const Maze& maze, Rules rules);

  auto towards(Cell goal) const {
    return [this, without_walls = without_walls_.towards(goal),
            of_goal = distances_of(goal).to](Cell from) {
      double most = 0;
      for (std::size_t i = 0; i < count; ++i) {
        most = std::max(most, std::abs(distances_of(from).to[i] - of_goal[i]));
      }
      return std::max<ScaledCost>(static_cast<std::int64_t>(most), without_walls(from));
    };
  }

  // The table is too large for the processor's cache. This makes `astar` a quarter faster.
  void prefetch_neighbours(Cell cell) const {
    __builtin_prefetch(&distances_of(cell) - stride_);
    __builtin_prefetch(&distances_of(cell) + stride_);
  }

 private:
  // Eight distances fill a cache line. Sixteen save a third of the expansions, but little time.
  static constexpr std::size_t count = 8;

  // The distances are exact: rounded ones would spoil the ties, and double the expansions. They
  // are whole numbers in doubles, whose `abs` and `max` are one instruction each.
  struct alignas(64) Distances {
    std::array<double, count> to;
  };

  const Distances& distances_of(Cell cell) const {
    return table_[(cell.y + 1) * stride_ + cell.x + 1];
  }

  GridEstimate without_walls_;
  std::size_t stride_;
  std::vector<Distances> table_;  // for each node of the maze's PaddedGrid
};

}  // namespace mazebench::algorithms
