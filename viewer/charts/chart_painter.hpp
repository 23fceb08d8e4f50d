// A whole chart: its title, legend, marks, takeaways and notes.
#pragma once

#include <QSizeF>
#include <vector>

#include "viewer/charts/marks.hpp"
#include "viewer/paint/figure.hpp"

namespace mazebench::viewer {

struct Spots {
  std::vector<QRectF> keys{};  // in the legend; the first are those of the chart's solvers
  std::vector<Spot> data{};
};

// `em` is the size of the type.
Spots paint_chart(QPainter& painter, const Chart& chart, QSizeF size, double em);

Figure figure_of(const Chart& chart, QSize size, double em);

}  // namespace mazebench::viewer
