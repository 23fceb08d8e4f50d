// The marks and the queue of `lee-bfs`.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "algorithms/grid.hpp"

namespace mazebench::algorithms {

class WaveQueue {
 public:
  void reset(std::size_t node_count) {
    if (marks_.size() < node_count) {
      marks_.resize(node_count);
      queue_.resize(node_count + 1);
    }
    for (std::size_t i = 0; i < tail_; ++i) {
      marks_[index(queue_[i])] = 0;
    }
    head_ = 0;
    tail_ = 0;
  }

  std::size_t size() const { return tail_ - head_; }
  std::uint32_t mark(Node node) const { return marks_[index(node)]; }
  Node pop() { return queue_[head_++]; }

  bool push_if_unmarked(Node node, std::uint32_t wave) {
    std::uint32_t& mark = marks_[index(node)];
    const bool unmarked = mark == 0;
    mark |= wave & -static_cast<std::uint32_t>(unmarked);
    queue_[tail_] = node;
    tail_ += static_cast<std::size_t>(unmarked);
    return unmarked;
  }

 private:
  std::vector<std::uint32_t> marks_;
  std::vector<Node> queue_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

}  // namespace mazebench::algorithms
