#include "viewer/window/chart_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "harness/text/numbers.hpp"
#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {

void ChartView::show_chart(Chart chart) {
  chart_ = std::move(chart);
  areas_ = {};
  update();
}

const DatumArea* ChartView::area_at(QPointF point) const {
  const DatumArea* nearest = nullptr;
  for (const DatumArea& area : areas_.data) {
    if (area.box.contains(point) &&
        (nearest == nullptr || QLineF(area.box.center(), point).length() <
                                   QLineF(nearest->box.center(), point).length())) {
      nearest = &area;
    }
  }
  return nearest;
}

std::optional<std::string> ChartView::solver_at(QPointF point) const {
  for (std::size_t i = 0; i < areas_.keys.size() && i < chart_.solvers.size(); ++i) {
    if (qt(areas_.keys[i]).contains(point)) {
      return chart_.solvers[i];
    }
  }
  return std::nullopt;
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  areas_ = paint_chart(painter, chart_, size(), fontInfo().pixelSize());
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
  const DatumArea* const area = area_at(event->position());
  setCursor(area != nullptr || solver_at(event->position()) ? Qt::PointingHandCursor
                                                            : Qt::ArrowCursor);
  if (area == nullptr) {
    QToolTip::hideText();
    return;
  }
  const Series& series = chart_.series[area->series];
  const std::string run = chart_.runs.size() > 1 ? ", in " + chart_.runs[series.run] : "";
  const std::string details =
      area->problem ? fmt::format("{} for {} moves", harness::duration_text(area->problem->time_ns),
                                  area->problem->moves)
                    : series.data[area->category].details;
  QToolTip::showText(event->globalPosition().toPoint(),
                     as_html(fmt::format("{} on {}{}\n{}\nClick to explore.", series.solver,
                                         chart_.categories[area->category].workload, run, details)),
                     this);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) {
    return;
  }
  if (const std::optional<std::string> solver = solver_at(event->position())) {
    on_key(*solver);
  } else if (const DatumArea* const area = area_at(event->position())) {
    const Series& series = chart_.series[area->series];
    const std::vector<ProblemTime>& problems = series.data[area->category].problems;
    on_click(series, chart_.categories[area->category],
             problems.empty() ? std::nullopt
                              : std::optional(area->problem.value_or(problems.back()).problem));
  }
}

}  // namespace mazebench::viewer
