// The successors of a cell in jump point search. Where walls are everywhere, no test of one can be
// predicted, so a scan is made in any case, and kept only if it counts.
#pragma once

#include <mazebench/maze.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

#include "algorithms/moves.hpp"
#include "algorithms/tuned/jps_bitmap.hpp"

namespace mazebench::algorithms {

// So many moves on a `slant`, and then so many straight on a `heading`. Both are places in
// `directions`.
struct Jump {
  std::uint16_t diagonals;
  std::uint16_t slant;
  std::uint16_t straights;
  std::uint16_t heading;

  Cell from(Cell cell) const {
    return {cell.x + diagonals * directions[slant].x + straights * directions[heading].x,
            cell.y + diagonals * directions[slant].y + straights * directions[heading].y};
  }
};

// The jumps from one cell, written to a buffer that holds at least `most`.
class Jumps {
 public:
  // Two for each cell on the two diagonals through a cell, and room to spare.
  static std::size_t most(Size maze) { return 4 * static_cast<std::size_t>(maze.width) + 8; }

  Jumps(const JumpBitmap& bitmap, const JumpBitmap::Places& from, const JumpBitmap::Places& goal,
        Jump* buffer)
      : bitmap_(&bitmap), from_(&from), goal_(&goal), begin_(buffer), end_(buffer) {}

  const Jump* begin() const { return begin_; }
  const Jump* end() const { return end_; }
  std::uint64_t cells_jumped_over() const { return jumped_over_; }

  void every_way() {
    std::array<bool, 4> has_room{};
    for (unsigned heading = 0; heading < 4; ++heading) {
      has_room[heading] = straight(heading, 1) == 1;
    }
    for (unsigned heading = 0; heading < 4; ++heading) {
      if (has_room[heading] && has_room[(heading + 1) % 4]) {
        diagonal(heading, (heading + 1) % 4);
      }
    }
  }

  // From a jump point that was reached by a straight move.
  void onwards(unsigned heading) {
    const Bit room_ahead = straight(heading, 1);
    for (const unsigned side : {heading ^ 1U, heading ^ 3U}) {
      // A turn is needed only round a corner; elsewhere an earlier diagonal was as good.
      const unsigned beside = (*from_)[heading] + bitmap_->sideways(heading, side);
      const Bit turns = straight(side, static_cast<Bit>(!bitmap_->is_free(beside - 1)));
      if ((turns & room_ahead & static_cast<Bit>(bitmap_->is_free(beside + 1))) != 0) {
        diagonal(heading, side);
      }
    }
  }

 private:
  using Bit = unsigned;  // 0 or 1, and combined without a branch

  // Returns whether it made a move.
  Bit straight(unsigned heading, Bit counts) {
    const unsigned place = (*from_)[heading];
    const Scan scan = bitmap_->scan(place);
    const bool found = (static_cast<Bit>(scan.at_jump_point) & counts) != 0;
    return static_cast<Bit>(keep({scan.moves * counts, found}, place, heading, 0, 0));
  }

  // Between two straight directions that both have room. No cell on a diagonal is opened: what its
  // two straight scans find is opened directly.
  void diagonal(unsigned one, unsigned other) {
    const unsigned across = one % 2 == 0 ? one : other;
    const unsigned down = one ^ other ^ across;
    const unsigned slant = 4 + (across + 1 == down ? across : down);
    const unsigned row_step = bitmap_->sideways(across, down) + 1;
    const unsigned column_step = bitmap_->sideways(down, across) + 1;
    unsigned in_row = (*from_)[across] + row_step;
    unsigned in_column = (*from_)[down] + column_step;
    for (unsigned moves = 1; bitmap_->is_free(in_row); ++moves) {
      ++jumped_over_;
      const bool room_across = keep(bitmap_->scan(in_row), in_row, across, slant, moves);
      if (in_row == (*goal_)[across]) {
        return;
      }
      if (!keep(bitmap_->scan(in_column), in_column, down, slant, moves) || !room_across) {
        return;
      }
      in_row += row_step;
      in_column += column_step;
    }
  }

  // Notes a scan from a place, and returns whether it made a move.
  bool keep(Scan scan, unsigned place, unsigned heading, unsigned slant, unsigned diagonals) {
    // Walls separate the lines, so a scan that reaches the goal's place is on the goal's line.
    if (const unsigned to_goal = (*goal_)[heading] - place; to_goal <= scan.moves) [[unlikely]] {
      scan = {to_goal, true};
    }
    *end_ = {static_cast<std::uint16_t>(diagonals), static_cast<std::uint16_t>(slant),
             static_cast<std::uint16_t>(scan.moves), static_cast<std::uint16_t>(heading)};
    end_ += static_cast<int>(scan.at_jump_point);
    jumped_over_ += scan.moves;
    return scan.moves > 0;
  }

  const JumpBitmap* bitmap_;
  const JumpBitmap::Places* from_;
  const JumpBitmap::Places* goal_;
  Jump* begin_;
  Jump* end_;
  std::uint64_t jumped_over_ = 0;
};

}  // namespace mazebench::algorithms
