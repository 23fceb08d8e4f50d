#include "viewer/charts/chart_painter.hpp"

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
    const bool is_hidden = std::ranges::count(chart.choice.hidden, solver) > 0;
    double ratio = 1;
    for (const Series& series : chart.series) {
      ratio = std::max(ratio, series.solver == solver ? series.cost_ratio : 1);
    }
    const std::string aside =
        ratio > 1 ? fmt::format("* (paths cost up to {} more)", excess_text(ratio)) : "";
    keys.push_back(
        {solver + (is_hidden ? " (hidden)" : aside), is_hidden ? colours::paper : colour, colour});
  }
  for (std::size_t run = 0; run < chart.runs.size() && chart.runs.size() > 1; ++run) {
    keys.push_back(
        {chart.runs[run], shade(colours::faint_ink, run, chart.runs.size()), colours::faint_ink});
  }
  return keys;
}

// Takes the text's room off the bottom of the box.
void paint_at_foot(Canvas& canvas, Box& box, const std::string& text, Type type) {
  const double height = std::min(wrapped_height(text, type, box.width), box.height / 3);
  box.height -= height;
  draw_paragraph(canvas, {box.x, box.bottom(), box.width, height}, text, type);
}

// Only the first few, so that the chart keeps its room.
void paint_notes(Canvas& canvas, const Chart& chart, Box& box, double em) {
  const std::size_t shown = std::min(chart.notes.size(), chart.runs.size() + 5);
  if (const std::size_t rest = chart.notes.size() - shown; rest > 0) {
    paint_at_foot(canvas, box,
                  "And " + harness::counted(rest, "more note") + "; see `mazebench report`.",
                  {0.8 * em, colours::faint_ink});
  }
  for (std::size_t i = shown; i-- > 0;) {
    const bool is_alarm = i < chart.failed.size() && chart.failed[i];
    paint_at_foot(canvas, box, chart.notes[i],
                  {0.8 * em, is_alarm ? colours::alarm : colours::faint_ink, is_alarm});
  }
  box.height -= 0.4 * em;
}

}  // namespace

Figure figure_of(const Chart& chart, QSize size, double em) {
  return {size, [=](QPainter& painter) { paint_chart(painter, chart, size, em); }};
}

ChartAreas paint_chart(QPainter& painter, const Chart& chart, QSizeF size, double em) {
  painter.fillRect(QRectF({}, size), QColor(colours::paper));
  painter.setRenderHint(QPainter::Antialiasing);
  QtCanvas canvas(painter);
  Box box{1.2 * em, 0.8 * em, size.width() - 2.4 * em, size.height() - 1.6 * em};
  for (const auto& [text, type] :
       {std::pair(chart.title, Type{1.35 * em, colours::ink, true}),
        std::pair(chart.subtitle, Type{0.85 * em, colours::faint_ink})}) {
    box = box.without_top(draw_paragraph(canvas, box, text, type) + 0.3 * em);
  }
  const std::vector<Box> keys = draw_legend(canvas, box, legend(chart), {em});
  box = box.without_top((keys.empty() ? 0 : keys.back().bottom() - box.y) + 0.7 * em);
  paint_notes(canvas, chart, box, em);
  paint_at_foot(canvas, box, chart.finding, {em});
  box.height -= 0.5 * em;
  if (chart.categories.empty() || chart.series.empty() || box.height < 6 * em) {
    return {keys};
  }
  const auto by_kind = chart.choice.kind == ChartKind::groups ? paint_groups : paint_lines;
  const auto paint = chart.choice.measure == Measure::by_length ? paint_scatter : by_kind;
  return {keys, paint(painter, chart, qt(box), em)};
}

}  // namespace mazebench::viewer
