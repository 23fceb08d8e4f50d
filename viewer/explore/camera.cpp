#include "viewer/explore/camera.hpp"

#include <algorithm>
#include <cmath>

namespace mazebench::viewer {
namespace {

constexpr double largest_cell = 160;

double fitting_cell(Size maze, const QRectF& pane) {
  return std::clamp(std::min(pane.width() / maze.width, pane.height() / maze.height), 1e-3,
                    largest_cell);
}

// A maze that fits is centred; a larger one leaves no gap at either edge.
double origin_along(double pane_start, double pane_side, double maze_side, double centre) {
  const double slack = pane_side - maze_side;
  if (slack >= 0) {
    return std::round(pane_start + slack / 2);
  }
  // Rounded apart, so that panes which begin between two pixels move exactly as the others do.
  return std::round(pane_start) +
         std::round(std::clamp(pane_side / 2 - centre * maze_side, slack, 0.0));
}

}  // namespace

Cell Placement::cell_at(QPointF point) const {
  const QPointF at = (point - origin) / cell;
  return {static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y()))};
}

QRect Placement::visible(Size maze) const {
  const Cell first = cell_at(shown.topLeft());
  const Cell last = cell_at(shown.bottomRight());
  return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) &
         QRect(0, 0, maze.width, maze.height);
}

Placement Camera::place(Size maze, const QRectF& pane) const {
  double cell = std::min(fitting_cell(maze, pane) * zoom_, largest_cell);
  if (cell >= 4) {
    cell = std::floor(cell);  // so that every cell is as wide as the next
  }
  const QSizeF sides(cell * maze.width, cell * maze.height);
  const QPointF origin(origin_along(pane.left(), pane.width(), sides.width(), centre_.x()),
                       origin_along(pane.top(), pane.height(), sides.height(), centre_.y()));
  return {origin, cell, QRectF(origin, sides) & pane};
}

void Camera::zoom(double factor, QPointF anchor, Size maze, const QRectF& pane) {
  const Placement before = place(maze, pane);
  zoom_ = std::clamp(zoom_ * factor, 1.0, largest_cell / fitting_cell(maze, pane));
  const double growth = place(maze, pane).cell / before.cell;
  move_origin_to(anchor - (anchor - before.origin) * growth, maze, pane);
}

void Camera::pan(QPointF pixels, Size maze, const QRectF& pane) {
  move_origin_to(place(maze, pane).origin + pixels, maze, pane);
}

void Camera::follow(Cell cell, Size maze, const QRectF& pane) {
  const QPointF at = place(maze, pane).box(cell).center();
  const QPointF rim(pane.width() / 4, pane.height() / 4);
  const QPointF inside(std::clamp(at.x(), pane.left() + rim.x(), pane.right() - rim.x()),
                       std::clamp(at.y(), pane.top() + rim.y(), pane.bottom() - rim.y()));
  pan(inside - at, maze, pane);
}

void Camera::move_origin_to(QPointF origin, Size maze, const QRectF& pane) {
  const QPointF corner(std::round(pane.left()), std::round(pane.top()));
  const QPointF centre =
      (pane.center() - pane.topLeft() + corner - origin) / place(maze, pane).cell;
  centre_ = {centre.x() / maze.width, centre.y() / maze.height};
}

}  // namespace mazebench::viewer
