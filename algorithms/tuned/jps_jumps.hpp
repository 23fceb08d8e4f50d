// The successors of a cell in jump point search. Directions are template parameters, so that each
// scan compiles to a few shifts with no test of which way it goes.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <cstddef>
#include <cstdint>

#include "algorithms/grid.hpp"
#include "algorithms/tuned/jps_bitmap.hpp"
#include "algorithms/weights.hpp"

namespace mazebench::algorithms {

// All that `jps` prepares: the maze's bitmap, and the same transposed.
class JumpGrid {
 public:
  JumpGrid(const Maze& maze, Rules rules)
      : size_(maze.size()), weights_(rules), rows_(maze, false), columns_(maze, true) {}

  const Weights& weights() const { return weights_; }
  std::size_t node_count() const { return size_.cells(); }
  // Two for each cell on the two diagonals through a cell, and room to spare.
  std::size_t most_jumps() const { return 4 * static_cast<std::size_t>(size_.width) + 8; }
  Node node(Cell cell) const { return static_cast<Node>(cell.y * size_.width + cell.x); }
  Cell cell(Node node) const {
    return {static_cast<int>(node) % size_.width, static_cast<int>(node) / size_.width};
  }

  bool is_free(Cell cell) const { return rows_.is_free(cell); }

  template <int dx, int dy>
  Scan scan(Cell from) const {
    return dy == 0 ? rows_.scan<dx + dy>(from.y, from.x) : columns_.scan<dx + dy>(from.x, from.y);
  }

 private:
  Size size_;
  Weights weights_;
  Bitmap rows_;
  Bitmap columns_;
};

struct Jump {
  Cell to;
  std::int16_t straights;
  std::int16_t diagonals;
  unsigned direction;  // of its last move
};

// The jumps from one cell, written to a buffer that holds at least `most_jumps`.
class Jumps {
 public:
  Jumps(const JumpGrid& grid, Cell goal, Jump* buffer)
      : grid_(&grid), goal_(goal), begin_(buffer), end_(buffer) {}

  const Jump* begin() const { return begin_; }
  const Jump* end() const { return end_; }
  std::uint64_t cells_jumped_over() const { return jumped_over_; }

  void every_way(Cell from) {
    straight<1, 0>(from, 0);
    straight<0, 1>(from, 0);
    straight<-1, 0>(from, 0);
    straight<0, -1>(from, 0);
    diagonal<1, 1>(from);
    diagonal<-1, 1>(from);
    diagonal<-1, -1>(from);
    diagonal<1, -1>(from);
  }

  // From a jump point that was reached by a straight move, given by its place in `directions`.
  void onwards(Cell from, unsigned heading) {
    switch (heading) {
      case 0:
        onwards<1, 0>(from);
        break;
      case 1:
        onwards<0, 1>(from);
        break;
      case 2:
        onwards<-1, 0>(from);
        break;
      default:
        onwards<0, -1>(from);
        break;
    }
  }

 private:
  template <int dx, int dy>
  void onwards(Cell from) {
    straight<dx, dy>(from, 0);
    turn<dx, dy, dy, dx>(from);
    turn<dx, dy, -dy, -dx>(from);
  }

  // A turn to the side is needed only round a corner; elsewhere an earlier diagonal was as good.
  template <int dx, int dy, int side_x, int side_y>
  void turn(Cell from) {
    const Cell beside = from + Cell{side_x, side_y};
    if (grid_->is_free(beside) && !grid_->is_free(beside - Cell{dx, dy})) {
      straight<side_x, side_y>(from, 0);
      diagonal<dx + side_x, dy + side_y>(from);
    }
  }

  // Returns whether the first move was possible.
  template <int dx, int dy>
  bool straight(Cell from, std::int16_t diagonals) {
    Scan scan = grid_->scan<dx, dy>(from);
    if (dy == 0 ? from.y == goal_.y : from.x == goal_.x) [[unlikely]] {
      const int to_goal = dx * (goal_.x - from.x) + dy * (goal_.y - from.y);
      if (to_goal > 0 && to_goal <= scan.moves) {
        scan = {to_goal, true};
      }
    }
    constexpr unsigned direction = dy == 0 ? 1 - dx : 2 - dy;
    static_assert(directions[direction].x == dx && directions[direction].y == dy);
    // Written in any case and kept only if it counts, since that cannot be predicted.
    *end_ = {from + Cell{dx * scan.moves, dy * scan.moves}, static_cast<std::int16_t>(scan.moves),
             diagonals, direction};
    end_ += static_cast<int>(scan.at_jump_point);
    jumped_over_ += scan.moves;
    return scan.moves > 0;
  }

  // No cell on a diagonal is opened: what its two straight scans find is opened directly.
  template <int dx, int dy>
  void diagonal(Cell at) {
    bool has_room = grid_->is_free(at + Cell{dx, 0}) && grid_->is_free(at + Cell{0, dy});
    for (std::int16_t moves = 1; has_room && grid_->is_free(at + Cell{dx, dy}); ++moves) {
      at = at + Cell{dx, dy};
      ++jumped_over_;
      if (at == goal_) {
        *end_++ = {at, 0, moves, 0};  // the goal is never expanded, so its direction is not used
        return;
      }
      const bool room_across = straight<dx, 0>(at, moves);
      has_room = straight<0, dy>(at, moves) && room_across;
    }
  }

  const JumpGrid* grid_;
  Cell goal_;
  Jump* begin_;
  Jump* end_;
  std::uint64_t jumped_over_ = 0;
};

}  // namespace mazebench::algorithms
