// The open list of a best-first search: a binary heap that gives the lowest f, then the lowest h.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "algorithms/grid.hpp"

namespace mazebench::algorithms {

class OpenList {
 public:
  void clear() {
    heap_.clear();
    level_.clear();
    last_f_ = ~Weight{0};
  }

  bool empty() const { return heap_.empty() && level_.empty(); }
  std::size_t size() const { return heap_.size() + level_.size(); }

  void push(Node node, Weight f, Weight h) {
    const Key key = Key{f} << 64U | (h >> 13U << 32U | index(node));
    if (f == last_f_) {
      level_.push_back(key);
    } else {
      heap_.push_back(key);
      sift_up(heap_.size() - 1, key);
    }
  }

  Node pop() {
    Key key = 0;
    if (!level_.empty() && (heap_.empty() || level_.back() < heap_.front())) {
      key = level_.back();
      level_.pop_back();
    } else {
      key = heap_.front();
      const std::size_t last = heap_.size() - 1;
      std::size_t hole = 0;
      for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
        child += static_cast<std::size_t>(heap_[child + 1] < heap_[child]);
        heap_[hole] = heap_[child];
        hole = child;
      }
      sift_up(hole, heap_[last]);
      heap_.pop_back();
    }
    last_f_ = static_cast<Weight>(key >> 64U);
    return static_cast<Node>(key);
  }

 private:
  using Key = __uint128_t;

  void sift_up(std::size_t hole, Key key) {
    while (hole > 0 && key < heap_[(hole - 1) / 2]) {
      heap_[hole] = heap_[(hole - 1) / 2];
      hole = (hole - 1) / 2;
    }
    heap_[hole] = key;
  }

  std::vector<Key> heap_;
  std::vector<Key> level_;
  Weight last_f_ = 0;
};

}  // namespace mazebench::algorithms
