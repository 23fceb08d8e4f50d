#include "viewer/charts/chart_painter.hpp"

#include <fmt/ranges.h>

#include <QPainter>
#include <algorithm>

#include "harness/text/numbers.hpp"
#include "viewer/paint/lettering.hpp"

namespace mazebench::viewer {
namespace {

std::vector<Key> legend(const Chart& chart) {
  std::vector<Key> keys;
  keys.reserve(chart.solvers.size() + chart.runs.size());
  for (const std::string& solver : chart.solvers) {
    const QColor colour(solver_colour(solver, chart.solvers));
    const bool is_hidden = std::ranges::count(chart.question.hidden, solver) > 0;
    const double dearest = chart.dearest(solver);
    const std::string aside =
        dearest > 1 ? fmt::format(" (mean path up to {} dearer)", excess_text(dearest)) : "";
    keys.push_back({qt(solver + (is_hidden ? " (hidden)" : aside)),
                    is_hidden ? QColor(colours::paper) : colour, colour});
  }
  const QColor grey(colours::faint_ink);
  for (std::size_t run = 0; run < chart.runs.size() && chart.runs.size() > 1; ++run) {
    keys.push_back({qt(chart.runs[run]), shade(grey, run, chart.runs.size()), grey});
  }
  return keys;
}

// Takes the notes' room off the bottom of the box: at most a quarter, so that the chart stays.
void paint_notes(QPainter& painter, const Chart& chart, QRectF& box, double em) {
  std::vector<std::pair<QString, Type>> lines;
  double height = 0;
  for (std::size_t i = 0; i < chart.notes.size(); ++i) {
    const bool is_status = i < chart.runs.size();
    const bool is_alarm = is_status && chart.failed[i];
    const Type type{0.8 * em, is_alarm ? colours::alarm : colours::faint_ink, is_alarm};
    QString text = qt(chart.notes[i]);
    const bool is_full = !is_status && height + type.height(text, box.width()) > box.height() / 4;
    if (is_full) {
      text = qt(fmt::format("And {}; `mazebench report` prints them all.",
                            harness::counted(chart.notes.size() - i, "more note")));
    }
    lines.emplace_back(text, type);
    height += type.height(text, box.width());
    if (is_full) {
      break;
    }
  }
  QRectF rest(box.left(), box.bottom() - height, box.width(), height + em);
  for (const auto& [text, type] : lines) {
    rest.setTop(rest.top() + draw_paragraph(painter, rest, text, type));
  }
  box.setBottom(box.bottom() - height - 0.4 * em);
}

void paint_takeaways(QPainter& painter, const Chart& chart, QRectF& box, double em) {
  if (!chart.takeaways.empty()) {
    const QString text = qt(fmt::to_string(fmt::join(chart.takeaways, " ")));
    const double height = std::min(Type{em}.height(text, box.width()), box.height() / 3);
    draw_fitted(painter, {box.left(), box.bottom() - height, box.width(), height}, text, {em});
    box.setBottom(box.bottom() - height - 0.4 * em);
  }
}

}  // namespace

Picture picture_of(const Chart& chart, QSize size, double em) {
  return {size, [=](QPainter& painter) { paint_chart(painter, chart, size, em); }};
}

Spots paint_chart(QPainter& painter, const Chart& chart, QSizeF size, double em) {
  painter.fillRect(QRectF({}, size), QColor(colours::paper));
  painter.setRenderHint(QPainter::Antialiasing);
  QRectF box = QRectF({}, size).adjusted(1.2 * em, 0.8 * em, -1.2 * em, -0.8 * em);
  const auto take = [&](double height) { box.setTop(box.top() + height); };

  take(draw_paragraph(painter, box, qt(chart.title), {1.35 * em, colours::ink, true}) + 0.3 * em);
  take(draw_paragraph(painter, box, qt(chart.subtitle), {0.85 * em, colours::faint_ink}) +
       0.3 * em);
  const std::vector<QRectF> keys = draw_legend(painter, box, legend(chart), {em});
  box.setTop((keys.empty() ? box.top() : keys.back().bottom()) + 0.7 * em);
  paint_notes(painter, chart, box, em);
  paint_takeaways(painter, chart, box, em);
  if (chart.places.empty() || chart.series.empty() || box.height() < 6 * em) {
    return {keys};
  }
  if (chart.question.measure == Measure::by_length) {
    return {keys, paint_dots(painter, chart, box, em)};
  }
  return {keys, chart.question.shape == Shape::bars ? paint_bars(painter, chart, box, em)
                                                    : paint_lines(painter, chart, box, em)};
}

}  // namespace mazebench::viewer
