// The bars, the lines or the dots of a chart, with their whiskers and labels.
#pragma once

#include <QColor>
#include <QRectF>
#include <cstddef>
#include <vector>

#include "viewer/charts/chart.hpp"

class QPainter;

namespace mazebench::viewer {

// Where one datum was drawn, for hovering and clicking.
struct Spot {
  QRectF box;
  std::size_t series;
  std::size_t place;
  std::optional<Sample> sample{};  // of a dot
};

// Of several runs, the last is in the solver's full colour and those before it are paler.
QColor shade(QColor colour, std::size_t run, std::size_t runs);

// Each fills the box, with the axes and their labels.
std::vector<Spot> paint_bars(QPainter& painter, const Chart& chart, const QRectF& box, double em);
std::vector<Spot> paint_lines(QPainter& painter, const Chart& chart, const QRectF& box, double em);
std::vector<Spot> paint_dots(QPainter& painter, const Chart& chart, const QRectF& box, double em);

}  // namespace mazebench::viewer
