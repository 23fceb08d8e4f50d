// The one place that uses Qt Charts, which is GPL-3 and deprecated from Qt 6.10. It draws the
// grid, the bars and the lines. It is given no text, which it would read as HTML or cut short. Its
// own axes are always linear, since one missing value on its logarithmic axis hides a series.
#pragma once

#include <QBrush>
#include <QList>
#include <QPen>
#include <QRectF>
#include <vector>

#include "viewer/charts/value_axis.hpp"

class QPainter;

namespace mazebench::viewer {

struct Plot {
  // The share of its slot that a group of bars fills.
  static constexpr double group_width = 0.84;

  // One bar in each group, from 0. Group i is centred on x = i.
  struct Bars {
    QBrush fill;
    QPen outline;
    QList<double> heights{};
  };
  struct Polyline {
    QPen pen;
    QList<QPointF> points{};  // as places on the axes
  };

  QRectF area{};
  ValueAxis x{};
  ValueAxis y{};
  std::vector<Bars> bars{};
  std::vector<Polyline> lines{};

  double pixel_x(double value) const { return area.left() + area.width() * x.share(value); }
  QPointF pixel(double at_x, double at_y) const {
    return {pixel_x(at_x), area.bottom() - area.height() * y.share(at_y)};
  }
};

void draw_plot(QPainter& painter, const Plot& plot);

}  // namespace mazebench::viewer
