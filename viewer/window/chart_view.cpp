#include "viewer/window/chart_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {

void ChartView::show_chart(Chart chart) {
  chart_ = std::move(chart);
  spots_ = {};
  update();
}

Figure ChartView::figure() const {
  return {size(), [this](QPainter& painter) { paint(painter); }};
}

Spots ChartView::paint(QPainter& painter) const {
  const double em = fontInfo().pixelSize();
  if (chart_) {
    return paint_chart(painter, *chart_, size(), em);
  }
  painter.fillRect(rect(), QColor(colours::paper));
  return {};
}

const Spot* ChartView::spot_at(QPointF point) const {
  const Spot* nearest = nullptr;
  for (const Spot& spot : spots_.data) {
    if (spot.box.contains(point) &&
        (nearest == nullptr || QLineF(spot.box.center(), point).length() <
                                   QLineF(nearest->box.center(), point).length())) {
      nearest = &spot;
    }
  }
  return nearest;
}

std::optional<std::string> ChartView::solver_at(QPointF point) const {
  for (std::size_t i = 0; i < spots_.keys.size() && i < chart_->solvers.size(); ++i) {
    if (spots_.keys[i].contains(point)) {
      return chart_->solvers[i];
    }
  }
  return std::nullopt;
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  spots_ = paint(painter);
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
  const Spot* const spot = spot_at(event->position());
  setCursor(spot != nullptr || solver_at(event->position()) ? Qt::PointingHandCursor
                                                            : Qt::ArrowCursor);
  if (spot == nullptr) {
    QToolTip::hideText();
    return;
  }
  const Series& series = chart_->series[spot->series];
  const std::string run = chart_->runs.size() > 1 ? ", in " + chart_->runs[series.run] : "";
  const std::string details =
      spot->sample
          ? fmt::format("{} for {} moves", value_text(Unit::nanoseconds, spot->sample->time_ns),
                        spot->sample->moves)
          : series.data[spot->place].details;
  QToolTip::showText(event->globalPosition().toPoint(),
                     as_html(fmt::format("{} on {}{}\n{}\nClick to explore.", series.solver,
                                         chart_->places[spot->place].workload, run, details)),
                     this);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) {
    return;
  }
  if (const std::optional<std::string> solver = solver_at(event->position())) {
    on_key(*solver);
  } else if (const Spot* const spot = spot_at(event->position())) {
    const Series& series = chart_->series[spot->series];
    const std::vector<Sample>& samples = series.data[spot->place].samples;
    on_click(series, chart_->places[spot->place],
             samples.empty() ? std::nullopt
                             : std::optional(spot->sample.value_or(samples.back()).problem));
  }
}

}  // namespace mazebench::viewer
