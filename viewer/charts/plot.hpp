// The axes, the grid, the bars and the lines of a chart: the one place that uses Qt Charts, which
// is GPL-3 and deprecated from Qt 6.10. It is given no text of the user's, which it would read as
// HTML. Its own axes are always linear, since one missing value on a logarithmic one hides a
// series.
#pragma once

#include <QPainter>
#include <cmath>
#include <vector>

#include "viewer/charts/chart.hpp"
#include "viewer/explore/canvas.hpp"

namespace mazebench::viewer {

// The share of its slot that a group of bars fills. Group i is centred on x = i.
inline constexpr double group_width = 0.84;

struct ValueAxis {
  bool is_logarithmic = false;
  Range range{0, 1};            // of places
  std::vector<double> ticks{};  // the values that have a line of the grid, ascending

  double place(double value) const { return is_logarithmic ? std::log10(value) : value; }
  // From 0 at the low end to 1 at the high end.
  double share(double value) const { return (place(value) - range.low) / (range.high - range.low); }
};

// The vertical one. It holds every value and whisker, and leaves so much of its length free at the
// top, for labels. The length of a bar means its value, so bars stand only on a linear axis from
// zero. Values that span too much for one are dots on a logarithmic axis.
ValueAxis axis_of(const Chart& chart, double headroom);

struct Plot {
  ValueAxis x;
  ValueAxis y;
  Box area{};

  double pixel_x(double value) const { return area.x + area.width * x.share(value); }
  double pixel_y(double value) const { return area.bottom() - area.height * y.share(value); }
};

// Fills the box, and returns where the rest of the marks go.
Plot draw_plot(QPainter& painter, const Chart& chart, const Box& box, double headroom, double em);

}  // namespace mazebench::viewer
