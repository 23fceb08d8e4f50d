#include "viewer/charts/marks.hpp"

#include <QPainter>
#include <algorithm>

#include "harness/text/numbers.hpp"
#include "viewer/charts/plot.hpp"
#include "viewer/charts/scale.hpp"
#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {
namespace {

QColor colour_of(const Chart& chart, const Series& series) {
  return {solver_colour(series.solver, chart.solvers)};
}

// Reads upwards. Left alignment is at the bottom of the box.
void draw_upright(QPainter& painter, const QRectF& box, std::string_view text, Type type,
                  Align alignment) {
  painter.save();
  painter.translate(box.bottomLeft());
  painter.rotate(-90);
  draw_line(painter, {0, 0, box.height(), box.width()}, text, type, alignment);
  painter.restore();
}

// Draws the title and the ticks of the vertical axis, and gives the plot the rest of the box.
Plot begin_plot(QPainter& painter, const Chart& chart, const Scale& scale, const QRectF& box,
                double em) {
  const Type type{0.9 * em, colours::faint_ink};
  double widest = 0;
  for (const double tick : scale.ticks) {
    widest = std::max(widest, type.width(tick_text(about(chart.question.measure).unit, tick)));
  }
  Plot plot{box.adjusted(widest + 2.2 * em, 0, 0, 0), {0, 1}, scale.range};
  draw_upright(painter, {box.left(), box.top(), 1.2 * em, box.height()}, chart.axis_title, type,
               Align::centre);
  for (const double tick : scale.ticks) {
    plot.grid_y.push_back(scale.height(tick));
    const QPointF at = plot.pixel(0, scale.height(tick));
    draw_line(painter, {at.x() - widest - 0.5 * em - 1, at.y() - em, widest + 1, 2 * em},
              tick_text(about(chart.question.measure).unit, tick), type, Align::right);
  }
  return plot;
}

void draw_whisker(QPainter& painter, const Plot& plot, const Scale& scale, double x, Range spread,
                  double half_width) {
  const QPointF low = plot.pixel(x, scale.height(spread.low));
  const QPointF high = plot.pixel(x, scale.height(spread.high));
  const QPointF cap(half_width, 0);
  painter.setPen(QPen(QColor(colours::ink), 1.2));
  painter.drawLines(QList<QLineF>{{low, high}, {low - cap, low + cap}, {high - cap, high + cap}});
}

// A short bar would look like the winner, so a missing one is a whole column that says why.
void draw_absence(QPainter& painter, const QRectF& column, const Datum& datum, double em) {
  const Colour ink = datum.failed ? colours::alarm : colours::faint_ink;
  QColor tint(ink);
  tint.setAlpha(datum.failed ? 36 : 16);
  painter.setPen(QPen(QColor(ink), 1, Qt::DotLine));
  painter.setBrush(tint);
  painter.drawRect(column.adjusted(1.5, 0, -1.5, 0));
  draw_upright(painter, column, datum.label == "0" ? "zero" : datum.label,
               {std::min(0.9 * em, column.width()), ink, datum.failed}, Align::centre);
}

// Drawn line by line, since a pattern does not survive in every kind of file.
void draw_stripes(QPainter& painter, const QRectF& bar, double em) {
  const double rise = std::min(bar.width() / 2, em);
  QList<QLineF> lines;
  for (int i = 0; (i + 0.5) * 0.6 * em + rise < bar.height(); ++i) {
    const double y = bar.bottom() - (i + 0.5) * 0.6 * em;
    lines.append({bar.left() + 1, y, bar.right() - 1, y - rise});
  }
  painter.setPen(QPen(QColor(colours::paper), em / 7, Qt::SolidLine, Qt::FlatCap));
  painter.drawLines(lines);
}

// Spread evenly from the fastest to the slowest, where there are too many to draw.
std::vector<Sample> thinned(const std::vector<Sample>& samples) {
  constexpr std::size_t most = 200;
  const std::size_t count = std::min(samples.size(), most);
  std::vector<Sample> kept;
  kept.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    kept.push_back(samples[i * (samples.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
  }
  return kept;
}

// What a bar carries: stripes for dearer paths, a dot for each problem, and a whisker.
void adorn_bar(QPainter& painter, const Plot& plot, const Scale& scale, Range across,
               const Datum& datum, double em) {
  const QRectF bar =
      QRectF(plot.pixel(across.low, scale.height(*datum.value)), plot.pixel(across.high, 0))
          .normalized();
  if (datum.dearer > 1) {
    draw_stripes(painter, bar, em);
  }
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0, 0, 0, 130));
  for (const Sample& sample : thinned(datum.samples)) {
    const double sideways = 0.2 + 0.06 * static_cast<double>(sample.problem * 7 % 11);
    painter.drawEllipse(
        plot.pixel(std::lerp(across.low, across.high, sideways), scale.height(sample.time_ns)),
        0.13 * em, 0.13 * em);
  }
  if (datum.spread) {
    draw_whisker(painter, plot, scale, (across.low + across.high) / 2, *datum.spread,
                 bar.width() / 6);
  }
}

void draw_foot_title(QPainter& painter, const Plot& plot, double below, std::string_view text,
                     double em) {
  draw_line(painter, {plot.area.left(), plot.area.bottom() + below, plot.area.width(), 1.2 * em},
            text, {0.9 * em, colours::faint_ink}, Align::centre);
}

bool labels_fit(const Chart& chart, double width, Type type) {
  return std::ranges::all_of(chart.series, [&](const Series& series) {
    return std::ranges::all_of(series.data, [&](const Datum& datum) {
      return !datum.value || type.width(datum.label) <= width;
    });
  });
}

std::string line_name(const Series& series) {
  return series.exponent ? fmt::format("{}  k = {:.2f}", series.solver, *series.exponent)
                         : series.solver;
}

// Names each line at its right end, moving the names apart where lines end together.
void name_lines(QPainter& painter, const Chart& chart, const Plot& plot,
                std::vector<std::pair<double, const Series*>> ends, Type type) {
  std::ranges::sort(ends);
  const double pitch = 1.3 * type.size;
  double floor = plot.area.top() - pitch;
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const auto [y, series] = ends[i];
    const double ceiling = plot.area.bottom() - pitch * static_cast<double>(ends.size() - i - 1);
    floor = std::min(std::max(y, floor + pitch), ceiling);
    const QPointF dot(plot.area.right() + 0.8 * type.size, floor);
    painter.setPen(QPen(colour_of(chart, *series), 1.5));
    painter.setBrush(shade(colour_of(chart, *series), series->run, chart.runs.size()));
    painter.drawEllipse(dot, 0.3 * type.size, 0.3 * type.size);
    draw_line(painter, {dot.x() + 0.6 * type.size, floor - pitch, 17 * type.size, 2 * pitch},
              line_name(*series), type);
  }
}

}  // namespace

QColor shade(QColor colour, std::size_t run, std::size_t runs) {
  const float white =
      run + 1 == runs ? 0 : 0.8F * (1 - static_cast<float>(run) / static_cast<float>(runs - 1));
  return QColor::fromRgbF(std::lerp(colour.redF(), 1.0F, white),
                          std::lerp(colour.greenF(), 1.0F, white),
                          std::lerp(colour.blueF(), 1.0F, white));
}

std::vector<Spot> paint_bars(QPainter& painter, const Chart& chart, const QRectF& box, double em) {
  const auto groups = static_cast<double>(chart.places.size());
  const double share = Plot::group_width / static_cast<double>(chart.series.size());
  const double rough_width = (box.width() - 7 * em) / groups * share;
  const Type type{std::min(0.8 * em, rough_width)};
  const bool is_level = labels_fit(chart, rough_width, type);
  const double label_room = (is_level ? 1.6 : 5) * type.size;

  const QRectF frame = box.adjusted(0, 0, 0, -2 * em);
  const Scale scale = scale_of(chart, std::min(0.5, label_room / frame.height()));
  Plot plot = begin_plot(painter, chart, scale, frame, em);
  plot.x = {-0.5, groups - 0.5};
  for (const Series& series : chart.series) {
    const QColor colour = colour_of(chart, series);
    Plot::Bars bars{shade(colour, series.run, chart.runs.size()), QPen(colour, 1)};
    for (const Datum& datum : series.data) {
      bars.heights.append(datum.value ? scale.height(*datum.value) : 0);
    }
    plot.bars.push_back(bars);
  }
  draw_plot(painter, plot);

  std::vector<Spot> spots;
  for (std::size_t place = 0; place < chart.places.size(); ++place) {
    const auto centre = static_cast<double>(place);
    draw_line(
        painter,
        {plot.pixel(centre - 0.48, plot.y.low), QSizeF(0.96 * plot.area.width() / groups, 2 * em)},
        chart.places[place].label, {em}, Align::centre);
    for (std::size_t s = 0; s < chart.series.size(); ++s) {
      const Datum& datum = chart.series[s].data[place];
      const double left = centre - Plot::group_width / 2 + static_cast<double>(s) * share;
      QRectF column(plot.pixel(left, plot.y.high), plot.pixel(left + share, plot.y.low));
      if (!datum.value) {
        draw_absence(painter, column, datum, em);
        spots.push_back({column, s, place});
        continue;
      }
      adorn_bar(painter, plot, scale, {left, left + share}, datum, em);
      const double top =
          std::max(scale.height(datum.spread ? datum.spread->high : *datum.value), 0.0);
      column.setTop(plot.pixel(left, top).y() - label_room);
      const QRectF label(column.topLeft(), QSizeF(column.width(), label_room - 0.3 * type.size));
      if (is_level) {
        draw_line(painter, label.adjusted(-2, 0, 2, 0), datum.label, type, Align::centre);
      } else {
        draw_upright(painter, label, datum.label, type, Align::left);
      }
      spots.push_back({column, s, place});
    }
  }
  painter.setPen(QPen(QColor(colours::faint_ink), 1));
  painter.drawLine(plot.pixel(plot.x.low, 0), plot.pixel(plot.x.high, 0));
  return spots;
}

std::vector<Spot> paint_lines(QPainter& painter, const Chart& chart, const QRectF& box, double em) {
  const Type type{0.9 * em};
  double widest = 0;
  for (const Series& series : chart.series) {
    widest = std::clamp(type.width(line_name(series)), widest, 17 * type.size);
  }
  const Scale scale = scale_of(chart, 0.05);
  Plot plot =
      begin_plot(painter, chart, scale, box.adjusted(0, 0, -widest - 1.5 * em, -4.2 * em), em);
  const auto x_of = [&](std::size_t place) { return std::log10(chart.places[place].cells); };
  const double pad = std::max(0.07 * (x_of(chart.places.size() - 1) - x_of(0)), 0.05);
  plot.x = {x_of(0) - pad, x_of(chart.places.size() - 1) + pad};

  double free_from = 0;
  for (std::size_t place = 0; place < chart.places.size(); ++place) {
    plot.grid_x.push_back(x_of(place));
    const std::string size = chart.places[place].label;
    const std::string cells = harness::grouped(std::llround(chart.places[place].cells));
    const double width = type.width(size) + em;
    const QRectF label(plot.pixel(x_of(place), plot.y.low) + QPointF(-width / 2, 0.3 * em),
                       QSizeF(width, 1.2 * em));
    if (label.left() >= free_from) {
      draw_line(painter, label, cells, type, Align::centre);
      draw_line(painter, label.translated(0, 1.2 * em), size, {0.8 * em, colours::faint_ink},
                Align::centre);
      free_from = label.right();
    }
  }
  draw_foot_title(painter, plot, 2.8 * em, "cells in the maze (log scale)", em);

  for (const Series& series : chart.series) {
    const bool is_last = series.run + 1 == chart.runs.size();
    const Plot::Line empty{QPen(colour_of(chart, series), em / (is_last ? 6 : 9),
                                is_last ? Qt::SolidLine : Qt::DashLine)};
    plot.lines.push_back(empty);
    for (std::size_t place = 0; place < series.data.size(); ++place) {
      if (const std::optional<double> value = series.data[place].value) {
        plot.lines.back().points.append({x_of(place), scale.height(*value)});
      } else {
        plot.lines.push_back(empty);  // a gap stays a gap
      }
    }
  }
  draw_plot(painter, plot);

  std::vector<Spot> spots;
  std::vector<std::pair<double, const Series*>> ends;
  for (std::size_t s = 0; s < chart.series.size(); ++s) {
    const Series& series = chart.series[s];
    std::optional<double> end;
    for (std::size_t place = 0; place < series.data.size(); ++place) {
      const Datum& datum = series.data[place];
      if (!datum.value) {
        continue;
      }
      const QPointF at = plot.pixel(x_of(place), scale.height(*datum.value));
      painter.setPen(QPen(colour_of(chart, series), 1.5));
      painter.setBrush(shade(colour_of(chart, series), series.run, chart.runs.size()));
      painter.drawEllipse(at, 0.3 * em, 0.3 * em);
      if (datum.spread) {
        draw_whisker(painter, plot, scale, x_of(place), *datum.spread, 0.2 * em);
      }
      spots.push_back({QRectF(at - QPointF(em, em) / 2, QSizeF(em, em)), s, place});
      end = at.y();
    }
    if (end) {
      ends.emplace_back(*end, &series);
    }
  }
  name_lines(painter, chart, plot, ends, type);
  return spots;
}

std::vector<Spot> paint_dots(QPainter& painter, const Chart& chart, const QRectF& box, double em) {
  std::vector<Spot> spots;
  for (std::size_t s = 0; s < chart.series.size(); ++s) {
    for (std::size_t place = 0; place < chart.places.size(); ++place) {
      for (const Sample& sample : thinned(chart.series[s].data[place].samples)) {
        spots.push_back({{}, s, place, sample});
      }
    }
  }
  if (spots.empty()) {
    return {};
  }
  const Scale scale = scale_of(chart, 0.05);
  Plot plot = begin_plot(painter, chart, scale, box.adjusted(0, 0, -em, -3 * em), em);
  const auto x_of = [](const Spot& spot) { return std::log10(spot.sample->moves); };
  const auto [shortest, longest] = std::ranges::minmax(spots, {}, x_of);
  const double pad = std::max(0.04 * (x_of(longest) - x_of(shortest)), 0.05);
  plot.x = {x_of(shortest) - pad, x_of(longest) + pad};
  double free_from = 0;
  for (const double tick : ticks_within(plot.x)) {
    plot.grid_x.push_back(std::log10(tick));
    const Type type{0.9 * em};
    const std::string text = tick_text(Unit::cells, tick);
    const double width = type.width(text) + 0.5 * em;
    const QRectF label(plot.pixel(std::log10(tick), plot.y.low) + QPointF(-width / 2, 0.3 * em),
                       QSizeF(width, 1.2 * em));
    if (label.left() >= free_from) {
      draw_line(painter, label, text, type, Align::centre);
      free_from = label.right();
    }
  }
  draw_foot_title(painter, plot, 1.6 * em, "moves in its path (log scale)", em);
  draw_plot(painter, plot);

  painter.setPen(Qt::NoPen);
  for (Spot& spot : spots) {
    const Series& series = chart.series[spot.series];
    QColor colour = shade(colour_of(chart, series), series.run, chart.runs.size());
    colour.setAlpha(170);
    if (painter.brush() != colour) {  // each change costs a group in an SVG file
      painter.setBrush(colour);
    }
    const QPointF at = plot.pixel(x_of(spot), scale.height(spot.sample->time_ns));
    painter.drawEllipse(at, 0.22 * em, 0.22 * em);
    spot.box = QRectF(at - QPointF(em, em) / 2, QSizeF(em, em));
  }
  return spots;
}

}  // namespace mazebench::viewer
