// The axes of a chart. The length of a bar means its value, so bars stand only on a linear axis
// from zero. Values that span too much for one are dots on a logarithmic axis.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {

struct ValueAxis {
  bool is_logarithmic = false;
  Range range{0, 1};            // of places
  std::vector<double> ticks{};  // the values that have a line of the grid, ascending

  double place(double value) const { return is_logarithmic ? std::log10(value) : value; }
  // From 0 at the low end to 1 at the high end.
  double share(double value) const { return (place(value) - range.low) / (range.high - range.low); }
};

// The vertical one. It holds every value and whisker, and leaves so much of its length free at the
// top, for labels.
ValueAxis axis_of(const Chart& chart, double headroom);

// Holds the two values with a margin, and has round ticks.
ValueAxis logarithmic_axis(double least, double most);

// A round value on an axis: "10 µs", "1,000", "0.1×".
std::string tick_text(ValueUnit unit, double value);

}  // namespace mazebench::viewer
