#include "viewer/charts/measure.hpp"

#include <array>
#include <cmath>

#include "harness/text/numbers.hpp"

namespace mazebench::viewer {

std::span<const MeasureInfo> measures() {
  using enum Measure;
  using enum ValueUnit;
  constexpr std::string_view each = "time for one problem";
  constexpr std::string_view count = "cells for one problem";
  constexpr std::string_view whiskers = "whiskers show the spread";
  static constexpr auto table = std::to_array<MeasureInfo>({
      {time, "time", "Time to solve", each, nanoseconds, true, whiskers, "is the fastest"},
      {speed_up, "speed-up", "Speed-up", "times as fast", times, true, whiskers},
      {expanded, "expanded", "Cells expanded", count, cells, false, "", "expands the fewest cells"},
      {scanned, "scanned", "Cells scanned", count, cells, false, "", "scans the fewest cells"},
      {per_expansion, "time-per-expansion", "Time for each expansion", "time ÷ cells expanded",
       nanoseconds, true, whiskers, "has the fastest expansions"},
      {cost, "cost", "Cost against the optimum", "times the optimal cost", times, false},
      {spread, "spread", "Spread of times over problems", each, nanoseconds, true,
       "the median problem; whiskers span all the problems"},
      {by_length, "time-by-length", "Time against path length", each, nanoseconds, true},
      {memory, "memory", "Memory", "peak memory", bytes, true, "", "uses the least memory"},
  });
  return table;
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
