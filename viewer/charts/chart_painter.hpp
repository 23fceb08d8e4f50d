// A whole chart: its title, legend, marks, finding and notes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "viewer/charts/chart.hpp"
#include "viewer/paint/figure.hpp"

namespace mazebench::viewer {

// Where a value or a key of the legend was drawn, for hovering and clicking.
struct ChartArea {
  Box box;
  std::string solver;
  std::size_t run = 0;
  std::string workload{};  // empty for a key
  std::string details{};
  std::optional<std::size_t> problem{};  // of a dot in a scatter plot, or the slowest of a group
};

// `em` is the size of the type.
std::vector<ChartArea> paint_chart(QPainter& painter, const Chart& chart, QSize size, double em);

inline Figure figure_of(const Chart& chart, QSize size, double em) {
  return {size, [=](QPainter& painter) { paint_chart(painter, chart, size, em); }};
}

}  // namespace mazebench::viewer
