// What a chart can show, and the words that go with each.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "harness/text/names.hpp"

namespace mazebench::viewer {

enum class Measure : std::uint8_t {
  time,
  speed_up,
  expanded,
  scanned,
  per_expansion,
  cost,
  spread,
  by_length,
  memory
};

constexpr harness::Words<Measure, 9> words_of(Measure /*tag*/) {
  return {{{Measure::time, "time"},
           {Measure::speed_up, "speed-up"},
           {Measure::expanded, "expanded"},
           {Measure::scanned, "scanned"},
           {Measure::per_expansion, "time-per-expansion"},
           {Measure::cost, "cost"},
           {Measure::spread, "spread"},
           {Measure::by_length, "time-by-length"},
           {Measure::memory, "memory"}}};
}

enum class ValueUnit : std::uint8_t { nanoseconds, cells, times, bytes };

struct MeasureInfo {
  std::string_view title;
  std::string_view axis;
  ValueUnit unit;
  bool is_timed;
  std::string_view whiskers{};  // what they show; empty where none are drawn
  std::string_view leads{};     // what the best solver does: "is the fastest"
};

const MeasureInfo& info_of(Measure measure);

// To three figures, or whole: "0.512", "12.3", "4,567", "1.23 M".
std::string three_figures(double value);
// What a ratio is above 1: "41%".
std::string excess_text(double ratio);

}  // namespace mazebench::viewer
