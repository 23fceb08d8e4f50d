// From paired measurements to a verdict on speed.
#pragma once

#include <cstdint>
#include <span>

#include "harness/text/names.hpp"

namespace mazebench::harness {

// NEW's time ÷ OLD's, with its confidence interval.
struct Estimate {
  double ratio = 1;
  double low = 1;
  double high = 1;
};

// Student's t over two or more independent logarithms of the ratio. The true ratio is below `low`
// with the probability `risk`, and likewise above `high`.
Estimate estimate(std::span<const double> log_ratios, double risk);

// From worst to best; the first three fail the gate, and the last three are not gated.
enum class Speed : std::uint8_t {
  failed,
  slower,
  worse,  // in its tail, its preparation or its memory
  inconclusive,
  faster,
  same,
  only_old,
  only_new,
  not_timed
};

constexpr Words<Speed, 9> words_of(Speed /*tag*/) {
  return {{{Speed::failed, "failed"},
           {Speed::slower, "slower"},
           {Speed::worse, "worse"},
           {Speed::inconclusive, "inconclusive"},
           {Speed::faster, "faster"},
           {Speed::same, "same"},
           {Speed::only_old, "only in old"},
           {Speed::only_new, "only in new"},
           {Speed::not_timed, "not timed"}}};
}

// `slower` or `faster` if the whole interval is beyond the threshold, `same` if it is all within,
// and else `inconclusive`.
Speed classify(Estimate estimate, double threshold_percent);

}  // namespace mazebench::harness
