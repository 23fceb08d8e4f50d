#include "viewer/window/board.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

#include "viewer/explore/pane_painter.hpp"

namespace mazebench::viewer {

Placement Board::placement(std::size_t pane) const {
  return panes.cameras.at(pane).place(maze(), rooms().at(pane));
}

QRectF Board::title(std::size_t pane) const {
  return title_box(placement(pane), rooms().at(pane), em());
}

void Board::zoom(double factor) {
  zoom_at(0, factor, rooms().front().center());
  follow();
}

void Board::pan(QPointF share) {
  const QRectF room = rooms().front();
  pan_by({share.x() * room.width(), share.y() * room.height()});
}

// Every pane then shows the same part of the maze.
void Board::zoom_at(std::size_t pane, double factor, QPointF anchor) {
  Camera camera = panes.cameras.at(pane);
  camera.zoom(factor, anchor, maze(), rooms().at(pane));
  panes.cameras.fill(camera);
  update();
}

void Board::pan_by(QPointF pixels) {
  const QRectF room = rooms().front();
  for (Camera& camera : panes.cameras) {
    camera.pan(pixels, maze(), room);
  }
  update();
}

std::optional<std::size_t> Board::pane_at(QPointF point) const {
  const std::vector<QRectF> all = rooms();
  for (std::size_t pane = 0; pane < all.size(); ++pane) {
    if (all[pane].contains(point)) {
      return pane;
    }
  }
  return std::nullopt;
}

void Board::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  panes.paint(painter, size(), em());
}

void Board::mousePressEvent(QMouseEvent* event) {
  last_point_ = event->position();
  const std::vector<Lane>& lanes = panes.playback.race().lanes;
  for (std::size_t pane = 0; pane < lanes.size(); ++pane) {
    if (lanes[pane].estimate && title(pane).contains(last_point_)) {
      on_heuristic(pane, mapToGlobal(QPointF(last_point_.x(), title(pane).bottom()).toPoint()));
      return;
    }
  }
  held_pane_ = pane_at(last_point_);
  if (held_pane_ && event->button() == Qt::LeftButton) {
    on_press(placement(*held_pane_).cell_at(last_point_));
  }
}

void Board::mouseMoveEvent(QMouseEvent* event) {
  if (!held_pane_ || *held_pane_ >= panes.playback.race().lanes.size()) {
    return;
  }
  const QPointF point = event->position();
  if (event->buttons().testFlag(Qt::LeftButton)) {
    // Not beyond the pane, where a zoomed maze has cells that cannot be seen.
    const QRectF room = rooms().at(*held_pane_);
    on_drag(placement(*held_pane_)
                .cell_at({std::clamp(point.x(), room.left(), room.right()),
                          std::clamp(point.y(), room.top(), room.bottom())}));
  } else {
    pan_by(point - last_point_);
  }
  last_point_ = point;
}

void Board::mouseReleaseEvent(QMouseEvent* /*event*/) {
  held_pane_.reset();
  on_release();
}

void Board::wheelEvent(QWheelEvent* event) {
  if (const std::optional<std::size_t> pane = pane_at(event->position())) {
    zoom_at(*pane, std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
  }
}

}  // namespace mazebench::viewer
