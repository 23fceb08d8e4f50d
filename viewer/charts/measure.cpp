#include "viewer/charts/measure.hpp"

#include <array>
#include <cmath>

#include "harness/text/numbers.hpp"

namespace mazebench::viewer {

const MeasureInfo& info_of(Measure measure) {
  using enum ValueUnit;
  constexpr std::string_view time = "time for one problem";
  constexpr std::string_view count = "cells for one problem";
  constexpr std::string_view spread = "whiskers show the spread";
  static constexpr std::array<MeasureInfo, words_of(Measure{}).size()> table{{
      {"Time to solve", time, nanoseconds, true, spread, "is the fastest"},
      {"Speed-up", "times as fast", times, true, spread},
      {"Cells expanded", count, cells, false, "", "expands the fewest cells"},
      {"Cells scanned", count, cells, false, "", "scans the fewest cells"},
      {"Time for each expansion", "time ÷ cells expanded", nanoseconds, true, spread,
       "has the fastest expansions"},
      {"Cost against the optimum", "times the optimal cost", times, false},
      {"Spread of times over problems", time, nanoseconds, true,
       "the median problem; whiskers span all the problems"},
      {"Time against path length", time, nanoseconds, true},
      {"Memory", "peak memory", bytes, true, "", "uses the least memory"},
  }};
  return table.at(static_cast<std::size_t>(measure));
}

std::string three_figures(double value) {
  if (value >= 999'500) {
    return value >= 999.5e6 ? three_figures(value / 1e9) + " G" : three_figures(value / 1e6) + " M";
  }
  return value >= 99.95 ? harness::grouped(std::llround(value)) : fmt::format("{:.3g}", value);
}

std::string excess_text(double ratio) {
  const double percent = 100 * (ratio - 1);
  return percent < 9.95 ? fmt::format("{:.2g}%", percent)
                        : three_figures(std::round(percent)) + "%";
}

}  // namespace mazebench::viewer
