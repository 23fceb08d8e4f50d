// A whole chart: its title, legend, marks, finding and notes.
#pragma once

#include <QSizeF>
#include <vector>

#include "viewer/charts/marks.hpp"
#include "viewer/explore/canvas.hpp"
#include "viewer/paint/figure.hpp"

namespace mazebench::viewer {

struct ChartAreas {
  std::vector<Box> keys{};  // in the legend; the first are those of the chart's solvers
  std::vector<DatumArea> data{};
};

// `em` is the size of the type.
ChartAreas paint_chart(QPainter& painter, const Chart& chart, QSizeF size, double em);

Figure figure_of(const Chart& chart, QSize size, double em);

}  // namespace mazebench::viewer
