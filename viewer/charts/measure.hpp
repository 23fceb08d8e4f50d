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

enum class Unit : std::uint8_t { nanoseconds, cells, times, bytes };

struct About {
  std::string_view title;
  std::string_view axis;
  Unit unit;
  bool is_timed;
  std::string_view leads{};  // what the best solver does: "is the fastest"
  std::string_view noun{};   // what grows with the maze
};

const About& about(Measure measure);

// To three figures, or whole: "0.512", "12.3", "4,567", "1.23 M".
std::string rounded(double value);
// "12.3 µs", "4,567", "1.41×", "2.1 MB"
std::string value_text(Unit unit, double value);
// What a ratio is above 1: "41%".
std::string excess_text(double ratio);

}  // namespace mazebench::viewer
