// A whole chart: its title, legend, marks and notes.
#pragma once

#include <QSizeF>
#include <vector>

#include "viewer/charts/marks.hpp"

namespace mazebench::viewer {

// `em` is the size of the type.
std::vector<Spot> paint_chart(QPainter& painter, const Chart& chart, QSizeF size, double em);

}  // namespace mazebench::viewer
