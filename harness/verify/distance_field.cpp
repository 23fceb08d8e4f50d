#include "harness/verify/distance_field.hpp"

#include <algorithm>
#include <bit>

namespace mazebench::harness {

// A* without a heap. Cells wait in a ring of buckets by f, each a quarter to a half of a straight
// move wide, so that the most expensive move cannot go right round. Within a bucket they take
// turns, and the few that are expanded too soon are expanded again.
const DistanceField& DistanceSearch::distances(const LegalMoves& moves, StepLengths lengths,
                                               Cell start, std::optional<Cell> goal) {
  for (const std::uint32_t cell : touched_) {
    field_[cell] = unreached;
  }
  touched_.clear();
  field_.resize(moves.cells(), unreached);
  for (std::vector<Arrival>& bucket : buckets_) {
    bucket.clear();
  }

  const auto width_bits = static_cast<unsigned>(std::bit_width(lengths.straight / 4));
  const auto estimate = [&](std::size_t cell) {
    return goal ? moves.at_least(moves.cell(cell), *goal, lengths) : 0;
  };
  std::size_t waiting = 0;
  const auto reach = [&](std::size_t cell, Distance distance) {
    if (field_[cell] == unreached) {
      touched_.push_back(static_cast<std::uint32_t>(cell));
    }
    field_[cell] = distance;
    buckets_[((distance + estimate(cell)) >> width_bits) % buckets_.size()].push_back(
        {static_cast<std::uint32_t>(cell), static_cast<std::uint32_t>(distance)});
    ++waiting;
  };

  reach(moves.index(start), 0);
  const Distance& best = goal ? field_[moves.index(*goal)] : unreached;
  for (Distance turn = estimate(moves.index(start)) >> width_bits;
       waiting > 0 && turn << width_bits < best; ++turn) {
    std::vector<Arrival>& bucket = buckets_[turn % buckets_.size()];
    // NOLINTNEXTLINE(modernize-loop-convert): the bucket grows meanwhile
    for (std::size_t next = 0; next < bucket.size(); ++next) {
      const Arrival here = bucket[next];
      const Distance distance = field_[here.cell];
      if (static_cast<std::uint32_t>(distance) != here.low_bits) {
        continue;
      }
      moves.for_each(here.cell, [&](std::size_t to, bool is_diagonal) {
        if (const Distance onward = distance + moves.length(to, is_diagonal, lengths);
            onward < field_[to]) {
          reach(to, onward);
        }
      });
    }
    waiting -= bucket.size();
    bucket.clear();
  }
  return field_;
}

DistanceField distances_from(std::size_t source, const LegalMoves& moves, StepLengths lengths) {
  return DistanceSearch().distances(moves, lengths, moves.cell(source), std::nullopt);
}

Path path_to(std::size_t target, const DistanceField& field, const LegalMoves& moves,
             StepLengths lengths) {
  if (field[target] == unreached) {
    return {};
  }
  Path path;
  for (std::size_t next = target, cell = field.size(); next != cell;) {
    cell = next;
    path.push_back(moves.cell(cell));
    moves.for_each(cell, [&](std::size_t from, bool is_diagonal) {
      if (field[from] < field[cell] &&
          field[from] + moves.length(cell, is_diagonal, lengths) == field[cell]) {
        next = from;
      }
    });
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace mazebench::harness
