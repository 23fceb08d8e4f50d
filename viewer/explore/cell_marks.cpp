#include "viewer/explore/cell_marks.hpp"

#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>

#include "viewer/explore/open_list.hpp"
#include "viewer/paint/digits.hpp"

namespace mazebench::viewer {
namespace {

constexpr double smallest_type = 8;

double number_size(const Recording& recording, double cell) {
  if (recording.openings.empty()) {
    return 0;
  }
  // The last cell opened is among the farthest, and so has about the longest number.
  const Recording::Opened& last = recording.openings.back();
  const std::size_t digits = std::max(short_number(last.g + last.h + 1).size(),
                                      short_number(recording.openings.front().h).size());
  const auto width = static_cast<double>(std::max<std::size_t>(digits, 2));
  return cell * (numbers_of(recording) == SearchOrder::f ? std::min(0.24, 0.68 / width)
                                                         : std::min(0.44, 1.2 / width));
}

void for_each_cell(const QRect& cells, const auto& visit) {
  for (int y = cells.top(); y <= cells.bottom(); ++y) {
    for (int x = cells.left(); x <= cells.right(); ++x) {
      visit(Cell{x, y});
    }
  }
}

Colour ink_on(Cell cell, const Problem& problem) {
  return cell == problem.start || cell == problem.goal ? colours::paper : colours::ink;
}

// The least of 1, 2, 5, 10, 20 and so on that is so many cells.
int round_step(double cells) {
  int step = 1;
  for (int i = 0; step < cells; ++i) {
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  }
  return step;
}

}  // namespace

bool shows_numbers(const Recording& recording, double cell) {
  return number_size(recording, cell) >= smallest_type;
}

void paint_numbers(QPainter& painter, const Placement& at, const QRect& cells,
                   const Snapshot& snapshot) {
  const Recording& recording = *snapshot.recording;
  const Problem& problem = snapshot.problem;
  const double size = number_size(recording, at.cell);
  const SearchOrder order = numbers_of(recording);
  const bool has_three = order == SearchOrder::f;
  Digits small(size, false);
  Digits large(has_three ? 1.4 * size : size, has_three);
  for_each_cell(cells, [&](Cell cell) {
    const auto* const opened = recording.opening(problem.maze->index(cell), snapshot.moment);
    if (opened == nullptr) {
      return;
    }
    const Colour colour = ink_on(cell, problem);
    const QPointF centre = at.box(cell).center();
    large.add(short_number(priority(order, *opened)),
              centre + QPointF(0, has_three ? 0.1 * at.cell : 0), colour);
    if (has_three) {
      small.add(short_number(opened->g), centre + at.cell * QPointF(-0.23, -0.26), colour);
      small.add(short_number(opened->h), centre + at.cell * QPointF(0.23, -0.26), colour);
    }
  });
  small.draw(painter);
  large.draw(painter);
}

// In the bottom right corner, out of the way of a search's numbers.
void paint_weights(QPainter& painter, const Placement& at, const QRect& cells, const Maze& maze) {
  const double size = std::max(smallest_type, 0.21 * at.cell);
  const bool has_sign = size > smallest_type;
  Digits digits(size, false);
  for_each_cell(cells, [&](Cell cell) {
    if (maze.weight(cell) > 1) {
      digits.add((has_sign ? "x" : "") + std::to_string(maze.weight(cell)),
                 at.box(cell).bottomRight() - size * QPointF(has_sign ? 0.95 : 0.5, 0.65),
                 colours::wall);
    }
  });
  digits.draw(painter);
}

// An arrowhead at the side of each cell points to its parent.
void paint_parents(QPainter& painter, const Placement& at, const QRect& cells,
                   const Snapshot& snapshot, bool has_numbers) {
  const Maze& maze = *snapshot.problem.maze;
  const double size = at.cell * (has_numbers ? 0.11 : 0.2);
  painter.setPen(Qt::NoPen);
  for_each_cell(cells, [&](Cell cell) {
    const auto* const opened = snapshot.recording->opening(maze.index(cell), snapshot.moment);
    if (opened == nullptr || opened->parent == Recording::never) {
      return;
    }
    const Cell step = cell_at(maze, opened->parent) - cell;
    const QPointF way(std::clamp(step.x, -1, 1), std::clamp(step.y, -1, 1));
    const QPointF tip = at.box(cell).center() + way * at.cell / 2;
    const QPointF back = -way * size / std::hypot(way.x(), way.y());
    const QPointF side = 0.75 * QPointF(back.y(), -back.x());
    const std::array corners{tip, tip + back + side, tip + back - side};
    painter.setBrush(QColor(ink_on(cell, snapshot.problem)));
    painter.drawConvexPolygon(corners.data(), static_cast<int>(corners.size()));
  });
}

void paint_rulers(QPainter& painter, const Placement& placement, const Snapshot& snapshot,
                  double size) {
  const QRectF& shown = placement.shown;
  const QRect cells = placement.visible(snapshot.problem.maze->size());
  const Cell current = snapshot.current().value_or(Cell{-1, -1});
  Digits digits(size, false);
  const auto label = [&](int number, int marked, QPointF centre) {
    if (shown.adjusted(-4 * size, -2 * size, 0, 0).contains(centre)) {
      digits.add(std::to_string(number), centre,
                 number == marked ? colours::current : colours::faint_ink);
    }
  };
  const auto width_of = [&](int number) {
    return 0.65 * size * static_cast<double>(std::to_string(number).size());
  };
  const int across = round_step((width_of(cells.right()) + 0.6 * size) / placement.cell);
  for (int x = cells.left(); x <= cells.right(); ++x) {
    const double centre = placement.box({x, 0}).center().x();
    if (x % across == 0 && centre >= shown.left()) {
      label(x, current.x, {centre, shown.top() - 0.7 * size});
    }
  }
  const int down = round_step(1.3 * size / placement.cell);
  for (int y = cells.top(); y <= cells.bottom(); ++y) {
    const double centre = placement.box({0, y}).center().y();
    if (y % down == 0 && centre >= shown.top()) {
      label(y, current.y, {shown.left() - 0.35 * size - width_of(y) / 2, centre});
    }
  }
  digits.draw(painter);
}

}  // namespace mazebench::viewer
