// Shows one chart, with exact values on hover.
#pragma once

#include <QMouseEvent>
#include <QToolTip>
#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "viewer/charts/chart_painter.hpp"
#include "viewer/window/dialogs.hpp"

namespace mazebench::viewer {

class ChartView : public QWidget {
 public:
  Chart chart{};
  std::vector<ChartArea> areas;  // as last painted
  std::function<void(const ChartArea&)> on_click;

  ChartView() { setMouseTracking(true); }
  Figure figure() const { return figure_of(chart, size(), fontInfo().pixelSize()); }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    areas = paint_chart(painter, chart, size(), fontInfo().pixelSize());
  }

  void mouseMoveEvent(QMouseEvent* event) override {
    const std::optional<ChartArea> area = area_at(event->position());
    setCursor(area ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QString tip;  // an empty one hides it
    if (area && !area->workload.empty()) {
      tip = as_html(fmt::format("{} on {}{}\n{}\nClick to explore.", area->solver, area->workload,
                                chart.in_run(area->run), area->details));
    }
    QToolTip::showText(event->globalPosition().toPoint(), tip, this);
  }

  void mouseReleaseEvent(QMouseEvent* event) override {
    if (const auto area = area_at(event->position()); area && event->button() == Qt::LeftButton) {
      on_click(*area);
    }
  }

 private:
  // The nearest, where dots overlap.
  std::optional<ChartArea> area_at(QPointF point) const {
    const auto distance = [&](const ChartArea& area) {
      return qt(area.box).contains(point) ? QLineF(qt(area.box).center(), point).length()
                                          : HUGE_VAL;
    };
    const auto nearest = std::ranges::min_element(areas, {}, distance);
    return areas.empty() || distance(*nearest) == HUGE_VAL ? std::nullopt : std::optional(*nearest);
  }
};

}  // namespace mazebench::viewer
