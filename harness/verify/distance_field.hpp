// The distance from one cell to every other, worked out without any of the solvers' code, and
// with a check that proves it right.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace mazebench::harness {

// The moves that the replay allows from each cell of a maze. Cells go by `Maze::index`.
class LegalMoves {
 public:
  LegalMoves(const Maze& maze, Rules rules);

  std::size_t cells() const { return allowed_.size(); }
  Cell cell(std::size_t index) const {
    return {static_cast<int>(index % width_), static_cast<int>(index / width_)};
  }

  // Calls visit(to, is_diagonal). Every move can also be made backwards.
  void for_each(std::size_t from, auto visit) const {
    for (unsigned left = allowed_[from]; left != 0; left &= left - 1) {
      const int step = std::countr_zero(left);
      visit(from + strides_[step], step % 2 == 1);
    }
  }

 private:
  std::size_t width_;
  std::array<std::ptrdiff_t, 8> strides_{};
  std::vector<std::uint8_t> allowed_;
};

using Distance = std::uint64_t;
inline constexpr Distance unreached = std::numeric_limits<Distance>::max();

// Whole numbers that order any two paths as the cost model does.
struct StepLengths {
  Distance straight = 1;
  Distance diagonal = 1;

  explicit StepLengths(CostModel model);
  Distance of(bool is_diagonal) const { return is_diagonal ? diagonal : straight; }
};

using DistanceField = std::vector<Distance>;

DistanceField distances_from(std::size_t source, const LegalMoves& moves, StepLengths lengths);

// True if the source is at 0, no move improves any distance, and each other reached cell has a
// move that attains its distance. Only the true field passes.
bool is_exact(const DistanceField& field, std::size_t source, const LegalMoves& moves,
              StepLengths lengths);

// A shortest path from the source of an exact field.
Path path_to(std::size_t target, const DistanceField& field, const LegalMoves& moves,
             StepLengths lengths);

}  // namespace mazebench::harness
