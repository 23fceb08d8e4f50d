// Shows one chart, with exact values on hover.
#pragma once

#include <QWidget>
#include <functional>
#include <optional>
#include <string>

#include "viewer/charts/chart_painter.hpp"

namespace mazebench::viewer {

class ChartView : public QWidget {
 public:
  // The problem is known for a dot of a scatter plot, and for a group of problems, where it is the
  // slowest.
  std::function<void(const Series&, const Category&, std::optional<std::size_t> problem)> on_click;
  std::function<void(const std::string& solver)> on_key;  // of the legend

  ChartView() { setMouseTracking(true); }

  void show_chart(Chart chart);
  const Chart& chart() const { return chart_; }
  const ChartAreas& areas() const { return areas_; }  // as last painted
  Figure figure() const { return figure_of(chart_, size(), fontInfo().pixelSize()); }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  const DatumArea* area_at(QPointF point) const;
  std::optional<std::string> solver_at(QPointF point) const;

  Chart chart_{};
  ChartAreas areas_;
};

}  // namespace mazebench::viewer
