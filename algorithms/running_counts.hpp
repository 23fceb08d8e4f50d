// The running counts of a built-in solver, which reports all four.
#pragma once

#include <mazebench/answer.hpp>

#include <algorithm>
#include <cstdint>

namespace mazebench::algorithms {

struct RunningCounts {
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  std::uint64_t scanned = 0;
  std::uint64_t peak_open = 0;

  void note_open(std::uint64_t open) { peak_open = std::max(peak_open, open); }

  operator Counts() const { return {expanded, generated, scanned, peak_open}; }
};

}  // namespace mazebench::algorithms
