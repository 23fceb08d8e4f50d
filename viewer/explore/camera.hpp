// Zoom and pan.
#pragma once

#include <mazebench/maze.hpp>

#include "viewer/explore/canvas.hpp"

namespace mazebench::viewer {

// Where a maze lies in one pane.
struct Placement {
  Position origin;  // of cell 0,0
  double cell = 1;  // a side, in pixels
  Box shown;        // the part of the pane that the maze covers
  Cell first;       // the cells from here to `last` are those of which some part shows
  Cell last;

  Box box(Cell at) const { return {origin.x + cell * at.x, origin.y + cell * at.y, cell, cell}; }
  // Widened where it would be too small to see, or to pick up.
  Box marker(Cell at) const { return box(at).grown(std::max(0.0, 11 - cell) / 2); }
  // It may be outside the maze.
  Cell cell_at(Position at) const;
  bool shows(Cell at) const {
    return at.x >= first.x && at.x <= last.x && at.y >= first.y && at.y <= last.y;
  }
  void for_each_cell(const auto& visit) const {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        visit(Cell{x, y});
      }
    }
  }
};

class Camera {
 public:
  Placement place(Size maze, const Box& room) const;

  // Keeps the point that is under `anchor` there.
  void zoom(double factor, Position anchor, Size maze, const Box& room);
  void pan(Position pixels, Size maze, const Box& room);
  // Pans just so far that the cell is well inside the room.
  void follow(Cell cell, Size maze, const Box& room);

 private:
  void move_origin_to(Position origin, Size maze, const Box& room);

  double zoom_ = 1;            // 1 shows the whole maze
  Position centre_{0.5, 0.5};  // as a share of the maze's sides
};

}  // namespace mazebench::viewer
