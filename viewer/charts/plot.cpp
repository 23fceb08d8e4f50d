#include "viewer/charts/plot.hpp"

#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QRegularExpression>
#include <algorithm>
#include <functional>

#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {
namespace {

// The shortest bar is then still about as tall as a line of text.
constexpr double widest_ratio_of_bars = 30;

// At most 7, a round step apart.
std::vector<double> even_ticks(double low, double high) {
  const double step = round_step((high - low) / 6);
  std::vector<double> ticks;
  for (int i = 0; (std::ceil(low / step) + i) * step <= high; ++i) {
    ticks.push_back((std::ceil(low / step) + i) * step);
  }
  return ticks;
}

ValueAxis logarithmic_axis(double least, double most, double headroom = 0.05) {
  const double span = std::max(std::log10(most / least), 0.03);
  const double low = std::log10(least * most) / 2 - 0.56 * span;
  const double high = low + 1.06 * span / (1 - headroom);
  if (high - low < 0.7) {  // too short to hold two of 1, 2 and 5, and nearly linear
    return {true, {low, high}, even_ticks(std::pow(10, low), std::pow(10, high))};
  }
  // A long axis has only powers of ten.
  const double least_ratio = high - low < 3 ? 1.5 : 9 * std::pow(10, std::floor((high - low) / 12));
  std::vector ticks{high - low < 3 ? round_step(std::pow(10, low)) : std::pow(10, std::ceil(low))};
  while (std::log10(round_step(least_ratio * ticks.back())) <= high) {
    ticks.push_back(round_step(least_ratio * ticks.back()));
  }
  return {true, {low, high}, ticks};
}

// The chart's series are already in it.
void add_axis(QChart& plot, Qt::Alignment side, const ValueAxis& values, std::string_view title,
              const std::function<std::string(double)>& label, double em) {
  static const QRegularExpression zeros(R"(\.0+\b)");  // as in "1.00 ms"
  auto* const axis = new QCategoryAxis;
  axis->setStartValue(values.range.low - 1);
  for (const double tick : values.ticks) {
    axis->append(qt(label(tick)).remove(zeros), values.place(tick));
  }
  axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  axis->setTruncateLabels(false);
  axis->setLabelsFont(font_of({0.9 * em}));
  axis->setLabelsColor(colours::faint_ink);
  axis->setTitleText(qt(title) + (values.is_logarithmic ? " (log scale)" : ""));
  axis->setTitleFont(axis->labelsFont());
  axis->setTitleBrush(axis->labelsColor());
  axis->setGridLineColor(colours::rule);
  axis->setLinePenColor(colours::faint_ink);
  axis->setLineVisible(side == Qt::AlignBottom);
  plot.addAxis(axis, side);
  for (QAbstractSeries* const series : plot.series()) {
    series->attachAxis(axis);
  }
  axis->setRange(values.range.low, values.range.high);
}

// These three add the series, if there are any, and the horizontal axis.
ValueAxis add_groups(QChart& plot, const Chart& chart, const ValueAxis& y, double em) {
  ValueAxis x{false, {-0.5, static_cast<double>(chart.categories.size()) - 0.5}};
  auto* const bars = new QBarSeries;
  bars->setBarWidth(group_width);
  bars->setVisible(!y.is_logarithmic);
  for (const Series& series : chart.series) {
    auto* const set = new QBarSet({});
    for (const Datum& datum : series.data) {
      set->append(datum.value.value_or(0));
    }
    set->setBrush(QColor(chart.shade(series.colour, series.run)));
    set->setPen(QColor(series.colour));
    bars->append(set);
  }
  plot.addSeries(bars);
  for (std::size_t i = 0; i <= chart.categories.size(); ++i) {
    x.ticks.push_back(static_cast<double>(i) - 0.5);
  }
  // Blank labels keep room for the groups' names. Qt drops a label that repeats another.
  const auto blank = [](double tick) { return std::string(std::lround(tick + 1.5), ' '); };
  add_axis(plot, Qt::AlignBottom, x, "", blank, em);
  return x;
}

ValueAxis add_lines(QChart& plot, const Chart& chart, const ValueAxis& y, double em) {
  const std::vector<Category>& sizes = chart.categories;
  ValueAxis x = logarithmic_axis(sizes.front().cells, sizes.back().cells);
  x.ticks.resize(sizes.size());
  std::ranges::transform(sizes, x.ticks.begin(), &Category::cells);
  for (const Series& series : chart.series) {
    const bool is_last = series.run + 1 == chart.runs.size();
    for (std::size_t i = 1; i < sizes.size(); ++i) {
      if (series.data[i - 1].value && series.data[i].value) {  // a gap stays a gap
        auto* const line = new QLineSeries;
        line->append(x.place(sizes[i - 1].cells), y.place(*series.data[i - 1].value));
        line->append(x.place(sizes[i].cells), y.place(*series.data[i].value));
        line->setPen({QColor(series.colour), em / (is_last ? 6 : 9),
                      is_last ? Qt::SolidLine : Qt::DashLine});
        plot.addSeries(line);
      }
    }
  }
  const auto label = [&](double n) { return std::ranges::find(sizes, n, &Category::cells)->label; };
  add_axis(plot, Qt::AlignBottom, x, "cells in the maze", label, em);
  return x;
}

ValueAxis add_lengths(QChart& plot, const Chart& chart, const ValueAxis& /*y*/, double em) {
  Range moves{HUGE_VAL, 1};
  for (const Series& series : chart.series) {
    for (const Datum& datum : series.data) {
      for (const ProblemTime& each : datum.problems) {
        moves = {std::min(moves.low, each.moves), std::max(moves.high, each.moves)};
      }
    }
  }
  ValueAxis x = logarithmic_axis(std::min(moves.low, moves.high), moves.high);
  add_axis(plot, Qt::AlignBottom, x, "moves in its path", three_figures, em);
  return x;
}

}  // namespace

ValueAxis axis_of(const Chart& chart, double headroom) {
  const bool has_whiskers = !info_of(chart.choice.measure).whiskers.empty();
  std::vector<double> values;
  for (const Series& series : chart.series) {
    for (const Datum& datum : series.data) {
      if (datum.range && (has_whiskers || !datum.problems.empty())) {
        values.insert(values.end(), {datum.range->low, datum.range->high});
      }
      values.push_back(datum.value.value_or(0));
    }
  }
  std::erase_if(values,
                [](double value) { return std::isnan(value) || value < 1e-100 || value > 1e100; });
  if (values.empty()) {
    return {};
  }
  const auto [least, most] = std::ranges::minmax(values);
  if (chart.choice.draws(ChartKind::groups) && most <= widest_ratio_of_bars * least) {
    return {false, {0, most / (1 - headroom)}, even_ticks(0, most / (1 - headroom))};
  }
  return logarithmic_axis(least, most, headroom);
}

Plot draw_plot(QPainter& painter, const Chart& chart, const Box& box, double headroom, double em) {
  QGraphicsScene scene;
  auto* const plot = new QChart;
  scene.addItem(plot);
  const ValueAxis y = axis_of(chart, headroom);
  const auto by_kind = chart.choice.kind == ChartKind::groups ? add_groups : add_lines;
  const ValueAxis x =
      (chart.choice.measure == Measure::by_length ? add_lengths : by_kind)(*plot, chart, y, em);
  const MeasureInfo& measure = info_of(chart.choice.measure);
  add_axis(*plot, Qt::AlignLeft, y, measure.axis, measure.text, em);
  plot->legend()->hide();
  plot->setBackgroundVisible(false);
  plot->setMargins({});
  plot->layout()->setContentsMargins(0, 0, 0, 0);
  plot->setGeometry(qt(box));
  plot->layout()->activate();
  scene.render(&painter, qt(box.grown(2 * em)), qt(box.grown(2 * em)));  // labels may jut out
  const QRectF area = plot->plotArea();
  return {x, y, {box.x + area.x(), box.y + area.y(), area.width(), area.height()}};
}

}  // namespace mazebench::viewer
