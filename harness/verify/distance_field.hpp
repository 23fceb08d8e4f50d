// Finds distances from one cell. The reference solver trusts none of this: see certificate.hpp.
#pragma once

#include <mazebench/maze.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "harness/verify/legal_moves.hpp"

namespace mazebench::harness {

// Keeps its buffers between searches, so that one costs time only for the cells that it touches.
class DistanceSearch {
 public:
  // With a goal, only the cells that could lie on a better path to it are sure to be exact, and the
  // goal itself. The field lasts until the next call.
  const DistanceField& distances(const LegalMoves& moves, StepLengths lengths, Cell start,
                                 std::optional<Cell> goal);

 private:
  struct Arrival {
    std::uint32_t cell;
    std::uint32_t low_bits;  // of its distance, to tell whether that has since fallen
  };

  DistanceField field_;
  std::vector<std::uint32_t> touched_;
  std::array<std::vector<Arrival>, 64> buckets_;
};

// The distance to every cell.
DistanceField distances_from(std::size_t source, const LegalMoves& moves, StepLengths lengths);

// A shortest path from the source of a field to a cell whose distance is exact.
Path path_to(std::size_t target, const DistanceField& field, const LegalMoves& moves,
             StepLengths lengths);

}  // namespace mazebench::harness
