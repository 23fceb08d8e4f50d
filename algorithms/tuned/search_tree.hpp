// What a best-first search knows of each cell: unseen, open or closed; its g; and its parent. What
// happens once in a search stays out of line, as a flattened search would be slow to compile with
// it.
#pragma once

#include <mazebench/maze.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "algorithms/padded_grid.hpp"
#include "algorithms/running_counts.hpp"

namespace mazebench::algorithms {

class SearchTree {
 public:
  // Forgets the last search, in time that grows with the cells it saw, and opens the root.
  [[gnu::noinline]] void reset(std::size_t node_count, Node root) {
    for (const Node node : std::span(seen_.data(), seen_end_)) {
      words_[index(node)] = unseen;
    }
    if (words_.size() < node_count) {
      words_.assign(node_count, unseen);
      seen_.resize(node_count + 1);
    }
    seen_end_ = seen_.data();
    open(root, 0, 0);
  }

  bool is_seen(Node node) const { return words_[index(node)] != unseen; }
  bool is_closed(Node node) const { return words_[index(node)] < open_bit; }
  unsigned direction(Node node) const { return words_[index(node)] & direction_bits; }
  // True for an unseen node, and for an open one whose g is higher.
  bool improves(Node node, ScaledCost g) const { return highest_word(g) < words_[index(node)]; }

  // The legal moves from a node at `g` that improve their target. Each test is hard to predict, so
  // all are made at once, with no branch.
  template <Ground ground>
  MoveSet improving_moves(const PaddedGrid& grid, Node node, ScaledCost g) const {
    const auto four = [&](unsigned first, ScaledCost cost) {
      MoveSet moves = 0;
      for (unsigned i = 4; i-- > 0;) {
        const std::ptrdiff_t offset = grid.offset(first + i);
        const Word target = *(&words_[index(node)] + offset);
        const ScaledCost next_g =
            g + cost * grid.weight<ground>(static_cast<Node>(index(node) + offset));
        moves = 2 * moves + static_cast<MoveSet>(highest_word(next_g) < target);
      }
      return moves << first;
    };
    return grid.legal_moves(node) & (four(0, grid.costs().straight) |
                                     (grid.has_diagonals() ? four(4, grid.costs().diagonal) : 0));
  }

  void open(Node node, ScaledCost g, unsigned direction) {
    *seen_end_ = node;
    seen_end_ += static_cast<std::size_t>(!is_seen(node));
    words_[index(node)] = g << 4U | open_bit | direction;
  }

  // Returns the node's g.
  ScaledCost close(Node node) {
    const Word word = words_[index(node)];
    words_[index(node)] = word & direction_bits;
    return word >> 4U;
  }

  [[gnu::noinline]] Path path(const PaddedGrid& grid, Cell root, Cell goal,
                              const RunningCounts& counts, auto& observer) {
    backwards_.assign(1, goal);
    observer.path_step(goal, counts);
    for (Cell cell = goal; cell != root;) {
      cell = cell - directions[words_[index(grid.node(cell))] & direction_bits];
      backwards_.push_back(cell);
      observer.path_step(cell, counts);
    }
    return {backwards_.rbegin(), backwards_.rend()};
  }

 private:
  // One word for each cell: g, an "open" bit, and three bits for the move that led here. An unseen
  // cell has the highest g and a closed one has g = 0, so one comparison decides `improves`.
  using Word = std::uint64_t;
  static constexpr Word unseen = ~Word{0};
  static constexpr Word open_bit = 8;
  static constexpr Word direction_bits = 7;

  static Word highest_word(ScaledCost g) { return g << 4U | open_bit | direction_bits; }

  std::vector<Word> words_;
  std::vector<Node> seen_;
  Node* seen_end_ = nullptr;
  Path backwards_;
};

}  // namespace mazebench::algorithms
