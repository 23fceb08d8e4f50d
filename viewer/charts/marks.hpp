// The bars, the lines or the dots of a chart, with their axes, whiskers and labels.
#pragma once

#include <QRectF>
#include <cstddef>
#include <vector>

#include "viewer/charts/chart.hpp"
#include "viewer/explore/colours.hpp"

class QPainter;

namespace mazebench::viewer {

// Where one datum was drawn, for hovering and clicking.
struct DatumArea {
  QRectF box;
  std::size_t series;
  std::size_t category;
  std::optional<ProblemTime> problem{};  // of a dot in a scatter plot
};

// Of several runs, the last is in the solver's full colour and those before it are paler.
Colour shade(Colour colour, std::size_t run, std::size_t runs);

// Each fills the box.
std::vector<DatumArea> paint_groups(QPainter& painter, const Chart& chart, QRectF box, double em);
std::vector<DatumArea> paint_lines(QPainter& painter, const Chart& chart, QRectF box, double em);
std::vector<DatumArea> paint_scatter(QPainter& painter, const Chart& chart, QRectF box, double em);

}  // namespace mazebench::viewer
