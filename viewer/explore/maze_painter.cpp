// Paints one maze at one moment of a search.
#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "viewer/explore/painters.hpp"

namespace mazebench::viewer {
namespace {

constexpr double smallest_ruled_cell = 9;

// The colours of free cells: by the state on the start's side, plus 3 times that on the goal's.
constexpr std::array state_colours{
    colours::paper, colours::open, colours::closed,           colours::open_from_goal,
    colours::met,   colours::met,  colours::closed_from_goal, colours::met,
    colours::met};

// Terrain shows through whatever is on it: in a large cell as a border, and here as a tint.
Colour tinted(Colour colour, int weight, double cell) {
  if (weight == 1 || cell >= smallest_ruled_cell) {
    return colour;
  }
  return mixed(colour, terrain_colour(weight), colour == colours::paper ? 1 : 0.5);
}

struct CellImage {
  Size size;
  std::vector<Colour> pixels;
};

// A pixel for each visible cell; or, where many cells share a pixel of the pane, for a sample.
// The stride is odd, or it would meet only the walls of a maze of corridors.
CellImage cell_image(const Placement& at, const Snapshot& snapshot) {
  std::array<std::array<Colour, max_weight + 1>, state_colours.size()> shades{};
  for (std::size_t state = 0; state < shades.size(); ++state) {
    shades[state][0] = colours::wall;
    for (int weight = 1; weight <= max_weight; ++weight) {
      shades[state][weight] = tinted(state_colours[state], weight, at.cell);
    }
  }
  const int stride = static_cast<int>(0.6 / at.cell) | 1;
  const Size size{(at.last.x - at.first.x) / stride + 1, (at.last.y - at.first.y) / stride + 1};
  std::vector<Colour> pixels(size.cells());
  const Maze& maze = snapshot.maze;
  const Moment moment = snapshot.moment;  // a copy, which no store to a pixel can change
  std::array<const Recording::CellHistory*, 2> sides{};
  if (const Recording* const recording = snapshot.recording) {
    sides = {recording->cells[0].data(),
             recording->is_bidirectional() ? recording->cells[1].data() : nullptr};
  }
  const auto state = [&](const Recording::CellHistory* side, Cell cell) {
    return side == nullptr ? 0 : static_cast<std::size_t>(side[maze.index(cell)].state(moment));
  };
  auto pixel = pixels.begin();
  for (Cell cell = at.first; cell.y <= at.last.y; cell.y += stride) {
    for (cell.x = at.first.x; cell.x <= at.last.x; cell.x += stride) {
      const int weight = maze.weight(cell) * static_cast<int>(maze.is_free(cell));
      *pixel++ = shades[state(sides[0], cell) + 3 * state(sides[1], cell)][weight];
    }
  }
  // On a large maze, the path is drawn wider than its cells so that it still shows.
  const int reach = static_cast<int>(1.45 / (at.cell * stride));
  for (const Cell cell : snapshot.path()) {
    if (at.shows(cell) && maze.is_free(cell)) {
      const Colour colour =
          at.cell < 4 ? colours::path_line : tinted(colours::path, maze.weight(cell), at.cell);
      const Cell dot{(cell.x - at.first.x) / stride, (cell.y - at.first.y) / stride};
      for (int y = std::max(dot.y - reach, 0); y <= std::min(dot.y + reach, size.height - 1); ++y) {
        const auto row = pixels.begin() + std::ptrdiff_t{y} * size.width;
        std::fill(row + std::max(dot.x - reach, 0), row + std::min(dot.x + reach + 1, size.width),
                  colour);
      }
    }
  }
  return {size, std::move(pixels)};
}

// Cut to the pane here, since Qt's SVG files take no notice of clipping.
void fill_shown(Canvas& canvas, const Placement& at, const Box& box, Colour colour) {
  if (const Box part = box.within(at.shown); part.width > 0 && part.height > 0) {
    canvas.fill(part, colour);
  }
}

// Large cells are rectangles, so that they stay sharp in SVG and PDF.
void paint_cells(Canvas& canvas, const Placement& at, const Snapshot& snapshot) {
  const CellImage image = cell_image(at, snapshot);
  const Box corner = at.box(at.first);
  if (at.cell < 6) {
    canvas.image({corner.x, corner.y, at.box(at.last).right() - corner.x,
                  at.box(at.last).bottom() - corner.y},
                 image.size, image.pixels, at.cell < 4);
    return;
  }
  const auto colour_of = [&](Cell cell) {
    return image.pixels[(cell.y - at.first.y) * image.size.width + cell.x - at.first.x];
  };
  for (Cell cell = at.first; cell.y <= at.last.y; ++cell.y) {
    for (cell.x = at.first.x; cell.x <= at.last.x;) {
      const Colour colour = colour_of(cell);
      Box run = at.box(cell);
      while (++cell.x <= at.last.x && colour_of(cell) == colour) {
        run.width += at.cell;
      }
      if (colour != colours::paper) {
        fill_shown(canvas, at, run, colour);
      }
    }
  }
  if (at.cell < smallest_ruled_cell) {
    return;
  }
  at.for_each_cell([&](Cell cell) {
    if (const int weight = snapshot.maze.weight(cell); weight > 1) {
      fill_shown(canvas, at, at.box(cell), terrain_colour(weight));
      if (colour_of(cell) != colours::paper) {
        fill_shown(canvas, at, at.box(cell).grown(-std::round(0.19 * at.cell)), colour_of(cell));
      }
    }
  });
  // As lines, since a translucent rectangle is slow to fill if it is tall and thin.
  std::vector<Position> ends;
  for (int x = at.first.x + 1; x <= at.last.x; ++x) {
    const double left = at.box({x, 0}).x + 0.5;
    ends.insert(ends.end(), {{left, at.shown.y}, {left, at.shown.bottom()}});
  }
  for (int y = at.first.y + 1; y <= at.last.y; ++y) {
    const double top = at.box({0, y}).y + 0.5;
    ends.insert(ends.end(), {{at.shown.x, top}, {at.shown.right(), top}});
  }
  canvas.lines(ends, 0x1c000000, 1, LineStyle::square);
}

// With numbers in the cells, only the middle of each diagonal is drawn: that of a straight move
// would read as a minus sign.
void paint_moves(Canvas& canvas, const Placement& at, std::span<const Cell> path,
                 bool has_numbers) {
  const double gap = has_numbers ? 0.42 : 0;
  std::vector<Position> ends;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const bool is_diagonal = path[i].x != path[i - 1].x && path[i].y != path[i - 1].y;
    if ((at.shows(path[i]) || at.shows(path[i - 1])) && (is_diagonal || !has_numbers)) {
      const Position from = at.box(path[i - 1]).centre();
      const Position move = at.box(path[i]).centre() - from;
      ends.insert(ends.end(), {from + gap * move, from + (1 - gap) * move});
    }
  }
  canvas.lines(ends, colours::path_line, at.cell * (has_numbers ? 0.1 : 0.26), LineStyle::round);
}

// The sides of its cells that the path does not cross, so that it shows where it runs beside
// itself.
void paint_path_edges(Canvas& canvas, const Placement& at, std::span<const Cell> path) {
  std::vector<Position> ends;
  for (std::size_t i = 0; i < path.size(); ++i) {
    for (const Cell way : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
      const bool is_crossed = (i > 0 && path[i - 1] == path[i] + way) ||
                              (i + 1 < path.size() && path[i + 1] == path[i] + way);
      if (!is_crossed && at.shows(path[i])) {
        const Position out{way.x * at.cell / 2, way.y * at.cell / 2};
        const Position middle = at.box(path[i]).centre() + out;
        ends.insert(ends.end(), {middle - Position{out.y, out.x}, middle + Position{out.y, out.x}});
      }
    }
  }
  canvas.lines(ends, mixed(colours::path_line, colours::wall, 0.35), at.cell / 16,
               LineStyle::square);
}

void ring(Canvas& canvas, const Placement& at, Cell cell, Colour colour, bool is_dotted = false) {
  const double width = std::max(2.0, at.cell / (colour == colours::alarm ? 9 : 14));
  if (at.shows(cell)) {
    draw_outline(canvas, at.marker(cell).grown(-width / 2), colour, width, is_dotted);
  }
}

// Rings the cells that matter now, and tints those that this wave's sweep has looked at. On the
// other clock a sweep takes no time, and would only flicker.
void paint_step(Canvas& canvas, const Placement& at, const Snapshot& snapshot) {
  const Moment& moment = snapshot.moment;
  const bool is_searching = moment.phase == SearchPhase::search;
  if (const auto& meeting = snapshot.recording->meeting;
      meeting && meeting->opening < moment.generated) {
    ring(canvas, at, meeting->cell, colours::ink);
  }
  if (const std::optional<Cell> next = snapshot.next()) {
    ring(canvas, at, *next, colours::ink, true);
  }
  if (const std::optional<Cell> cell = snapshot.current()) {
    const Box box = at.box(*cell);
    const Box& shown = at.shown;
    if (snapshot.recording->sweeps && snapshot.unit == TickUnit::scanned && is_searching) {
      fill_shown(canvas, at, {shown.x, shown.y, shown.width, box.y - shown.y}, colours::swept);
      fill_shown(canvas, at, {shown.x, box.y, box.right() - shown.x, at.cell}, colours::swept);
    }
    if (snapshot.is_paused && at.cell < smallest_ruled_cell) {  // a ring so small is easily lost
      fill_shown(canvas, at, {shown.x, box.centre().y, shown.width, 1}, colours::current);
      fill_shown(canvas, at, {box.centre().x, shown.y, 1, shown.height}, colours::current);
    }
    ring(canvas, at, *cell, colours::current);
  }
  if (const std::optional<WrongStep>& wrong = snapshot.search.wrong_step;
      wrong && (!is_searching || wrong->expansion.value_or(Recording::never) < moment.expanded)) {
    ring(canvas, at, wrong->cell, colours::alarm);
  }
}

}  // namespace

void paint_maze(Canvas& canvas, const Placement& at, const Snapshot& snapshot) {
  const Problem& problem = snapshot.problem;
  const Recording* const recording = snapshot.recording;
  if (!at.shows(at.first)) {
    return;
  }
  const bool has_numbers = recording != nullptr && shows_numbers(*recording, at.cell);
  canvas.fill(at.shown.grown(1), colours::faint_ink);
  canvas.fill(at.shown, colours::paper);
  canvas.clip(at.shown);
  paint_cells(canvas, at, snapshot);
  if (at.cell >= smallest_ruled_cell) {
    paint_moves(canvas, at, snapshot.path(), has_numbers);
  }
  for (const Cell end : {problem.goal, problem.start}) {
    const Box box = at.marker(end);
    fill_shown(canvas, at, box, end == problem.start ? colours::start : colours::goal);
    if (!has_numbers && at.shows(end)) {
      draw_line(canvas, box, end == problem.start ? "S" : "G",
                {std::max(9.0, 0.6 * box.height), colours::paper, true}, TextAlign::centre);
    }
  }
  if (has_numbers) {
    paint_path_edges(canvas, at, snapshot.path());
  }
  for (const Cell cell : snapshot.named) {
    ring(canvas, at, cell, colours::named);
  }
  if (recording != nullptr) {
    paint_step(canvas, at, snapshot);
  }
  paint_cell_marks(canvas, at, snapshot);
  canvas.clip(std::nullopt);
}

}  // namespace mazebench::viewer
