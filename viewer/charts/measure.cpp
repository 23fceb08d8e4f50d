#include "viewer/charts/measure.hpp"

#include <array>
#include <cmath>

#include "harness/text/numbers.hpp"

namespace mazebench::viewer {

const About& about(Measure measure) {
  constexpr std::string_view time = "time for one problem";
  constexpr std::string_view cells = "cells for one problem";
  static constexpr std::array<About, words_of(Measure{}).size()> table{{
      {"Time to solve", time, Unit::nanoseconds, true, "is the fastest", "the time"},
      {"Speed-up", "times as fast", Unit::times, true, "is the fastest"},
      {"Cells expanded", cells, Unit::cells, false, "expands the fewest cells", "the count"},
      {"Cells scanned", cells, Unit::cells, false, "scans the fewest cells", "the count"},
      {"Time for each expansion", "time ÷ cells expanded", Unit::nanoseconds, true,
       "has the quickest expansions"},
      {"Cost against the cheapest", "times the cheapest cost", Unit::times, false},
      {"Spread of times over problems", time, Unit::nanoseconds, true},
      {"Time against path length", time, Unit::nanoseconds, true},
      {"Memory", "the most that it holds", Unit::bytes, true, "holds the least memory",
       "the memory"},
  }};
  return table.at(static_cast<std::size_t>(measure));
}

std::string rounded(double value) {
  if (value >= 999'500) {
    return value >= 999.5e6 ? rounded(value / 1e9) + " G" : rounded(value / 1e6) + " M";
  }
  return value >= 99.95 ? harness::grouped(std::llround(value)) : fmt::format("{:.3g}", value);
}

std::string value_text(Unit unit, double value) {
  switch (unit) {
    case Unit::nanoseconds:
      return harness::duration_text(value);
    case Unit::times:
      return rounded(value) + "×";
    case Unit::bytes:
      return value < 999'500 ? rounded(value < 1e3 ? value / 1e3 : std::round(value / 1e3)) + " kB"
                             : rounded(value) + "B";
    case Unit::cells:
      break;
  }
  return rounded(value);
}

std::string excess_text(double ratio) {
  const double percent = 100 * (ratio - 1);
  return (percent < 9.95 ? fmt::format("{:.2g}", percent)
                         : harness::grouped(std::llround(percent))) +
         "%";
}

}  // namespace mazebench::viewer
