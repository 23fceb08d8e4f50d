#include "viewer/charts/chart_painter.hpp"

#include <fmt/ranges.h>

#include <QPainter>
#include <algorithm>

#include "harness/text/numbers.hpp"
#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {
namespace {

std::vector<LegendKey> legend(const Chart& chart) {
  std::vector<LegendKey> keys;
  keys.reserve(chart.solvers.size() + chart.runs.size());
  for (const std::string& solver : chart.solvers) {
    const Colour colour = solver_colour(solver, chart.solvers);
    const bool is_hidden = std::ranges::count(chart.question.hidden, solver) > 0;
    const double dearest = chart.dearest(solver);
    const std::string aside =
        dearest > 1 ? fmt::format(" (mean path up to {} dearer)", excess_text(dearest)) : "";
    keys.push_back(
        {solver + (is_hidden ? " (hidden)" : aside), is_hidden ? colours::paper : colour, colour});
  }
  const QColor grey(colours::faint_ink);
  for (std::size_t run = 0; run < chart.runs.size() && chart.runs.size() > 1; ++run) {
    keys.push_back({chart.runs[run], shade(grey, run, chart.runs.size()).rgba(), grey.rgba()});
  }
  return keys;
}

// Takes the notes' room off the bottom of the box: at most a quarter, so that the chart stays.
void paint_notes(Canvas& canvas, const Chart& chart, QRectF& box, double em) {
  std::vector<std::pair<std::string, Type>> lines;
  double height = 0;
  for (std::size_t i = 0; i < chart.notes.size(); ++i) {
    const bool is_status = i < chart.runs.size();
    const bool is_alarm = is_status && chart.failed[i];
    const Type type{0.8 * em, is_alarm ? colours::alarm : colours::faint_ink, is_alarm};
    std::string text = chart.notes[i];
    const bool is_full =
        !is_status && height + wrapped_height(text, type, box.width()) > box.height() / 4;
    if (is_full) {
      text = fmt::format("And {}; `mazebench report` prints them all.",
                         harness::counted(chart.notes.size() - i, "more note"));
    }
    lines.emplace_back(text, type);
    height += wrapped_height(text, type, box.width());
    if (is_full) {
      break;
    }
  }
  QRectF rest(box.left(), box.bottom() - height, box.width(), height + em);
  for (const auto& [text, type] : lines) {
    rest.setTop(rest.top() + draw_paragraph(canvas, box_of(rest), text, type));
  }
  box.setBottom(box.bottom() - height - 0.4 * em);
}

void paint_takeaways(Canvas& canvas, const Chart& chart, QRectF& box, double em) {
  if (!chart.takeaways.empty()) {
    const std::string text = fmt::to_string(fmt::join(chart.takeaways, " "));
    const double height = std::min(wrapped_height(text, {em}, box.width()), box.height() / 3);
    draw_paragraph(canvas, {box.left(), box.bottom() - height, box.width(), height}, text, {em});
    box.setBottom(box.bottom() - height - 0.4 * em);
  }
}

}  // namespace

Figure figure_of(const Chart& chart, QSize size, double em) {
  return {size, [=](QPainter& painter) { paint_chart(painter, chart, size, em); }};
}

Spots paint_chart(QPainter& painter, const Chart& chart, QSizeF size, double em) {
  painter.fillRect(QRectF({}, size), QColor(colours::paper));
  painter.setRenderHint(QPainter::Antialiasing);
  QRectF box = QRectF({}, size).adjusted(1.2 * em, 0.8 * em, -1.2 * em, -0.8 * em);
  QtCanvas canvas(painter);
  const auto take = [&](double height) { box.setTop(box.top() + height); };

  take(draw_paragraph(canvas, box_of(box), chart.title, {1.35 * em, colours::ink, true}) +
       0.3 * em);
  take(draw_paragraph(canvas, box_of(box), chart.subtitle, {0.85 * em, colours::faint_ink}) +
       0.3 * em);
  std::vector<QRectF> keys;
  for (const Box& key : draw_legend(canvas, box_of(box), legend(chart), {em})) {
    keys.push_back(qt(key));
  }
  box.setTop((keys.empty() ? box.top() : keys.back().bottom()) + 0.7 * em);
  paint_notes(canvas, chart, box, em);
  paint_takeaways(canvas, chart, box, em);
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
