// Zoom and pan.
#pragma once

#include <mazebench/maze.hpp>

#include <algorithm>
#include <cmath>

#include "viewer/explore/canvas.hpp"

namespace mazebench::viewer {

// Where a maze lies in one pane.
struct Placement {
  Size maze;
  Box room;           // that the pane has for it
  double cell = 1;    // a side, in pixels
  Position origin{};  // of cell 0,0

  Box shown = room.within({origin.x, origin.y, maze.width * cell, maze.height * cell});
  // Some part shows of each cell from the first to the last.
  Cell first = cell_at({shown.x, shown.y});
  Cell last = cell_at({shown.right() - cell / 1000, shown.bottom() - cell / 1000});

  Box box(Cell at) const { return {origin.x + cell * at.x, origin.y + cell * at.y, cell, cell}; }
  // Widened where it would be too small to see, or to pick up.
  Box marker(Cell at) const { return box(at).grown(std::max(0.0, 11 - cell) / 2); }
  // It may be outside the maze.
  Cell cell_at(Position at) const {
    return {static_cast<int>(std::floor((at.x - origin.x) / cell)),
            static_cast<int>(std::floor((at.y - origin.y) / cell))};
  }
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

// It is moved from `now`, which is where it has placed the maze.
class Camera {
 public:
  Placement place(Size maze, const Box& room) const {
    double cell = std::min(fitting_cell(maze, room) * zoom_, largest_cell);
    cell = cell < 4 ? cell : std::floor(cell);  // so that every cell is as wide as the next
    const Position origin{room.x + indent(room.width, cell * maze.width, centre_.x),
                          room.y + indent(room.height, cell * maze.height, centre_.y)};
    return {maze, room, cell, origin};
  }

  // Keeps the point that is under `anchor` there.
  void zoom(const Placement& now, double factor, Position anchor) {
    zoom_ = std::clamp(zoom_ * factor, 1.0, largest_cell / fitting_cell(now.maze, now.room));
    const Placement next = place(now.maze, now.room);
    pan(next, anchor - next.cell / now.cell * (anchor - now.origin) - next.origin);
  }

  void pan(const Placement& now, Position pixels) {
    const Position centre = 1 / now.cell * (now.room.centre() - now.origin - pixels);
    centre_ = {centre.x / now.maze.width, centre.y / now.maze.height};
  }

  // Pans just so far that the cell is well inside the room.
  void follow(const Placement& now, Cell cell) {
    const Position off = now.box(cell).centre() - now.room.centre();
    const Position most{now.room.width / 4, now.room.height / 4};
    pan(now,
        Position{std::clamp(off.x, -most.x, most.x), std::clamp(off.y, -most.y, most.y)} - off);
  }

 private:
  static constexpr double largest_cell = 160;

  static double fitting_cell(Size maze, const Box& room) {
    return std::clamp(std::min(room.width / maze.width, room.height / maze.height), 1e-3,
                      largest_cell);
  }

  // A maze that fits is centred; a larger one leaves no gap at either edge.
  static double indent(double room, double maze, double centre) {
    const double slack = room - maze;
    return std::round(slack >= 0 ? slack / 2 : std::clamp(room / 2 - centre * maze, slack, 0.0));
  }

  double zoom_ = 1;            // 1 shows the whole maze
  Position centre_{0.5, 0.5};  // as a share of the maze's sides
};

}  // namespace mazebench::viewer
