// The open list of a best-first search: a binary heap that gives the lowest f, then the lowest h,
// which for equal f is the larger g. When a cell's g improves, its entry is lowered in place if it
// is at hand. If not, a second is added, and the old one is left for the search to pass over.
//
// Lowering in place makes `astar` a fifth faster on large maps with 8 moves, and 3 to 6% slower
// with 4, where it never applies. These do not pay: a decrease-key that follows every shift, a pop
// that descends two levels at once or a fixed number, sentinels at the heap's end, and reading the
// top cell's neighbours before the pop. `scanned` and `peak_open` depend on where entries lie in
// the heap, so a heap of another shape would change them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "algorithms/padded_grid.hpp"

namespace mazebench::algorithms {

class OpenList {
 public:
  [[gnu::noinline]] void reset(std::size_t node_count) {
    places_.resize(std::max(places_.size(), node_count));
    heap_size_ = 0;
    level_.clear();
    level_f_ = 0;
  }

  bool empty() const { return heap_size_ == 0 && level_.empty(); }
  std::size_t size() const { return heap_size_ + level_.size(); }

  // `h` is at most the cost across the largest maze. `again` says that the node is already open,
  // with a higher f.
  template <Ground ground = Ground::plain>
  [[gnu::always_inline]] void push(Node node, ScaledCost f, ScaledCost h, bool again = false) {
    // One integer orders the entries, so a comparison has no branch. No two values of h in the
    // largest maze are within 2¹³ of each other, and without those bits h fits in 32.
    const Key key = Key{f} << 64U | (h >> 13U << 32U | index(node));
    if (again && f > level_f_) {
      const std::size_t place = places_[index(node)];
      if (place <= heap_size_ && static_cast<Node>(heap_[place]) == node) {
        sift_up(place, key);
        return;
      }
    }
    // A successor with the f that was just popped has a larger g than any other entry with that f.
    // It would rise to the top and be popped at once, so it waits on a stack instead.
    if (f == level_f_ && (ground == Ground::plain || keeps_level_in_order(key))) {
      level_.push_back(key);
      return;
    }
    if (f <= level_f_) [[unlikely]] {
      empty_level_into_heap();  // only a heuristic that overestimates leads here
    }
    insert(key);
  }

  Node pop() {
    if (!level_.empty()) {
      const Key key = level_.back();
      level_.pop_back();
      return static_cast<Node>(key);
    }
    // The hole sinks to the bottom by the smaller child, and the last entry rises from there. The
    // choice of child is a coin toss to the branch predictor, so it is made with a mask. Each level
    // waits for the one above, so places are counted in bytes, ready for the next load.
    constexpr std::size_t slot = sizeof(Key);
    Key* const heap = heap_.data();
    const auto at = [heap](std::size_t place) -> Key& { return heap[place / slot]; };
    const Key top = heap[1];
    const std::size_t last = heap_size_--;
    std::size_t hole = slot;
    for (std::size_t left = 2 * slot; left < last * slot;) {
      const std::size_t go_right = -static_cast<std::size_t>(at(left + slot) < at(left));
      const std::size_t child = left + (go_right & slot);
      at(hole) = at(child);
      hole = child;
      left = 2 * left + (go_right & 2 * slot);  // 2 × child, one step sooner
    }
    sift_up(hole / slot, heap[last]);
    level_f_ = static_cast<ScaledCost>(top >> 64U);
    return static_cast<Node>(top);
  }

 private:
  using Key = __uint128_t;

  // Straight moves are pushed before diagonals, so only terrain can make a later sibling's g
  // smaller.
  bool keeps_level_in_order(Key key) const {
    return level_.empty() || key <= (level_.back() | ~std::uint32_t{0});
  }

  void insert(Key key) {
    if (++heap_size_ == heap_.size()) [[unlikely]] {
      grow();
    }
    sift_up(heap_size_, key);
  }

  void sift_up(std::size_t hole, Key key) {
    Key* const heap = heap_.data();
    for (; key < heap[hole / 2]; hole /= 2) {
      heap[hole] = heap[hole / 2];
    }
    heap[hole] = key;
    places_[index(static_cast<Node>(key))] = static_cast<std::uint16_t>(hole);
  }

  // The rare steps stay out of line, so that `push` is small when it is inlined.
  [[gnu::noinline]] void grow() { heap_.resize(2 * heap_.size()); }

  [[gnu::noinline]] void empty_level_into_heap() {
    for (const Key key : level_) {
      insert(key);
    }
    level_.clear();
    level_f_ = 0;
  }

  std::vector<Key> heap_{0};  // the root is at 1; the key 0 above it ends every rise
  std::uint32_t heap_size_ = 0;
  // Where each node's entry was last set down. Following every shift would cost more than it saves,
  // so this is only a guess, but an improvement comes soon after the push and usually finds it.
  std::vector<std::uint16_t> places_;
  std::vector<Key> level_;
  ScaledCost level_f_ = 0;  // the f of the stack's entries; only the goal can have 0
};

}  // namespace mazebench::algorithms
