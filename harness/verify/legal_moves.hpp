// A maze as the verifier sees it: the moves that the replay allows, and their lengths as whole
// numbers. It shares no code with the solvers.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <vector>

namespace mazebench::harness {

using Distance = std::uint64_t;
inline constexpr Distance unreached = std::numeric_limits<Distance>::max();

// A distance for each cell, by `Maze::index`.
using DistanceField = std::vector<Distance>;

// Whole numbers that order any two paths as the cost model does, terrain included.
struct StepLengths {
  Distance straight = 1;
  Distance diagonal = 1;
  bool reads_terrain = true;

  explicit StepLengths(CostModel model);
  // Every move counts 1, whatever the terrain.
  static StepLengths one_each();

  Distance of(bool is_diagonal) const { return is_diagonal ? diagonal : straight; }
};

// Cells go by `Maze::index`.
class LegalMoves {
 public:
  // Clockwise from the top, so the odd ones are the diagonals.
  static constexpr std::array<Cell, 8> steps{
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

  LegalMoves(const Maze& maze, Rules rules);

  std::size_t cells() const { return allowed_.size(); }
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.y) * width_ + cell.x; }
  Cell cell(std::size_t index) const {
    const auto place = static_cast<std::uint32_t>(index);
    return {static_cast<int>(place % width_), static_cast<int>(place / width_)};
  }

  // Calls visit(to, is_diagonal). Every move can also be made backwards, though on terrain not at
  // the same cost.
  void for_each(std::size_t from, auto visit) const {
    for (unsigned left = allowed_[from]; left != 0; left &= left - 1) {
      const int step = std::countr_zero(left);
      visit(from + strides_[step], step % 2 == 1);
    }
  }

  // Of a move into the cell.
  Distance length(std::size_t to, bool is_diagonal, const StepLengths& lengths) const {
    return lengths.of(is_diagonal) *
           (lengths.reads_terrain && !weights_.empty() ? weights_[to] : 1);
  }

  // The distance if there were no walls or terrain. No path is shorter.
  Distance at_least(Cell from, Cell to, const StepLengths& lengths) const {
    const Distance across = std::abs(from.x - to.x);
    const Distance down = std::abs(from.y - to.y);
    const Distance diagonals = has_diagonals_ ? std::min(across, down) : 0;
    return diagonals * lengths.diagonal + (across + down - 2 * diagonals) * lengths.straight;
  }

 private:
  std::uint32_t width_;
  bool has_diagonals_;
  std::array<std::ptrdiff_t, 8> strides_{};
  std::vector<std::uint8_t> allowed_;  // bit s stands for steps[s]
  std::vector<std::uint8_t> weights_;  // empty without terrain
};

}  // namespace mazebench::harness
