// Zoom and pan.
#pragma once

#include <mazebench/maze.hpp>

#include <QRect>
#include <QRectF>

namespace mazebench::viewer {

// Where a maze lies in one pane.
struct Placement {
  QPointF origin;   // of cell 0,0
  double cell = 1;  // a side, in pixels
  QRectF shown;     // the part of the pane that the maze covers

  QRectF box(Cell at) const { return {origin + cell * QPointF(at.x, at.y), QSizeF(cell, cell)}; }
  // It may be outside the maze.
  Cell cell_at(QPointF point) const;
  // The cells of which some part shows.
  QRect visible(Size maze) const;
};

class Camera {
 public:
  Placement place(Size maze, const QRectF& pane) const;

  // Keeps the point that is under `anchor` there.
  void zoom(double factor, QPointF anchor, Size maze, const QRectF& pane);
  void pan(QPointF pixels, Size maze, const QRectF& pane);
  // Pans just so far that the cell is well inside the pane.
  void follow(Cell cell, Size maze, const QRectF& pane);

 private:
  void move_origin_to(QPointF origin, Size maze, const QRectF& pane);

  double zoom_ = 1;           // 1 shows the whole maze
  QPointF centre_{0.5, 0.5};  // as a share of the maze's sides
};

}  // namespace mazebench::viewer
