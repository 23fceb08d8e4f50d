// Shows one chart, with exact values on hover.
#pragma once

#include <QWidget>
#include <functional>
#include <optional>
#include <vector>

#include "viewer/charts/marks.hpp"
#include "viewer/paint/picture.hpp"

namespace mazebench::viewer {

class ChartView : public QWidget {
 public:
  std::function<void(const Series&, const Place&)> on_click;

  ChartView() { setMouseTracking(true); }

  void show_chart(Chart chart);
  const std::optional<Chart>& chart() const { return chart_; }
  const std::vector<Spot>& spots() const { return spots_; }  // as last painted
  Picture picture() const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  std::vector<Spot> paint(QPainter& painter) const;
  const Spot* spot_at(QPointF point) const;

  std::optional<Chart> chart_;
  std::vector<Spot> spots_;
};

}  // namespace mazebench::viewer
