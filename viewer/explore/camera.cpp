#include "viewer/explore/camera.hpp"

#include <algorithm>
#include <cmath>

namespace mazebench::viewer {
namespace {

constexpr double largest_cell = 160;

double fitting_cell(Size maze, const Box& room) {
  return std::clamp(std::min(room.width / maze.width, room.height / maze.height), 1e-3,
                    largest_cell);
}

// A maze that fits is centred; a larger one leaves no gap at either edge.
double indent_of(double room, double maze, double centre) {
  const double slack = room - maze;
  return std::round(slack >= 0 ? slack / 2 : std::clamp(room / 2 - centre * maze, slack, 0.0));
}

}  // namespace

Cell Placement::cell_at(Position at) const {
  return {static_cast<int>(std::floor((at.x - origin.x) / cell)),
          static_cast<int>(std::floor((at.y - origin.y) / cell))};
}

Placement Camera::place(Size maze, const Box& room) const {
  double cell = std::min(fitting_cell(maze, room) * zoom_, largest_cell);
  if (cell >= 4) {
    cell = std::floor(cell);  // so that every cell is as wide as the next
  }
  const Position origin{room.x + indent_of(room.width, cell * maze.width, centre_.x),
                        room.y + indent_of(room.height, cell * maze.height, centre_.y)};
  const Box shown = room.within({origin.x, origin.y, cell * maze.width, cell * maze.height});
  Placement at{origin, cell, shown, {}, {}};
  at.first = at.cell_at({shown.x, shown.y});
  at.last = at.cell_at({shown.right() - cell / 1000, shown.bottom() - cell / 1000});
  return at;
}

void Camera::zoom(double factor, Position anchor, Size maze, const Box& room) {
  const Placement before = place(maze, room);
  zoom_ = std::clamp(zoom_ * factor, 1.0, largest_cell / fitting_cell(maze, room));
  const double growth = place(maze, room).cell / before.cell;
  move_origin_to(anchor - growth * (anchor - before.origin), maze, room);
}

void Camera::pan(Position pixels, Size maze, const Box& room) {
  move_origin_to(place(maze, room).origin + pixels, maze, room);
}

void Camera::follow(Cell cell, Size maze, const Box& room) {
  const Position at = place(maze, room).box(cell).centre();
  const Position off = at - room.centre();
  const Position allowed{std::clamp(off.x, -room.width / 4, room.width / 4),
                         std::clamp(off.y, -room.height / 4, room.height / 4)};
  pan(allowed - off, maze, room);
}

void Camera::move_origin_to(Position origin, Size maze, const Box& room) {
  const Position centre = (1 / place(maze, room).cell) * (room.centre() - origin);
  centre_ = {centre.x / maze.width, centre.y / maze.height};
}

}  // namespace mazebench::viewer
