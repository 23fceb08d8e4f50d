// Shows the panes, and turns the mouse into cells, zoom and pan.
#pragma once

#include <QWidget>
#include <functional>
#include <optional>

#include "viewer/explore/panes.hpp"
#include "viewer/paint/picture.hpp"

namespace mazebench::viewer {

class Board : public QWidget {
 public:
  Panes panes;
  // The left button, in any pane. While it is down, the cell may be outside the maze.
  std::function<void(Cell)> on_press;
  std::function<void(Cell)> on_drag;
  std::function<void()> on_release;

  Placement placement(std::size_t pane) const;
  // Both from the keyboard: about the middle, and by a share of the pane.
  void zoom(double factor);
  void pan(QPointF share);
  Picture picture() const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  double em() const { return fontInfo().pixelSize(); }
  Size maze() const { return panes.playback.race().problem.maze->size(); }
  std::vector<QRectF> rooms() const { return panes.layout(size(), em()); }
  std::optional<QRectF> room_at(QPointF point) const;

  std::optional<QRectF> held_room_;  // where a button went down
  QPointF last_point_;
};

}  // namespace mazebench::viewer
