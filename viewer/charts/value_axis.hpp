// The vertical axis of a chart. The length of a bar means its value, so bars stand only on a linear
// axis from zero. Values that span too much for one are dots on a logarithmic axis.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {

struct ValueAxis {
  bool is_logarithmic = false;
  Range range{0, 1};            // of heights
  std::vector<double> ticks{};  // round values, ascending

  double height(double value) const { return is_logarithmic ? std::log10(value) : value; }
};

// Holds every value and whisker, and leaves so much of its length free at the top, for labels.
ValueAxis axis_of(const Chart& chart, double headroom);

// The round values whose logarithms lie in the range, ascending.
std::vector<double> ticks_within(Range logarithms);

// A round value on an axis: "10 µs", "1,000", "0.1×".
std::string tick_text(ValueUnit unit, double value);

}  // namespace mazebench::viewer
