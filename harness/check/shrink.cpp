#include "harness/check/shrink.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "harness/check/reshape.hpp"
#include "harness/files/check_input.hpp"

namespace mazebench::harness {
namespace {

enum class Axis : std::uint8_t { columns, rows };

class Shrinker {
 public:
  Shrinker(Attempt failure, const Rerun& rerun) : smallest_(std::move(failure)), rerun_(&rerun) {}

  // The steps that take the fewest runs come first, and each is repeated before the next is tried.
  Attempt run() && {
    while (delete_lines() || move_ends() || clear_cells() || lighten()) {
    }
    return std::move(smallest_);
  }

 private:
  const Problem& problem() const { return smallest_.problem; }

  int length(Axis axis) const {
    return axis == Axis::columns ? problem().maze->width() : problem().maze->height();
  }

  // Whether the goal can be reached, and whether it is the start, are part of how a solver fails.
  bool is_same_kind(const Problem& candidate) const {
    return (candidate.start == candidate.goal) == (problem().start == problem().goal) &&
           best_path(candidate, smallest_.rules, Promise::any).empty() == smallest_.best.empty();
  }

  // Takes the candidate if the solver fails on it in the same way.
  bool attempt(const Problem& candidate) {
    const std::size_t hash = std::hash<std::string>{}(write_check_input(candidate));
    if (!tried_.insert(hash).second || !is_same_kind(candidate)) {
      return false;
    }
    std::optional<Attempt> checked = (*rerun_)(candidate);
    spent_ = !checked;
    if (spent_ || checked->verdict != smallest_.verdict ||
        checked->violation != smallest_.violation) {
      return false;
    }
    smallest_ = std::move(*checked);
    return true;
  }

  bool delete_blocks(Axis axis, int count) {
    bool shrunk = false;
    for (int first = length(axis) - count; first > -count && !spent_; first -= count) {
      if (count < length(axis)) {
        const int from = std::max(first, 0);
        shrunk |= attempt(axis == Axis::columns
                              ? without_columns(problem(), from, count)
                              : transposed(without_columns(transposed(problem()), from, count)));
      }
    }
    return shrunk;
  }

  // Blocks of half the maze, then of a quarter, and so on down to single rows and columns.
  bool delete_lines() {
    bool shrunk = false;
    for (int count = std::max(length(Axis::columns), length(Axis::rows)) / 2; count > 0;
         count /= 2) {
      shrunk |= delete_blocks(Axis::columns, count);
      shrunk |= delete_blocks(Axis::rows, count);
    }
    return shrunk;
  }

  // Along a best path, towards each other, so that they cannot wander for ever.
  bool move_ends() {
    bool moved = false;
    for (std::size_t steps = smallest_.best.size() / 2; steps > 0 && !spent_;) {
      const Path& best = smallest_.best;
      if (steps < best.size() &&
          (attempt({problem().maze, best[steps], best.back()}) ||
           attempt({problem().maze, best.front(), best[best.size() - 1 - steps]}))) {
        moved = true;
      } else {
        steps /= 2;
      }
    }
    return moved;
  }

  // The walls and the heavy cells.
  std::vector<Cell> obstacles() const {
    std::vector<Cell> found;
    for (int y = 0; y < length(Axis::rows); ++y) {
      for (int x = 0; x < length(Axis::columns); ++x) {
        if (!problem().maze->is_free({x, y}) || problem().maze->weight({x, y}) > 1) {
          found.push_back({x, y});
        }
      }
    }
    return found;
  }

  // All at once, then by halves, and so on; it returns after the first size that removes any.
  bool clear_cells() {
    const std::vector<Cell> all = obstacles();
    bool removed = false;
    for (std::size_t count = all.size(); count > 0 && !removed; count /= 2) {
      for (std::size_t first = 0; first < all.size() && !spent_; first += count) {
        const std::size_t taken = std::min(count, all.size() - first);
        removed |= attempt(with_weight(problem(), std::span(all).subspan(first, taken), 1));
      }
    }
    return removed;
  }

  bool lighten() {
    bool lightened = false;
    for (const Cell cell : obstacles()) {
      for (int weight = 2; weight < problem().maze->weight(cell) && !spent_; ++weight) {
        lightened |= attempt(with_weight(problem(), {&cell, 1}, weight));
      }
    }
    return lightened;
  }

  Attempt smallest_;
  const Rerun* rerun_;
  std::unordered_set<std::size_t> tried_;
  bool spent_ = false;
};

}  // namespace

Attempt shrink(Attempt failure, const Rerun& rerun) {
  return Shrinker(std::move(failure), rerun).run();
}

}  // namespace mazebench::harness
