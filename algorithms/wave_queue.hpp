// The marks and the queue of one search by `lee-bfs`.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "algorithms/grid.hpp"

namespace mazebench::algorithms {

class WaveQueue {
 public:
  // The compiler must assume that a store to a plain byte changes anything, pointers included.
  enum class Byte : std::uint8_t {};

  // Kept between searches. Bytes rather than words let four times as many cells stay in the cache.
  struct Buffers {
    std::vector<Byte> marked;  // 0 or 1; all 0 between searches
    std::vector<Byte> waves;   // modulo 256, which is enough to tell neighbours' waves apart
    std::vector<Node> queue;
  };

  template <class Graph>
  WaveQueue(Buffers& buffers, const Graph& graph, Node start) : node_count_(graph.node_count()) {
    if constexpr (std::is_same_v<Graph, Grid>) {
      stray_marks_ = {graph.offset(0), graph.offset(1), graph.offset(2), graph.offset(3)};
    }
    if (buffers.marked.size() < node_count_) {
      buffers = {std::vector<Byte>(node_count_), std::vector<Byte>(node_count_),
                 std::vector<Node>(node_count_ + 4)};
    }
    marked_ = buffers.marked.data();
    waves_ = buffers.waves.data();
    first_ = head_ = tail_ = buffers.queue.data();
    push(start);
  }

  // Takes the marks away again, in time that grows with the cells marked and not with the maze.
  ~WaveQueue() {
    if (node_count_ / 64 < static_cast<std::size_t>(tail_ - first_)) {
      std::fill_n(marked_, node_count_, Byte{0});
      return;
    }
    for (const Node node : std::span(first_, tail_)) {
      for (const std::ptrdiff_t offset : stray_marks_) {
        marked_[index(node) + offset] = Byte{0};
      }
      marked_[index(node)] = Byte{0};
    }
  }

  WaveQueue(const WaveQueue&) = delete;
  WaveQueue& operator=(const WaveQueue&) = delete;

  std::size_t size() const { return tail_ - head_; }
  bool is_marked(Node node) const { return marked_[index(node)] != Byte{0}; }
  // For a node that is not waiting in the queue, and a wave within 255 of its own.
  bool is_in_wave(Node node, std::uint32_t wave) const {
    return is_marked(node) && waves_[index(node)] == static_cast<Byte>(wave);
  }

  // Takes the next node, and notes its wave.
  Node pop(std::uint32_t wave) {
    waves_[index(*head_)] = static_cast<Byte>(wave);
    return *head_++;
  }

  // Marks and queues each neighbour that has no mark, and returns those.
  std::span<const Node> push_unmarked_neighbours(const auto& graph, Node node) {
    const Node* const begin = tail_;
    graph.for_each_neighbour(node, [&](Node next) {
      if (!is_marked(next)) {
        push(next);
      }
    });
    return {begin, tail_};
  }

  // The same for a grid, without a branch: whether a neighbour is new cannot be predicted.
  std::span<const Node> push_unmarked_neighbours(const Grid& grid, Node node) {
    const Node* const begin = tail_;
    const MoveSet legal = grid.legal_moves(node);
    push_four(grid, node, legal, 0);
    if (grid.has_diagonals()) {
      push_four(grid, node, legal >> 4U, 4);
    }
    return {begin, tail_};
  }

 private:
  void push(Node node) {
    marked_[index(node)] = Byte{1};
    *tail_++ = node;
  }

  // The four straight moves, or the four diagonal ones.
  void push_four(const Grid& grid, Node node, MoveSet legal, unsigned first) {
    Byte* const here = marked_ + index(node);
    MoveSet marked = 0;
    for (unsigned i = 0; i < 4; ++i) {
      marked += static_cast<MoveSet>(here[grid.offset(first + i)]) << i;
    }
    // A straight neighbour is either legal or a wall, so it can be marked without looking.
    const MoveSet to_mark = first == 0 ? 15 : marked | legal;
    for (unsigned i = 0; i < 4; ++i) {
      here[grid.offset(first + i)] = static_cast<Byte>(to_mark >> i & 1U);
    }
    // All four slots are written, as one vector, and the tail moves past those that count.
    const MoveSet fresh = legal & ~marked & 15U;
    const std::array<std::int32_t, 4> offsets = grid.packed_offsets(first, fresh);
    for (unsigned i = 0; i < 4; ++i) {
      tail_[i] = static_cast<Node>(static_cast<std::uint32_t>(node) + offsets[i]);
    }
    tail_ += bits_in[fresh];
  }

  static constexpr std::array<std::uint8_t, 16> bits_in{0, 1, 1, 2, 1, 2, 2, 3,
                                                        1, 2, 2, 3, 2, 3, 3, 4};

  std::size_t node_count_;
  std::array<std::ptrdiff_t, 4> stray_marks_{};  // where, from a node, `push_four` may mark a wall
  Byte* marked_;
  Byte* waves_;
  Node* first_;
  Node* head_;
  Node* tail_;
};

}  // namespace mazebench::algorithms
