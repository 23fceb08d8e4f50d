// The landmark heuristic (Goldberg and Harrelson, 2005). If a cell is 70 from a landmark and the
// goal is 100 from it, then by the triangle inequality they are at least 30 apart, walls included.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "algorithms/tuned/estimates.hpp"

namespace mazebench::algorithms {

class Landmarks {
 public:
  static constexpr ScaledCost tie_divisor = 16;
  static constexpr std::size_t count = 16;

  Landmarks(AStarSettings settings, const Maze& maze, Rules rules);

  auto towards(Cell goal) const {
    return [open_ground = open_ground_.towards(goal), table = table_.data(), width = width_,
            unit = unit_, of_goal = table_[goal.y * width_ + goal.x]](Cell from) {
      const Distances& of_cell = table[from.y * width + from.x];
      std::int32_t most = 0;
      for (std::size_t i = 0; i < count; ++i) {
        most = std::max(most, std::abs(of_cell.to[i] - of_goal.to[i]));
      }
      return std::max(most * unit, open_ground(from));
    };
  }

 private:
  struct alignas(64) Distances {
    std::array<std::int32_t, count> to;
  };

  GridEstimate open_ground_;
  std::size_t width_;
  ScaledCost unit_;
  std::vector<Distances> table_;
};

}  // namespace mazebench::algorithms
