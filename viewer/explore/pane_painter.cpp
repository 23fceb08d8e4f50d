#include "viewer/explore/pane_painter.hpp"

#include <QPainter>
#include <algorithm>

#include "harness/text/numbers.hpp"
#include "viewer/explore/cell_marks.hpp"
#include "viewer/explore/narration.hpp"
#include "viewer/explore/open_list.hpp"
#include "viewer/paint/lettering.hpp"

namespace mazebench::viewer {
namespace {

using harness::grouped;

// In ems.
constexpr double row_ems = 1.3;
constexpr double ruler_type = 0.7;
constexpr double above_maze = 2 * row_ems + 1;
constexpr double one_line_of_narration = 27;

QString counts_text(const Recording& recording, const Moment& moment, double width, Type type) {
  const std::string expanded = grouped(moment.expanded) + " expanded";
  if (!recording.is_detailed) {
    return recording.expansions.empty() ? "" : qt(expanded);
  }
  const std::string scanned = grouped(moment.scanned) + " scanned";
  const QString all =
      qt(fmt::format("{}   {} generated   {}", expanded, grouped(moment.generated), scanned));
  return width >= 29 * type.size && type.width(all) <= width ? all : qt(expanded + "   " + scanned);
}

// As many of the first cells as there is room for.
void paint_open_list(QPainter& painter, QRectF box, const Snapshot& snapshot, double em) {
  const Recording& recording = *snapshot.recording;
  const Type type{0.85 * em};
  if (recording.sweeps) {
    draw_line(painter, box, "No queue: it scans for each wave's cells.",
              {type.size, colours::faint_ink});
    return;
  }
  const OpenList list = open_list(recording, *snapshot.problem.maze, snapshot.moment, 16);
  const QString name = qt(fmt::format("{}:", list_name(recording.order)));
  draw_line(painter, box, name, {type.size, colours::faint_ink});
  box.setLeft(box.left() + type.width(name) + 0.4 * em);

  const auto rest = [&](std::size_t shown) {
    return shown == list.size ? QString() : qt("+" + grouped(list.size - shown));
  };
  const std::optional<Cell> next = next_cell(recording, snapshot.moment);
  const Type bold{type.size, colours::ink, true};
  std::size_t shown = 0;
  for (const auto& [cell, opened] : list.front) {
    const QString place = qt(bracketed(cell));
    const QString number = qt(short_number(priority(recording.order, opened)));
    const double width = type.width(place) + bold.width(number) + 0.8 * em;
    if (width + 0.3 * em + type.width(rest(shown + 1)) > box.width()) {
      break;
    }
    const QRectF chip(box.topLeft(), QSizeF(width, box.height()));
    painter.setPen(cell == next ? QPen(QColor(colours::ink), em / 10, Qt::DotLine) : Qt::NoPen);
    painter.setBrush(QColor(mixed(colours::open, colours::paper, 0.6)));
    painter.drawRect(chip);
    const QRectF inside = chip.adjusted(0.25 * em, 0, -0.25 * em, 0);
    draw_line(painter, inside, place, type);
    draw_line(painter, inside, number, bold, Qt::AlignRight);
    box.setLeft(chip.right() + 0.3 * em);
    ++shown;
  }
  draw_line(painter, box, list.size == 0 ? "empty" : rest(shown), {type.size, colours::faint_ink});
}

void paint_footer(QPainter& painter, QRectF box, const Race& race, const Lane& lane,
                  const Snapshot& snapshot, double em) {
  if (snapshot.moment.stage == Stage::done) {
    const std::vector<Finding> all = findings(lane, race);
    for (const auto& [text, mark] : all) {
      const Type type{em, mark == Mark::worse ? colours::alarm : colours::ink, mark != Mark::aside};
      if (all.size() == 1) {
        draw_fitted(painter, box, qt(text), type);
      } else {
        draw_line(painter, {box.topLeft(), QSizeF(box.width(), row_ems * em)}, qt(text), type);
      }
      box.translate(0, row_ems * em);
    }
    return;
  }
  if (snapshot.moment.stage == Stage::search && snapshot.recording->is_detailed) {
    paint_open_list(painter, {box.topLeft(), QSizeF(box.width(), row_ems * em)}, snapshot, em);
  }
  box.setTop(box.top() + (row_ems + 0.15) * em);
  draw_fitted(painter, box, qt(narrate(*snapshot.recording, *race.problem.maze, snapshot.moment)),
              {em});
}

// In place of the maze: the cause, and as much of the end of its standard error as fits.
void paint_failure(QPainter& painter, QRectF box, const Lane& lane, double em) {
  painter.fillRect(box, QColor(mixed(colours::paper, colours::alarm, 0.06)));
  box -= QMarginsF() + 0.5 * em;
  box.setTop(box.top() + 0.5 * em +
             draw_paragraph(painter, box, qt(lane.fault), {em, colours::alarm, true}));
  const Type type{0.8 * em};
  QStringList lines = qt(lane.errors).remove('\r').trimmed().right(4000).split('\n');
  while (lines.size() > 1 && type.height(lines.join('\n'), box.width()) > box.height()) {
    lines.removeFirst();
  }
  draw_fitted(painter, box, lines.join('\n'), type);
}

void paint_title(QPainter& painter, const QRectF& box, const Lane& lane, Rules rules, double em) {
  const Type name{1.15 * em, colours::ink, true};
  painter.fillRect(QRectF(box.left(), box.top() + 0.1 * em, 0.35 * em, 1.15 * em),
                   QColor(solver_colour(lane.solver)));
  // The parameters in an A*'s name are spelt out beside it.
  const QString text = lane.estimate ? qt(lane.solver).section(':', 0, 0) : qt(lane.solver);
  draw_line(painter, box.adjusted(0.7 * em, 0, 0, 0), text, name);
  if (lane.estimate) {
    const auto [words, mark] = heuristic_text(*lane.estimate, rules);
    draw_line(painter, box.adjusted(name.width(text) + 1.4 * em, 0, 0, 0), qt(words + " ▾"),
              {em, mark == Mark::worse ? colours::alarm : colours::faint_ink});
  }
}

}  // namespace

QMarginsF pane_margins(Size maze, double width, double em) {
  const auto digits = static_cast<double>(std::to_string(maze.height - 1).size());
  const double rows_below = width >= one_line_of_narration * em ? 2 : 3;
  return QMarginsF((0.65 * digits + 0.5) * ruler_type, above_maze, 0, rows_below * row_ems + 0.6) *
         em;
}

// The words stay close to the maze, wherever that lies in its room.
QRectF title_box(const Placement& placement, const QRectF& room, double em) {
  const QRectF& maze = placement.shown;
  const double width = std::max(maze.width(), std::min(one_line_of_narration * em, room.width()));
  return {maze.center().x() - width / 2, maze.top() - above_maze * em, width, row_ems * em};
}

void paint_pane(QPainter& painter, const Race& race, const Lane& lane, const Snapshot& snapshot,
                const Placement& placement, const QRectF& room, double em) {
  const QRectF title = title_box(placement, room, em);
  const double below = pane_margins(race.problem.maze->size(), room.width(), em).bottom();
  const QRectF footer(title.left(), placement.shown.bottom() + 0.4 * em, title.width(),
                      below - 0.4 * em);
  paint_title(painter, title, lane, race.rules, em);
  if (!lane.recording && !lane.fault.empty()) {
    paint_failure(painter,
                  {title.bottomLeft() + QPointF(0, 0.4 * em),
                   QPointF(title.right(), room.bottom() + below - 0.4 * em)},
                  lane, em);
    return;
  }
  paint_maze(painter, placement, snapshot);
  paint_rulers(painter, placement, snapshot, ruler_type * em);
  if (!lane.recording) {
    draw_fitted(painter, footer, lane.is_pending() ? "Recording the search…" : qt(lane.excuse),
                {0.9 * em, colours::faint_ink});
    return;
  }
  draw_line(painter, title.translated(0, row_ems * em),
            counts_text(*lane.recording, snapshot.moment, title.width(), {em}), {em});
  paint_footer(painter, footer, race, lane, snapshot, em);
}

}  // namespace mazebench::viewer
