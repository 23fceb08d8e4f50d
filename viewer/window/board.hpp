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
  // A click on the heuristic of an A* pane, and where on the screen its menu belongs.
  std::function<void(std::size_t pane, QPoint where)> on_heuristic;

  Placement placement(std::size_t pane) const;
  // Both from the keyboard: about the middle, and by a share of the pane.
  void zoom(double factor);
  void pan(QPointF share);
  // Brings each pane's current cell into view.
  void follow() { panes.follow(size(), em()); }
  Picture picture() const { return panes.picture(size(), em()); }
  QRectF title(std::size_t pane) const;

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
  std::optional<std::size_t> pane_at(QPointF point) const;
  void zoom_at(std::size_t pane, double factor, QPointF anchor);
  void pan_by(QPointF pixels);

  std::optional<std::size_t> held_pane_;  // where a button went down
  QPointF last_point_;
};

}  // namespace mazebench::viewer
