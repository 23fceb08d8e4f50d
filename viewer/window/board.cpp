#include "viewer/window/board.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace mazebench::viewer {

Placement Board::placement(std::size_t pane) const {
  return panes.camera.place(maze(), rooms().at(pane));
}

void Board::zoom(double factor) {
  const QRectF room = rooms().front();
  panes.camera.zoom(factor, room.center(), maze(), room);
  update();
}

void Board::pan(QPointF share) {
  const QRectF room = rooms().front();
  panes.camera.pan({share.x() * room.width(), share.y() * room.height()}, maze(), room);
  update();
}

Picture Board::picture() const {
  return {size(), [shown = panes, sides = size(), type = em()](QPainter& painter) {
            shown.paint(painter, sides, type);
          }};
}

std::optional<QRectF> Board::room_at(QPointF point) const {
  for (const QRectF& room : rooms()) {
    if (room.contains(point)) {
      return room;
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
  held_room_ = room_at(last_point_);
  if (held_room_ && event->button() == Qt::LeftButton) {
    on_press(panes.camera.place(maze(), *held_room_).cell_at(last_point_));
  }
}

void Board::mouseMoveEvent(QMouseEvent* event) {
  if (!held_room_) {
    return;
  }
  const QPointF point = event->position();
  if (event->buttons().testFlag(Qt::LeftButton)) {
    // Not beyond the pane, where a zoomed maze has cells that cannot be seen.
    const QRectF& room = *held_room_;
    on_drag(panes.camera.place(maze(), room)
                .cell_at({std::clamp(point.x(), room.left(), room.right()),
                          std::clamp(point.y(), room.top(), room.bottom())}));
  } else {
    panes.camera.pan(point - last_point_, maze(), *held_room_);
    update();
  }
  last_point_ = point;
}

void Board::mouseReleaseEvent(QMouseEvent* /*event*/) {
  held_room_.reset();
  on_release();
}

void Board::wheelEvent(QWheelEvent* event) {
  if (const std::optional<QRectF> room = room_at(event->position())) {
    panes.camera.zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position(), maze(),
                      *room);
    update();
  }
}

}  // namespace mazebench::viewer
