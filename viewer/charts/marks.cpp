#include "viewer/charts/marks.hpp"

#include <QPainter>
#include <algorithm>
#include <functional>

#include "viewer/charts/plot.hpp"
#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {
namespace {

QColor outline_of(const Chart& chart, const Series& series) {
  return {solver_colour(series.solver, chart.solvers)};
}

QColor fill_of(const Chart& chart, const Series& series) {
  return {shade(solver_colour(series.solver, chart.solvers), series.run, chart.runs.size())};
}

QRectF square_around(QPointF centre, double side) {
  return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

// Reads upwards. Left alignment is at the bottom of the box.
void draw_upright(QPainter& painter, const QRectF& box, std::string_view text, Type type,
                  TextAlign alignment) {
  painter.save();
  painter.translate(box.bottomLeft());
  painter.rotate(-90);
  draw_line(painter, {0, 0, box.height(), box.width()}, text, type, alignment);
  painter.restore();
}

// Draws the title and the ticks of the vertical axis, and gives the plot the rest of the box.
Plot begin_plot(QPainter& painter, const Chart& chart, double headroom, const QRectF& box,
                double em) {
  const ValueAxis axis = axis_of(chart, headroom);
  const MeasureInfo& measure = info_of(chart.choice.measure);
  const Type type{0.9 * em, colours::faint_ink};
  double widest = 0;
  for (const double tick : axis.ticks) {
    widest = std::max(widest, type.width(tick_text(measure.unit, tick)));
  }
  Plot plot{box.adjusted(widest + 2.2 * em, 0, 0, 0), {}, axis};
  draw_upright(painter, {box.left(), box.top(), 1.2 * em, box.height()},
               std::string(measure.axis) + (axis.is_logarithmic ? " (log scale)" : ""), type,
               TextAlign::centre);
  for (const double tick : axis.ticks) {
    const QPointF at = plot.pixel(0, tick);
    draw_line(painter, {at.x() - widest - 0.5 * em - 1, at.y() - em, widest + 1, 2 * em},
              tick_text(measure.unit, tick), type, TextAlign::right);
  }
  return plot;
}

// A logarithmic axis under the plot. A label that would touch the one before it is left out.
void draw_horizontal_axis(QPainter& painter, const Plot& plot, const auto& text_of,
                          const std::string& title, double em) {
  const Type type{0.9 * em};
  double free_from = 0;
  for (const double tick : plot.x.ticks) {
    const std::string text = text_of(tick);
    const double width = type.width(text) + 0.5 * em;
    const QRectF label(plot.pixel_x(tick) - width / 2, plot.area.bottom(), width, 1.8 * em);
    if (label.left() >= free_from) {
      draw_line(painter, label, text, type, TextAlign::centre);
      free_from = label.right();
    }
  }
  draw_line(painter, {plot.area.left(), plot.area.bottom() + 1.6 * em, plot.area.width(), 1.2 * em},
            title + " (log scale)", {0.9 * em, colours::faint_ink}, TextAlign::centre);
}

void draw_dot(QPainter& painter, const Chart& chart, const Series& series, QPointF at,
              double radius) {
  painter.setPen(QPen(outline_of(chart, series), 1.5));
  painter.setBrush(fill_of(chart, series));
  painter.drawEllipse(at, radius, radius);
}

// Returns its top, or the place of the value where there is no whisker.
QPointF draw_whisker(QPainter& painter, const Chart& chart, const Plot& plot, double x,
                     const Datum& datum, double em) {
  if (!datum.range || info_of(chart.choice.measure).whiskers.empty()) {
    return plot.pixel(x, *datum.value);
  }
  const QPointF low = plot.pixel(x, datum.range->low);
  const QPointF high = plot.pixel(x, datum.range->high);
  const QPointF cap(0.22 * em, 0);
  painter.setPen(QPen(QColor(colours::ink), 1.2));
  painter.drawLines(QList<QLineF>{{low, high}, {low - cap, low + cap}, {high - cap, high + cap}});
  return high;
}

// A short bar would look like the winner, so a missing one is a whole column that says why.
void draw_absence(QPainter& painter, const QRectF& column, const Datum& datum, double em) {
  const Colour ink = datum.failed ? colours::alarm : colours::faint_ink;
  painter.setPen(QPen(QColor(ink), 1, Qt::DotLine));
  painter.setBrush(QColor(mixed(colours::paper, ink, datum.failed ? 0.14 : 0.06)));
  painter.drawRect(column.adjusted(1.5, 0, -1.5, 0));
  draw_upright(painter, column, datum.label == "0" ? "zero" : datum.label,
               {std::min(0.9 * em, column.width()), ink, datum.failed}, TextAlign::centre);
}

// Spread evenly from the fastest to the slowest, where there are too many to draw.
std::vector<ProblemTime> thinned(const std::vector<ProblemTime>& problems) {
  std::vector<ProblemTime> kept(std::min<std::size_t>(problems.size(), 200));
  for (std::size_t i = 0; i < kept.size(); ++i) {
    kept[i] = problems[i * (problems.size() - 1) / std::max<std::size_t>(kept.size() - 1, 1)];
  }
  return kept;
}

void draw_problems(QPainter& painter, const Plot& plot, Range across, const Datum& datum,
                   double em) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0, 0, 0, 110));
  for (const ProblemTime& each : thinned(datum.problems)) {
    const double sideways = 0.2 + 0.06 * static_cast<double>(each.problem * 7 % 11);
    painter.drawEllipse(plot.pixel(std::lerp(across.low, across.high, sideways), each.time_ns),
                        0.13 * em, 0.13 * em);
  }
}

// The legend explains the star.
std::string label_of(const Datum& datum) {
  return datum.cost_ratio > 1 ? datum.label + "*" : datum.label;
}

std::string line_name(const Series& series) {
  return series.solver + (series.exponent ? fmt::format("  k = {:.2f}", *series.exponent) : "");
}

// Names each line at its right end, moving the names apart where lines end together.
void name_lines(QPainter& painter, const Chart& chart, const Plot& plot,
                std::vector<std::pair<double, const Series*>> ends, Type type) {
  std::ranges::sort(ends);
  const double pitch = 1.3 * type.size;
  QPointF at(plot.area.right() + 0.8 * type.size, plot.area.top() - pitch);
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const double lowest = plot.area.bottom() - pitch * static_cast<double>(ends.size() - i - 1);
    at.setY(std::min(std::max(ends[i].first, at.y() + pitch), lowest));
    draw_dot(painter, chart, *ends[i].second, at, 0.3 * type.size);
    draw_line(painter, {at.x() + 0.6 * type.size, at.y() - pitch, 17 * type.size, 2 * pitch},
              line_name(*ends[i].second), type);
  }
}

}  // namespace

Colour shade(Colour colour, std::size_t run, std::size_t runs) {
  const auto older = static_cast<double>(runs - 1 - run);
  return mixed(colour, colours::paper, 0.8 * older / std::max(static_cast<double>(runs) - 1, 1.0));
}

std::vector<DatumArea> paint_groups(QPainter& painter, const Chart& chart, QRectF box, double em) {
  const auto groups = static_cast<double>(chart.categories.size());
  const double share = Plot::group_width / static_cast<double>(chart.series.size());
  const double rough_width = (box.width() - 7 * em) / groups * share;
  const Type type{std::min(0.8 * em, rough_width)};
  const bool are_labels_level = std::ranges::all_of(chart.series, [&](const Series& series) {
    return std::ranges::all_of(series.data, [&](const Datum& datum) {
      return !datum.value || type.width(label_of(datum)) <= rough_width;
    });
  });
  const double label_room = (are_labels_level ? 1.6 : 5) * type.size;

  box.setBottom(box.bottom() - 2 * em);
  const double headroom = std::min(0.5, (label_room + em / 2) / box.height());
  Plot plot = begin_plot(painter, chart, headroom, box, em);
  const bool has_dots = plot.y.is_logarithmic;
  plot.x.range = {-0.5, groups - 0.5};
  for (std::size_t i = 1; i < chart.categories.size() && has_dots; ++i) {
    plot.x.ticks.push_back(static_cast<double>(i) - 0.5);
  }
  for (std::size_t s = 0; s < chart.series.size() && !has_dots; ++s) {
    const Series& series = chart.series[s];
    plot.bars.push_back({fill_of(chart, series), QPen(outline_of(chart, series), 1)});
    for (const Datum& datum : series.data) {
      plot.bars.back().heights.append(datum.value.value_or(0));
    }
  }
  draw_plot(painter, plot);

  std::vector<DatumArea> areas;
  for (std::size_t i = 0; i < chart.categories.size(); ++i) {
    const auto centre = static_cast<double>(i);
    const QRectF name(plot.pixel_x(centre - 0.48), plot.area.bottom(),
                      0.96 * plot.area.width() / groups, 2 * em);
    draw_line(painter, name, chart.categories[i].label, {em}, TextAlign::centre);
    for (std::size_t s = 0; s < chart.series.size(); ++s) {
      const Datum& datum = chart.series[s].data[i];
      const double left = centre - Plot::group_width / 2 + static_cast<double>(s) * share;
      const QRectF column(plot.pixel_x(left), plot.area.top(), share * plot.area.width() / groups,
                          plot.area.height());
      areas.push_back({column, s, i});
      if (!datum.value) {
        draw_absence(painter, column, datum, em);
        continue;
      }
      const QPointF at = plot.pixel(left + share / 2, *datum.value);
      const double radius = has_dots ? std::min(0.4 * em, column.width() / 2) : 0;
      draw_problems(painter, plot, {left, left + share}, datum, em);
      const QPointF top = draw_whisker(painter, chart, plot, left + share / 2, datum, em);
      if (has_dots) {
        draw_dot(painter, chart, chart.series[s], at, radius);
      }
      const QRectF label(column.left(), std::min(top.y(), at.y() - radius) - label_room,
                         column.width(), label_room - 0.3 * type.size);
      if (are_labels_level) {
        draw_line(painter, label.adjusted(-2, 0, 2, 0), label_of(datum), type, TextAlign::centre);
      } else {
        draw_upright(painter, label, label_of(datum), type, TextAlign::left);
      }
    }
  }
  painter.setPen(QPen(QColor(colours::faint_ink), 1));
  painter.drawLine(plot.area.bottomLeft(), plot.area.bottomRight());
  return areas;
}

std::vector<DatumArea> paint_lines(QPainter& painter, const Chart& chart, QRectF box, double em) {
  const Type type{0.9 * em};
  double widest = 0;
  for (const Series& series : chart.series) {
    widest = std::clamp(type.width(line_name(series)), widest, 17 * type.size);
  }
  box.adjust(0, 0, -widest - 1.5 * em, -3 * em);
  Plot plot = begin_plot(painter, chart, 0.05, box, em);
  const std::vector<Category>& sizes = chart.categories;
  plot.x = logarithmic_axis(sizes.front().cells, sizes.back().cells);
  plot.x.ticks.resize(sizes.size());
  std::ranges::transform(sizes, plot.x.ticks.begin(), &Category::cells);
  const auto label = [&](double n) { return std::ranges::find(sizes, n, &Category::cells)->label; };
  draw_horizontal_axis(painter, plot, label, "cells in the maze", em);

  std::vector<DatumArea> areas;
  std::vector<std::pair<double, const Series*>> ends;
  for (std::size_t s = 0; s < chart.series.size(); ++s) {
    const Series& series = chart.series[s];
    const bool is_last = series.run + 1 == chart.runs.size();
    const Plot::Polyline empty{QPen(outline_of(chart, series), em / (is_last ? 6 : 9),
                                    is_last ? Qt::SolidLine : Qt::DashLine)};
    plot.lines.push_back(empty);
    for (std::size_t i = 0; i < series.data.size(); ++i) {
      if (const std::optional<double> value = series.data[i].value) {
        plot.lines.back().points.append({plot.x.place(sizes[i].cells), plot.y.place(*value)});
        areas.push_back({square_around(plot.pixel(sizes[i].cells, *value), em), s, i});
      } else {
        plot.lines.push_back(empty);  // a gap stays a gap
      }
    }
    if (!areas.empty() && areas.back().series == s) {
      ends.emplace_back(areas.back().box.center().y(), &series);
    }
  }
  draw_plot(painter, plot);
  for (const DatumArea& area : areas) {
    const Series& series = chart.series[area.series];
    draw_whisker(painter, chart, plot, sizes[area.category].cells, series.data[area.category], em);
    draw_dot(painter, chart, series, area.box.center(), 0.3 * em);
  }
  name_lines(painter, chart, plot, ends, type);
  return areas;
}

std::vector<DatumArea> paint_scatter(QPainter& painter, const Chart& chart, QRectF box, double em) {
  std::vector<DatumArea> areas;
  for (std::size_t s = 0; s < chart.series.size(); ++s) {
    for (std::size_t i = 0; i < chart.categories.size(); ++i) {
      for (const ProblemTime& problem : thinned(chart.series[s].data[i].problems)) {
        areas.push_back({{}, s, i, problem});
      }
    }
  }
  if (areas.empty()) {
    return {};
  }
  Plot plot = begin_plot(painter, chart, 0.05, box.adjusted(0, 0, -em, -3 * em), em);
  const auto moves = [](const DatumArea& area) { return area.problem->moves; };
  const auto [shortest, longest] = std::ranges::minmax(areas, {}, moves);
  plot.x = logarithmic_axis(moves(shortest), moves(longest));
  draw_horizontal_axis(painter, plot, std::bind_front(tick_text, ValueUnit::cells),
                       "moves in its path", em);
  draw_plot(painter, plot);

  painter.setPen(Qt::NoPen);
  for (DatumArea& area : areas) {
    QColor colour = fill_of(chart, chart.series[area.series]);
    colour.setAlpha(170);
    if (painter.brush() != colour) {  // each change costs a group in an SVG file
      painter.setBrush(colour);
    }
    const QPointF at = plot.pixel(moves(area), area.problem->time_ns);
    painter.drawEllipse(at, 0.22 * em, 0.22 * em);
    area.box = square_around(at, em);
  }
  return areas;
}

}  // namespace mazebench::viewer
