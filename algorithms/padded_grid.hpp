// A maze prepared for searching: a flat array with a border of walls, so that a move is an
// addition and needs no bounds check, and with each cell's legal moves worked out as a bit mask.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "algorithms/moves.hpp"

namespace mazebench::algorithms {

// A cell's place in the padded array, as a type that cannot be mixed up with a plain index.
enum class Node : std::uint32_t {};  // NOLINT(performance-enum-size): an id

inline std::size_t index(Node node) {
  return static_cast<std::size_t>(node);
}

// Bit d stands for directions[d].
using MoveSet = unsigned;

struct Move {
  Node to;
  Cell step;
  ScaledCost cost;
  unsigned direction;  // its place in `directions`
};

class PaddedGrid {
 public:
  PaddedGrid(const Maze& maze, Rules rules);

  const MoveCosts& costs() const { return costs_; }
  // The length of an array that is indexed by node.
  std::size_t node_count() const { return legal_moves_.size(); }

  Node node(Cell cell) const { return static_cast<Node>((cell.y + 1) * stride_ + cell.x + 1); }
  // A multiplication in place of the division gains nothing.
  Cell cell(Node node) const {
    const auto place = static_cast<std::uint32_t>(node);
    return {static_cast<int>(place % stride_) - 1, static_cast<int>(place / stride_) - 1};
  }

  // Visits every cell of the maze, walls too, in reading order.
  void for_each_node(auto visit) const {
    for (int y = 0; y < size_.height; ++y) {
      const std::size_t first = index(node({0, y}));
      const std::size_t end = first + size_.width;
      for (std::size_t place = first; place < end; ++place) {
        visit(static_cast<Node>(place));
      }
    }
  }

  bool has_diagonals() const { return has_diagonals_; }
  bool has_terrain() const { return !weights_.empty(); }
  // What the cost of a move into the node is multiplied by.
  template <Ground ground>
  ScaledCost weight(Node node) const {
    return ground == Ground::terrain ? weights_[index(node)] : 1;
  }
  ScaledCost weight(Node node) const { return has_terrain() ? weight<Ground::terrain>(node) : 1; }
  MoveSet legal_moves(Node from) const { return legal_moves_[index(from)]; }

  // What a move adds to a node.
  std::ptrdiff_t offset(unsigned direction) const {
    return directions[direction].x + directions[direction].y * static_cast<std::ptrdiff_t>(stride_);
  }
  // The offsets of a set of the four directions from `first` (0 or 4) on, packed to the front.
  const std::array<std::int32_t, 4>& packed_offsets(unsigned first, MoveSet set) const {
    return packed_offsets_[first / 4][set];
  }

  void for_each_move(Node from, MoveSet moves, auto visit) const {
    for (MoveSet left = moves; left != 0; left &= left - 1) {
      const auto direction = static_cast<unsigned>(std::countr_zero(left));
      visit(Move{static_cast<Node>(index(from) + offsets_[direction]), directions[direction],
                 move_costs_[direction], direction});
    }
  }

  void for_each_neighbour(Node from, auto visit) const {
    for_each_move(from, legal_moves(from), [&](const Move& move) { visit(move.to); });
  }

 private:
  Size size_;
  std::uint32_t stride_;
  bool has_diagonals_;
  MoveCosts costs_;
  std::array<std::array<std::array<std::int32_t, 4>, 16>, 2> packed_offsets_{};
  std::array<std::ptrdiff_t, 8> offsets_{};
  std::array<ScaledCost, 8> move_costs_{};
  std::vector<std::uint8_t> legal_moves_;
  std::vector<std::uint8_t> weights_;  // empty without terrain
};

}  // namespace mazebench::algorithms
