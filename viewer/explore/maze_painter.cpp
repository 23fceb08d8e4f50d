#include "viewer/explore/maze_painter.hpp"

#include <QImage>
#include <QPainter>
#include <algorithm>
#include <array>
#include <span>

#include "viewer/explore/cell_marks.hpp"
#include "viewer/explore/open_list.hpp"
#include "viewer/paint/lettering.hpp"

namespace mazebench::viewer {
namespace {

constexpr double smallest_marked_cell = 16;  // with room for an arrow or a weight

std::span<const Cell> path_so_far(const Snapshot& snapshot) {
  if (snapshot.recording == nullptr) {
    return {};
  }
  return std::span(snapshot.recording->path_steps).first(snapshot.moment.path_steps);
}

// By state, then by weight, which is 0 for a wall.
using Shades = std::array<std::array<Colour, max_weight + 1>, 3>;

Shades all_shades() {
  constexpr std::array by_state{colours::paper, colours::open, colours::closed};
  Shades shades{};
  for (std::size_t state = 0; state < shades.size(); ++state) {
    shades[state][0] = colours::wall;
    for (int weight = 1; weight <= max_weight; ++weight) {
      shades[state][weight] = on_terrain(by_state[state], weight);
    }
  }
  return shades;
}

// A pixel for each visible cell; or, where many cells share a pixel of the pane, for a sample.
// The stride is odd, or it would meet only the walls of a maze of corridors.
QImage cell_image(const QRect& cells, double side, const Snapshot& snapshot) {
  const int stride = static_cast<int>(0.6 / side) | 1;
  QImage image((cells.width() + stride - 1) / stride, (cells.height() + stride - 1) / stride,
               QImage::Format_RGB32);
  const Shades shades = all_shades();
  const int width = image.width();
  auto* const pixels = reinterpret_cast<Colour*>(image.bits());
  const Maze& maze = *snapshot.problem.maze;
  const Recording* const recording = snapshot.recording;
  const Moment moment = snapshot.moment;  // a copy, which no store to a pixel can change
  for (int y = 0, height = image.height(); y < height; ++y) {
    Cell cell{cells.x(), cells.y() + y * stride};
    for (Colour& pixel : std::span(reinterpret_cast<Colour*>(image.scanLine(y)), width)) {
      const CellState state =
          recording == nullptr ? CellState::unseen : recording->state(maze.index(cell), moment);
      const int weight = maze.weight(cell) * static_cast<int>(maze.is_free(cell));
      pixel = shades[static_cast<std::size_t>(state)][weight];
      cell.x += stride;
    }
  }
  // On a large maze, the path is drawn wider than its cells so that it still shows.
  const int reach = static_cast<int>(1.45 / (side * stride));
  const Colour colour = side < 4 ? colours::path_line : colours::path;
  const QRect all = image.rect();
  for (const Cell cell : path_so_far(snapshot)) {
    if (cells.contains(cell.x, cell.y) && snapshot.problem.maze->is_free(cell)) {
      const QRect dot =
          all & QRect((cell.x - cells.x()) / stride - reach, (cell.y - cells.y()) / stride - reach,
                      2 * reach + 1, 2 * reach + 1);
      for (int y = dot.top(); y <= dot.bottom(); ++y) {
        std::fill_n(&pixels[y * width + dot.left()], dot.width(), colour);
      }
    }
  }
  return image;
}

// Cut to the pane here, since Qt's SVG files take no notice of clipping.
void fill(QPainter& painter, const Placement& at, const QRectF& box, QColor colour) {
  if (at.shown.intersects(box)) {
    painter.fillRect(box & at.shown, colour);
  }
}

// The painter enlarges an image smoothly far faster than QImage does, but it shrinks one badly.
void paint_small_cells(QPainter& painter, const QRectF& all, double side, const QImage& image) {
  const double density = painter.device()->devicePixelRatioF();
  const QSize pixels = (all.size() * density).toSize().expandedTo({1, 1});
  if (side < 4 && pixels.width() >= image.width()) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(all, image);
    return;
  }
  const auto how = side < 4 ? Qt::SmoothTransformation : Qt::FastTransformation;
  painter.drawImage(QRectF(all.topLeft(), QSizeF(pixels) / density),
                    image.scaled(pixels, Qt::IgnoreAspectRatio, how));
}

// As lines, since a translucent rectangle is slow to fill if it is tall and thin.
void paint_grid(QPainter& painter, const Placement& at, const QRect& cells) {
  const QRectF& shown = at.shown;
  QList<QLineF> lines;
  for (int x = cells.left() + 1; x <= cells.right(); ++x) {
    const double left = at.box({x, 0}).left() + 0.5;
    if (left < shown.right()) {
      lines.append({left, shown.top(), left, shown.bottom()});
    }
  }
  for (int y = cells.top() + 1; y <= cells.bottom(); ++y) {
    const double top = at.box({0, y}).top() + 0.5;
    if (top < shown.bottom()) {
      lines.append({shown.left(), top, shown.right(), top});
    }
  }
  painter.setPen(QPen(QColor(0, 0, 0, 28), 1, Qt::SolidLine, Qt::FlatCap));
  painter.drawLines(lines);
}

// Large cells are rectangles, so that they stay sharp in SVG and PDF.
void paint_cells(QPainter& painter, const Placement& at, const QRect& cells, const QImage& image) {
  const QRectF all(at.box({cells.x(), cells.y()}).topLeft(), QSizeF(cells.size()) * at.cell);
  if (at.cell < 6) {
    paint_small_cells(painter, all, at.cell, image);
    return;
  }
  for (int y = 0; y < cells.height(); ++y) {
    const auto* const row = reinterpret_cast<const Colour*>(image.constScanLine(y));
    for (int x = 0, end = 0; x < cells.width(); x = end) {
      const Colour colour = row[x];
      while (end < cells.width() && row[end] == colour) {
        ++end;
      }
      if (colour != colours::paper) {
        fill(painter, at,
             QRectF(all.x() + x * at.cell, all.y() + y * at.cell, (end - x) * at.cell, at.cell),
             QColor(colour));
      }
    }
  }
  if (at.cell >= 9) {
    paint_grid(painter, at, cells);
  }
}

// With numbers in the cells, only the middle of each diagonal is drawn: that of a straight move
// would read as a minus sign.
void paint_moves(QPainter& painter, const Placement& at, const QRect& cells,
                 std::span<const Cell> path, bool has_numbers) {
  const double gap = has_numbers ? 0.42 : 0;
  const QRect near = cells.adjusted(-1, -1, 1, 1);
  QList<QLineF> lines;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const bool is_diagonal = path[i].x != path[i - 1].x && path[i].y != path[i - 1].y;
    if (near.contains(path[i].x, path[i].y) && (is_diagonal || !has_numbers)) {
      const QLineF move(at.box(path[i - 1]).center(), at.box(path[i]).center());
      lines.append({move.pointAt(gap), move.pointAt(1 - gap)});
    }
  }
  painter.setPen(QPen(QColor(colours::path_line), at.cell * (has_numbers ? 0.1 : 0.26),
                      Qt::SolidLine, Qt::RoundCap));
  painter.drawLines(lines);
}

// The sides of its cells that the path does not cross, so that it shows where it runs beside
// itself.
void paint_banks(QPainter& painter, const Placement& at, const QRect& cells,
                 std::span<const Cell> path) {
  QList<QLineF> lines;
  for (std::size_t i = 0; i < path.size(); ++i) {
    for (const Cell way : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
      const bool is_crossed = (i > 0 && path[i - 1] == path[i] + way) ||
                              (i + 1 < path.size() && path[i + 1] == path[i] + way);
      if (!is_crossed && cells.contains(path[i].x, path[i].y)) {
        const QPointF middle = at.box(path[i]).center() + QPointF(way.x, way.y) * at.cell / 2;
        const QPointF half = QPointF(way.y, way.x) * at.cell / 2;
        lines.append({middle - half, middle + half});
      }
    }
  }
  painter.setPen(QPen(QColor(mixed(colours::path_line, colours::wall, 0.35)), at.cell / 16,
                      Qt::SolidLine, Qt::SquareCap));
  painter.drawLines(lines);
}

QRectF at_least(double side, const QRectF& box) {
  const double more = std::max(0.0, side - box.width()) / 2;
  return box.adjusted(-more, -more, more, more);
}

void ring(QPainter& painter, const Placement& at, Cell cell, Colour colour, Qt::PenStyle style) {
  const double width = std::max(2.0, at.cell / 14);
  if (at.shown.intersects(at.box(cell))) {
    painter.setPen(QPen(QColor(colour), width, style, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(at_least(9, at.box(cell) - (QMarginsF() + width / 2)));
  }
}

// Rings the current cell and the next, and tints those that this wave's sweep has looked at. On the
// other clock a sweep takes no time, and would only flicker.
void paint_step(QPainter& painter, const Placement& at, const Snapshot& snapshot) {
  const Maze& maze = *snapshot.problem.maze;
  if (const std::optional<Cell> next = next_cell(*snapshot.recording, snapshot.moment)) {
    ring(painter, at, *next, colours::ink, Qt::DotLine);
  }
  const std::optional<Cell> cell = snapshot.current();
  if (!cell) {
    return;
  }
  if (snapshot.recording->sweeps && snapshot.clock == Clock::scanned &&
      snapshot.moment.stage == Stage::search) {
    const QColor tint = QColor::fromRgba(colours::swept);
    fill(painter, at, QRectF(at.origin, QSizeF(maze.width(), cell->y) * at.cell), tint);
    fill(painter, at, QRectF(at.box({0, cell->y}).topLeft(), at.box(*cell).bottomRight()), tint);
  }
  if (snapshot.is_paused && at.cell < 9) {  // a ring so small is lost without cross hairs
    const QPointF centre = at.box(*cell).center();
    fill(painter, at, {at.shown.left(), centre.y(), at.shown.width(), 1}, QColor(colours::current));
    fill(painter, at, {centre.x(), at.shown.top(), 1, at.shown.height()}, QColor(colours::current));
  }
  ring(painter, at, *cell, colours::current, Qt::SolidLine);
}

void paint_ends(QPainter& painter, const Placement& at, const QRect& cells,
                const Snapshot& snapshot, bool has_numbers) {
  const Problem& problem = snapshot.problem;
  for (const Cell end : {problem.goal, problem.start}) {
    if (!cells.contains(end.x, end.y)) {
      continue;
    }
    const QRectF box = at_least(11, at.box(end));
    fill(painter, at, box, QColor(end == problem.start ? colours::start : colours::goal));
    if (!has_numbers ||
        snapshot.recording->opening(problem.maze->index(end), snapshot.moment) == nullptr) {
      draw_line(painter, box, end == problem.start ? "S" : "G",
                {std::max(9.0, 0.6 * box.height()), colours::paper, true}, Qt::AlignHCenter);
    }
  }
}

}  // namespace

void paint_maze(QPainter& painter, const Placement& placement, const Snapshot& snapshot) {
  const Maze& maze = *snapshot.problem.maze;
  const Recording* const recording = snapshot.recording;
  const QRect cells = placement.visible(maze.size());
  if (cells.isEmpty()) {
    return;
  }
  const bool has_numbers = recording != nullptr && shows_numbers(*recording, placement.cell);

  painter.save();
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.fillRect(placement.shown.adjusted(-1, -1, 1, 1), QColor(colours::faint_ink));
  painter.fillRect(placement.shown, QColor(colours::paper));
  painter.setClipRect(placement.shown);
  const QImage image = cell_image(cells, placement.cell, snapshot);
  paint_cells(painter, placement, cells, image);

  painter.setRenderHint(QPainter::Antialiasing);
  if (placement.cell >= 9) {
    paint_moves(painter, placement, cells, path_so_far(snapshot), has_numbers);
  }
  paint_ends(painter, placement, cells, snapshot, has_numbers);
  if (has_numbers) {
    paint_banks(painter, placement, cells, path_so_far(snapshot));
    paint_numbers(painter, placement, cells, snapshot);
  }
  if (maze.has_terrain() && placement.cell >= smallest_marked_cell) {
    paint_weights(painter, placement, cells, maze);
  }
  for (const Cell cell : snapshot.named) {
    ring(painter, placement, cell, colours::named, Qt::SolidLine);
  }
  if (recording != nullptr) {
    paint_step(painter, placement, snapshot);
    // Lee's solvers keep no parents: they walk back by the numbers.
    if (placement.cell >= smallest_marked_cell && recording->order != SearchOrder::wave) {
      paint_parents(painter, placement, cells, snapshot, has_numbers);
    }
  }
  painter.restore();
}

}  // namespace mazebench::viewer
