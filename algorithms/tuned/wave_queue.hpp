// The marks and the queue of one search by `lee-bfs`.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

#include "algorithms/padded_grid.hpp"

namespace mazebench::algorithms {

class WaveQueue {
 public:
  // The compiler must assume that a store to a plain byte changes anything, pointers included.
  enum class Byte : std::uint8_t {};

  // The search is bound by its stores, which are cheaper the fewer cache lines they touch. So what
  // is known of a cell is small, and lies together.
  struct WaveMark {
    Byte is_set;  // 0 or 1
    Byte wave;    // modulo 256, which is enough to tell neighbours' waves apart
  };

  // Kept between searches, with no mark set.
  struct Buffers {
    std::vector<WaveMark> marks;
    std::vector<Node> queue;
  };

  template <class Graph>
  WaveQueue(Buffers& buffers, const Graph& graph, Node start) : node_count_(graph.node_count()) {
    if constexpr (std::is_same_v<Graph, PaddedGrid>) {
      stray_marks_ = {graph.offset(0), graph.offset(1), graph.offset(2), graph.offset(3)};
    }
    if (buffers.marks.size() < node_count_) {
      buffers = {std::vector<WaveMark>(node_count_), std::vector<Node>(node_count_ + 4)};
    }
    marks_ = buffers.marks.data();
    first_ = head_ = tail_ = buffers.queue.data();
    push(start);
  }

  // Takes the marks away again, in time that grows with the cells marked and not with the maze.
  ~WaveQueue() {
    if (node_count_ / 64 < static_cast<std::size_t>(tail_ - first_)) {
      std::memset(marks_, 0, node_count_ * sizeof(WaveMark));
      return;
    }
    for (const Node node : std::span(first_, tail_)) {
      for (const std::ptrdiff_t offset : stray_marks_) {
        marks_[index(node) + offset] = {};
      }
      marks_[index(node)] = {};
    }
  }

  WaveQueue(const WaveQueue&) = delete;
  WaveQueue& operator=(const WaveQueue&) = delete;

  std::size_t size() const { return tail_ - head_; }
  bool is_marked(Node node) const { return marks_[index(node)].is_set != Byte{0}; }
  // For a node that is not waiting in the queue, and a wave within 255 of its own.
  bool is_in_wave(Node node, std::uint32_t wave) const {
    return is_marked(node) && marks_[index(node)].wave == static_cast<Byte>(wave);
  }

  // Takes the next node, and notes its wave.
  Node pop(std::uint32_t wave) {
    marks_[index(*head_)].wave = static_cast<Byte>(wave);
    return *head_++;
  }

  // Marks and queues each neighbour that has no mark, and returns those.
  template <bool diagonals>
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
  template <bool diagonals>
  std::span<const Node> push_unmarked_neighbours(const PaddedGrid& grid, Node node) {
    const Node* const begin = tail_;
    const MoveSet legal = grid.legal_moves(node);
    push_four(grid, node, legal, 0);
    if constexpr (diagonals) {
      push_four(grid, node, legal >> 4U, 4);
    }
    return {begin, tail_};
  }

 private:
  void push(Node node) {
    marks_[index(node)].is_set = Byte{1};
    *tail_++ = node;
  }

  // The four straight moves, or the four diagonal ones.
  void push_four(const PaddedGrid& grid, Node node, MoveSet legal, unsigned first) {
    WaveMark* const here = marks_ + index(node);
    MoveSet marked = 0;
    for (unsigned i = 0; i < 4; ++i) {
      marked += static_cast<MoveSet>(here[grid.offset(first + i)].is_set) << i;
    }
    // A straight neighbour is either legal or a wall, so it can be marked without looking.
    // Right and left go first, since they share a cache line with the node's own wave.
    const MoveSet to_mark = first == 0 ? 15 : marked | legal;
    for (const unsigned i : {0U, 2U, 1U, 3U}) {
      here[grid.offset(first + i)].is_set = static_cast<Byte>(to_mark >> i & 1U);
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
  WaveMark* marks_;
  Node* first_;
  Node* head_;
  Node* tail_;
};

}  // namespace mazebench::algorithms
