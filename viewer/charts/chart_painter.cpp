#include "viewer/charts/chart_painter.hpp"

#include <algorithm>
#include <array>

#include "harness/text/numbers.hpp"
#include "viewer/charts/plot.hpp"
#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {
namespace {

// The legend explains the star.
std::string label_of(const Datum& datum) {
  return datum.cost_ratio > 1 ? datum.label + "*" : datum.label;
}

std::string line_name(const Series& series) {
  return series.solver + (series.exponent ? fmt::format("  k = {:.2f}", *series.exponent) : "");
}

Box square_around(Position centre, double side) {
  return Box{centre.x, centre.y}.grown(side / 2);
}

// The plot, and what Qt Charts cannot draw on it: whiskers, labels and missing values.
struct Marks {
  QPainter& painter;
  const Chart& chart;
  double em;
  std::vector<ChartArea>& areas;
  QtCanvas canvas{painter};
  Plot plot{};

  // Reads upwards. Left alignment is at the bottom of the box.
  void upright(const Box& box, std::string_view text, Type type, TextAlign align) {
    painter.save();
    painter.translate(box.x, box.bottom());
    painter.rotate(-90);
    draw_line(canvas, {0, 0, box.height, box.width}, text, type, align);
    painter.restore();
  }

  void dot(Position at, double radius, Colour fill, Colour outline = 0) {
    painter.setPen(outline == 0 ? QPen(Qt::NoPen) : QPen(QColor(outline), 1.5));
    if (painter.brush() != QColor::fromRgba(fill)) {  // each change costs a group in an SVG file
      painter.setBrush(QColor::fromRgba(fill));
    }
    painter.drawEllipse(qt(square_around(at, 2 * radius)));
  }

  // Its whisker, and a dot unless the radius is 0. Returns the top of both.
  double value(const Series& series, const Datum& datum, double x, double radius) {
    double top = plot.pixel_y(*datum.value);
    if (datum.range && !info_of(chart.choice.measure).whiskers.empty()) {
      const Position low{x, plot.pixel_y(datum.range->low)};
      const Position high{x, plot.pixel_y(datum.range->high)};
      const Position cap{0.22 * em, 0};
      canvas.lines(std::array{low, high, low - cap, low + cap, high - cap, high + cap},
                   colours::ink, 1.2, LineStyle::square);
      top = high.y;
    }
    const Position at{x, plot.pixel_y(*datum.value)};
    if (radius > 0) {
      dot(at, radius, chart.shade(series.colour, series.run), series.colour);
    }
    return std::min(top, at.y - radius);
  }

  ChartArea& add_area(const Box& box, const Series& series, std::size_t i) {
    const Datum& datum = series.data[i];
    return areas.emplace_back(ChartArea{
        box, series.solver, series.run, chart.categories[i].workload, datum.details,
        datum.problems.empty() ? std::nullopt : std::optional(datum.problems.back().problem)});
  }

  // A short bar would look like the winner, so a missing one is a whole column that says why.
  void absence(const Box& column, const Datum& datum) {
    const Colour ink = datum.failed ? colours::alarm : colours::faint_ink;
    canvas.fill(column.grown(-1.5), mixed(colours::paper, ink, datum.failed ? 0.14 : 0.06));
    draw_outline(canvas, column.grown(-1.5), ink, 1, true);
    upright(column, datum.label == "0" ? "zero" : datum.label,
            {std::min(0.9 * em, column.width), ink, datum.failed}, TextAlign::centre);
  }

  void groups(Box box) {
    const auto count = static_cast<double>(chart.categories.size());
    const double share = group_width / static_cast<double>(chart.series.size());
    const double rough_width = (box.width - 7 * em) / count * share;
    const Type type{std::min(0.8 * em, rough_width)};
    const bool are_labels_level = std::ranges::all_of(chart.series, [&](const Series& series) {
      return std::ranges::all_of(series.data, [&](const Datum& datum) {
        return !datum.value || type.width(label_of(datum)) <= rough_width;
      });
    });
    const double label_room = (are_labels_level ? 1.6 : 5) * type.size;
    plot = draw_plot(painter, chart, box, std::min(0.5, (label_room + em) / box.height), em);

    const double slot = plot.area.width / count;
    for (std::size_t i = 0; i < chart.categories.size(); ++i) {
      const double centre = plot.pixel_x(static_cast<double>(i));
      draw_line(canvas, {centre - 0.48 * slot, plot.area.bottom(), 0.96 * slot, 1.8 * em},
                chart.categories[i].label, {em}, TextAlign::centre);
      Box column{centre - group_width / 2 * slot, plot.area.y, share * slot, plot.area.height};
      for (const Series& series : chart.series) {
        const Datum& datum = series.data[i];
        for (const ProblemTime& each : datum.problems) {
          const double sideways = 0.2 + 0.06 * static_cast<double>(each.problem * 7 % 11);
          dot({column.x + sideways * column.width, plot.pixel_y(each.time_ns)}, 0.13 * em,
              0x6e000000);
        }
        if (datum.value) {
          const double radius = plot.y.is_logarithmic ? std::min(0.4 * em, column.width / 2) : 0;
          const double top = value(series, datum, column.centre().x, radius);
          const Box label{column.x - 2, top - label_room, column.width + 4,
                          label_room - 0.3 * type.size};
          are_labels_level ? draw_line(canvas, label, label_of(datum), type, TextAlign::centre)
                           : upright(label, label_of(datum), type, TextAlign::left);
        } else {
          absence(column, datum);
        }
        add_area(column, series, i);
        column.x += column.width;
      }
    }
  }

  void lines(Box box) {
    const Type type{0.9 * em};
    double widest = 0;
    for (const Series& series : chart.series) {
      widest = std::clamp(type.width(line_name(series)), widest, 17 * type.size);
    }
    box.width -= widest + 1.5 * em;
    plot = draw_plot(painter, chart, box, 0.05, em);
    std::vector<std::pair<double, const Series*>> ends;
    for (const Series& series : chart.series) {
      std::optional<Position> at;
      for (std::size_t i = 0; i < series.data.size(); ++i) {
        if (series.data[i].value) {
          at = {plot.pixel_x(chart.categories[i].cells), plot.pixel_y(*series.data[i].value)};
          value(series, series.data[i], at->x, 0.3 * em);
          add_area(square_around(*at, em), series, i);
        }
      }
      if (at) {
        ends.emplace_back(at->y, &series);
      }
    }
    // Each line is named at its right end. The names move apart where lines end together.
    std::ranges::sort(ends);
    const double pitch = 1.3 * type.size;
    Position at{plot.area.right() + 0.8 * type.size, plot.area.y - pitch};
    double lowest = plot.area.bottom() - pitch * static_cast<double>(ends.size());
    for (const auto& [y, series] : ends) {
      lowest += pitch;
      at.y = std::min(std::max(y, at.y + pitch), lowest);
      dot(at, 0.3 * type.size, chart.shade(series->colour, series->run), series->colour);
      draw_line(canvas, {at.x + 0.6 * type.size, at.y - pitch, widest, 2 * pitch},
                line_name(*series), type);
    }
  }

  void scatter(const Box& box) {
    plot = draw_plot(painter, chart, box, 0.05, em);
    for (const Series& series : chart.series) {
      for (std::size_t i = 0; i < series.data.size(); ++i) {
        for (const auto& [problem, moves, time] : series.data[i].problems) {
          const Position at{plot.pixel_x(moves), plot.pixel_y(time)};
          dot(at, 0.22 * em, chart.shade(series.colour, series.run) & 0xaaffffff);
          ChartArea& area = add_area(square_around(at, em), series, i);
          area.details = fmt::format("{} for {} moves", harness::duration_text(time), moves);
          area.problem = problem;
        }
      }
    }
  }
};

std::vector<LegendKey> legend(const Chart& chart) {
  std::vector<LegendKey> keys;
  for (const std::string& solver : chart.solvers) {
    const Colour colour = chart.solver_colours[keys.size()];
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
    keys.push_back({chart.runs[run], chart.shade(colours::faint_ink, run), colours::faint_ink});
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

std::vector<ChartArea> paint_chart(QPainter& painter, const Chart& chart, QSize size, double em) {
  painter.fillRect(QRect({}, size), QColor(colours::paper));
  painter.setRenderHint(QPainter::Antialiasing);
  QtCanvas canvas(painter);
  Box box{1.2 * em, 0.8 * em, size.width() - 2.4 * em, size.height() - 1.6 * em};
  box = box.without_top(draw_paragraph(canvas, box, chart.title, {1.35 * em, colours::ink, true}) +
                        0.3 * em);
  box = box.without_top(
      draw_paragraph(canvas, box, chart.subtitle, {0.85 * em, colours::faint_ink}) + 0.3 * em);
  const std::vector<Box> keys = draw_legend(canvas, box, legend(chart), {em});
  std::vector<ChartArea> areas(chart.solvers.size());
  for (std::size_t i = 0; i < areas.size(); ++i) {
    areas[i] = {keys[i], chart.solvers[i]};
  }
  box = box.without_top((keys.empty() ? 0 : keys.back().bottom() - box.y) + 0.7 * em);
  paint_notes(canvas, chart, box, em);
  paint_at_foot(canvas, box, chart.finding, {em});
  box.height -= 0.5 * em;
  if (chart.categories.empty() || chart.series.empty() || box.height < 6 * em) {
    return areas;
  }
  Marks marks{painter, chart, em, areas};
  if (chart.choice.measure == Measure::by_length) {
    marks.scatter(box);
  } else if (chart.choice.kind == ChartKind::groups) {
    marks.groups(box);
  } else {
    marks.lines(box);
  }
  return areas;
}

}  // namespace mazebench::viewer
