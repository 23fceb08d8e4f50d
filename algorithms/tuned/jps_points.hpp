// Numbers the cells that can be jump points, in reading order. They are few, so what a search
// keeps for each fits in the processor's cache.
#pragma once

#include <mazebench/maze.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "algorithms/padded_grid.hpp"
#include "algorithms/tuned/jps_bitmap.hpp"

namespace mazebench::algorithms {

class JumpPoints {
 public:
  JumpPoints(const Maze& maze, const JumpBitmap& bitmap);

  std::size_t size() const { return cells_.size(); }

  // For another cell, that of the next point.
  Node node(Cell cell) const {
    const std::size_t place = cell.y * width_ + cell.x;
    return static_cast<Node>(before_block_[place / block] +
                             static_cast<unsigned>(in_block_[place]));
  }
  Cell cell(Node node) const { return {cells_[index(node)].x, cells_[index(node)].y}; }

 private:
  static constexpr std::size_t block = 256;

  // The compiler must assume that a store to a plain byte changes anything.
  enum class Byte : std::uint8_t {};

  struct ShortCell {
    std::int16_t x;
    std::int16_t y;
  };

  std::size_t width_;
  // The points that come before a block of cells, and before a cell within its block.
  std::vector<std::uint32_t> before_block_;
  std::vector<Byte> in_block_;
  std::vector<ShortCell> cells_;
};

// The nodes of one search: the jump points, the goal, and the start unless it is one of those.
class JumpNodes {
 public:
  JumpNodes(const JumpPoints& points, Cell start, Cell goal)
      : points_(&points),
        start_(start),
        goal_(goal),
        goal_node_(static_cast<Node>(points.size())),
        start_node_(after_jump(start)) {
    if (cell(start_node_) != start) {
      start_node_ = static_cast<Node>(points.size() + 1);
    }
  }

  std::size_t size() const { return index(goal_node_) + 2; }
  Node start() const { return start_node_; }
  Node goal() const { return goal_node_; }
  Node after_jump(Cell cell) const { return cell == goal_ ? goal_node_ : points_->node(cell); }
  Cell cell(Node node) const {
    if (node < goal_node_) [[likely]] {
      return points_->cell(node);
    }
    return node == goal_node_ ? goal_ : start_;
  }

 private:
  const JumpPoints* points_;
  Cell start_;
  Cell goal_;
  Node goal_node_;
  Node start_node_;
};

}  // namespace mazebench::algorithms
