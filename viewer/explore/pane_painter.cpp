// One solver's pane: its name and counts, its maze, its open list, and what it has just done.
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "harness/text/lines.hpp"
#include "harness/text/numbers.hpp"
#include "viewer/explore/narration.hpp"
#include "viewer/explore/painters.hpp"

namespace mazebench::viewer {
namespace {

// In ems.
constexpr double row_ems = 1.3;
constexpr double ruler_type = 0.7;
constexpr double wide_pane = 27;  // with room for the title, or the narration, on one line
constexpr double side_column = 11.5;

double digits_width(int number) {
  return 0.65 * static_cast<double>(std::to_string(number).size());
}

// The numbers of the columns above the maze, and of the rows to its left.
void paint_rulers(Canvas& canvas, const Placement& at, Cell current, double size) {
  const auto label = [&](int number, int marked, Position edge, Position shift) {
    if (at.shown.contains(edge)) {
      draw_centred(canvas, std::to_string(number), edge - shift,
                   {size, number == marked ? colours::current : colours::faint_ink});
    }
  };
  const auto step = [&](double room) {
    return static_cast<int>(round_step(std::ceil(room / at.cell)));
  };
  const int across = step((digits_width(at.last.x) + 0.6) * size);
  for (int x = at.first.x / across * across; x <= at.last.x; x += across) {
    label(x, current.x, {at.box({x, 0}).centre().x, at.shown.y}, {0, 0.7 * size});
  }
  const int down = step(1.3 * size);
  for (int y = at.first.y / down * down; y <= at.last.y; y += down) {
    label(y, current.y, {at.shown.x, at.box({0, y}).centre().y},
          {(0.35 + digits_width(y) / 2) * size, 0});
  }
}

// As many of the first cells as there is room for.
void paint_open_cells(Canvas& canvas, const Box& area, const Snapshot& snapshot, double em) {
  const Recording& recording = *snapshot.recording;
  const Type type{0.85 * em};
  const Type faint{type.size, colours::faint_ink};
  const Type bold{type.size, colours::ink, true};
  if (recording.sweeps) {
    draw_paragraph(canvas, area, "No queue: it scans for each wave's cells.", faint);
    return;
  }
  constexpr std::size_t most = 16;
  const std::vector<OpenCell> list = snapshot.open_cells(most);
  const std::string name = fmt::format("{}:", order_words(recording, snapshot.next_side()).list);
  Box box{area.x, area.y, area.width, row_ems * em};
  draw_line(canvas, box, name, faint);
  box = box.without_left(type.width(name) + 0.4 * em);

  const auto rest = [&](std::size_t shown) {
    return shown == list.size() ? "" : "+" + harness::grouped(list.size() - shown);
  };
  std::size_t shown = 0;
  for (; shown < std::min(list.size(), most); ++shown) {
    const Cell cell = cell_at(snapshot.maze, list[shown].index);
    const std::string number =
        recording.is_detailed ? " " + short_number(recording.priority(*list[shown].opened)) : "";
    const double width = type.width(bracketed(cell)) + bold.width(number) + 0.5 * em;
    if (width + 0.3 * em + type.width(rest(shown + 1)) > box.width) {
      if (box.bottom() + box.height > area.bottom()) {
        break;
      }
      box = {area.x, box.bottom() + 0.15 * em, area.width, box.height};
    }
    const Box chip{box.x, box.y, width, box.height};
    const Colour open = snapshot.next_side() == 0 ? colours::open : colours::open_from_goal;
    canvas.fill(chip, mixed(open, colours::paper, 0.6));
    if (cell == snapshot.next()) {
      draw_outline(canvas, chip, colours::ink, em / 10, true);
    }
    draw_line(canvas, chip.grown(-0.25 * em), bracketed(cell), type);
    draw_line(canvas, chip.grown(-0.25 * em), number, bold, TextAlign::right);
    box = box.without_left(width + 0.3 * em);
  }
  draw_line(canvas, box, list.empty() ? "empty" : rest(shown), faint);
}

void paint_footer(Canvas& canvas, const PaneLayout& layout, const Snapshot& snapshot) {
  const double em = layout.em;
  Box box = layout.footer;
  if (snapshot.moment.phase == SearchPhase::done) {
    for (const auto& [text, emphasis] : result_of(snapshot.search)) {
      const Colour ink = emphasis == Emphasis::worse ? colours::alarm : colours::ink;
      box = box.without_top(
          draw_paragraph(canvas, box, text, {em, ink, emphasis != Emphasis::aside}));
    }
    return;
  }
  const double list = (layout.is_beside ? 2 : 1) * (row_ems + 0.15) * em;
  if (snapshot.moment.phase == SearchPhase::search && !snapshot.recording->openings.empty()) {
    paint_open_cells(canvas, {box.x, box.y, box.width, list}, snapshot, em);
  }
  draw_paragraph(canvas, box.without_top(list), narrate(snapshot), {em});
}

// In place of the maze: the cause, and the end of its standard error.
void paint_failure(Canvas& canvas, Box box, const RecordedSearch& search, double em) {
  canvas.fill(box, mixed(colours::paper, colours::alarm, 0.06));
  box = box.grown(-0.5 * em);
  box = box.without_top(draw_paragraph(canvas, box, search.fault, {em, colours::alarm, true}) +
                        0.5 * em);
  const auto lines = static_cast<std::ptrdiff_t>(std::max(1.0, box.height / em));
  draw_paragraph(canvas, box,
                 fmt::to_string(fmt::join(harness::last_lines(search.errors, lines), "\n")),
                 {0.8 * em});
}

void paint_title(Canvas& canvas, const Box& box, const PaneSearch& search, Rules rules, double em) {
  const Type type{1.15 * em, colours::ink, true};
  const Box row{box.x, box.y, box.width, row_ems * em};
  canvas.fill({box.x, box.y + 0.1 * em, 0.35 * em, 1.15 * em}, solver_colour(search.solver));
  // The parameters in an A*'s name are spelt out beside it.
  const std::string name =
      search.astar ? search.solver.substr(0, search.solver.find(':')) : search.solver;
  draw_line(canvas, row.without_left(0.7 * em), name, type);
  if (search.astar) {
    const auto [words, emphasis] = heuristic_text(*search.astar, rules);
    const Type small{0.95 * em, emphasis == Emphasis::worse ? colours::alarm : colours::faint_ink};
    if (box.height > 1.5 * row.height) {
      draw_paragraph(canvas, box.without_top(row.height), words + "\u00a0▾", small);
    } else {
      draw_line(canvas, row.without_left(type.width(name) + 1.4 * em), words + " ▾", small);
    }
  }
}

}  // namespace

PaneLayout lay_out_pane(const Box& frame, Size maze, const Camera& camera, double em,
                        bool is_beside) {
  const double row = row_ems * em;
  const double left = (digits_width(maze.height - 1) + 0.5) * ruler_type * em;
  const double rows = frame.width - left >= wide_pane * em ? 2 : 3;  // above the maze, and below it
  const double above = is_beside ? em : rows * row + em;
  const double below = is_beside ? 0.3 * em : rows * row + 0.6 * em;
  const double right = is_beside ? (side_column + 0.6) * em : 0;
  const Box room{std::round(frame.x + left), std::round(frame.y + above),
                 std::max(1.0, std::floor(frame.width - left - right)),
                 std::max(1.0, std::floor(frame.height - above - below))};
  PaneLayout pane{em, is_beside, camera.place(maze, room)};
  const Box& shown = pane.maze.shown;
  if (is_beside) {
    const double top = std::max(frame.y, std::min(shown.y, frame.bottom() - 12 * row));
    pane.title = {shown.right() + 0.6 * em, top, side_column * em, 3 * row};
    pane.counts = {pane.title.x, pane.title.bottom(), pane.title.width, 3 * row};
    pane.footer =
        Box{pane.title.x, top, pane.title.width, frame.bottom() - top}.without_top(6.3 * row);
  } else {
    const double width = std::max(shown.width, std::min(wide_pane * em, room.width));
    pane.title = {shown.centre().x - width / 2, shown.y - above, width, (rows - 1) * row};
    pane.counts = {pane.title.x, pane.title.bottom(), width, row};
    pane.footer = {pane.title.x, shown.bottom() + 0.4 * em, width, below - 0.4 * em};
  }
  return pane;
}

void paint_pane(Canvas& canvas, const PaneLayout& layout, const Snapshot& snapshot, Rules rules) {
  const PaneSearch& search = snapshot.search;
  const double em = layout.em;
  paint_title(canvas, layout.title, search, rules, em);
  if (!search.recording && !search.fault.empty()) {
    paint_failure(canvas, layout.maze.room, search, em);
    return;
  }
  paint_maze(canvas, layout.maze, snapshot);
  paint_rulers(canvas, layout.maze, snapshot.current().value_or(Cell{-1, -1}), ruler_type * em);
  if (!search.recording) {
    draw_paragraph(canvas, layout.footer,
                   search.is_pending() ? "Recording the search…" : search.skipped,
                   {0.9 * em, colours::faint_ink});
    return;
  }
  const std::vector<std::string> counts = counts_of(snapshot);
  Box box = layout.counts;
  box.y = search.astar ? box.y : layout.title.y + row_ems * em;  // no line is kept for a heuristic
  draw_paragraph(canvas, box,
                 fmt::to_string(fmt::join(counts, layout.is_beside ? "\n" : "\u00a0\u00a0 ")),
                 {em});
  paint_footer(canvas, layout, snapshot);
}

}  // namespace mazebench::viewer
