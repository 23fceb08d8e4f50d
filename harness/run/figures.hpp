// From timed passes to a row's figures. No clock is read here.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/run/bench.hpp"

namespace mazebench::harness {

// Each of `rounds` is a new Runner's pass, the first over all the problems, and round k belongs to
// repetition k modulo `repetitions`. `soak` is one Runner's passes, which ask each problem twice.
Timing figures_of(const std::vector<Pass>& rounds, const std::vector<Pass>& soak,
                  std::size_t repetitions);

// Whether a problem that is asked again is answered far sooner than in `first_ns`, which has a time
// for each problem: sooner than warm caches and a branch predictor can explain.
bool seems_to_remember(std::span<const double> first_ns, const std::vector<Pass>& soak);

}  // namespace mazebench::harness
