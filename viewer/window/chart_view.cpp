#include "viewer/window/chart_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "viewer/charts/chart_painter.hpp"
#include "viewer/paint/lettering.hpp"

namespace mazebench::viewer {

void ChartView::show_chart(Chart chart) {
  chart_ = std::move(chart);
  spots_.clear();
  update();
}

Picture ChartView::picture() const {
  return {size(), [this](QPainter& painter) { paint(painter); }};
}

std::vector<Spot> ChartView::paint(QPainter& painter) const {
  const double em = fontInfo().pixelSize();
  if (chart_) {
    return paint_chart(painter, *chart_, size(), em);
  }
  painter.fillRect(rect(), QColor(colours::paper));
  draw_paragraph(painter, QRectF(rect()).adjusted(4 * em, 0, -4 * em, 0),
                 "No results yet.\n\nPress Run to verify and time the three solvers on all five "
                 "families,\nor open a results file.",
                 {1.1 * em, colours::faint_ink}, Qt::AlignCenter);
  return {};
}

const Spot* ChartView::spot_at(QPointF point) const {
  const Spot* nearest = nullptr;
  for (const Spot& spot : spots_) {
    if (spot.box.contains(point) &&
        (nearest == nullptr || QLineF(spot.box.center(), point).length() <
                                   QLineF(nearest->box.center(), point).length())) {
      nearest = &spot;
    }
  }
  return nearest;
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  spots_ = paint(painter);
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
  const Spot* const spot = spot_at(event->position());
  setCursor(spot == nullptr ? Qt::ArrowCursor : Qt::PointingHandCursor);
  if (spot == nullptr) {
    QToolTip::hideText();
    return;
  }
  const Series& series = chart_->series[spot->series];
  const std::string run = chart_->runs.size() > 1 ? ", in " + chart_->runs[series.run] : "";
  QToolTip::showText(event->globalPosition().toPoint(),
                     as_html(fmt::format("{} on {}{}\n{}\nClick to explore one of its problems.",
                                         series.solver, chart_->places[spot->place].workload, run,
                                         series.data[spot->place].details)),
                     this);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
  const Spot* const spot = spot_at(event->position());
  if (spot != nullptr && event->button() == Qt::LeftButton) {
    on_click(chart_->series[spot->series], chart_->places[spot->place]);
  }
}

}  // namespace mazebench::viewer
