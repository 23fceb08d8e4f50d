// The logarithmic axis of a chart's values.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {

struct Scale {
  double base = 1;  // where the bars begin: 1× for a ratio, so that a slower solver points down
  Range range{};
  std::vector<double> ticks{};  // round values, ascending

  // In powers of ten above the base.
  double height(double value) const { return std::log10(value) - std::log10(base); }
};

// Holds every value and whisker, and leaves so much of its length free at the top, for labels.
Scale scale_of(const Chart& chart, double headroom);

// The round values whose logarithms lie in the range, ascending.
std::vector<double> ticks_within(Range logarithms);

// A round value on an axis: "10 µs", "1,000", "0.1×".
std::string tick_text(Unit unit, double value);

}  // namespace mazebench::viewer
