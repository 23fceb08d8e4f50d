#include "viewer/explore/editor.hpp"

#include <cstdlib>
#include <utility>

namespace mazebench::viewer {
namespace {

// The oldest strokes are forgotten beyond this: a thousand of them at 512×512 would be too much.
constexpr std::size_t history_bytes = std::size_t{64} << 20U;

// Each cell shares a side with the one before, so that not even a diagonal move slips through.
std::vector<Cell> line_between(Cell from, Cell to) {
  const std::int64_t across = std::abs(to.x - from.x);
  const std::int64_t down = std::abs(to.y - from.y);
  std::vector<Cell> cells{from};
  for (std::int64_t x = 0, y = 0; x < across || y < down;) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) {
      ++x;
      from.x += from.x < to.x ? 1 : -1;
    } else {
      ++y;
      from.y += from.y < to.y ? 1 : -1;
    }
    cells.push_back(from);
  }
  return cells;
}

Problem with_tiles(Problem problem, const std::vector<Cell>& cells, Tile tile, int weight = 1) {
  Maze maze = *problem.maze;
  for (const Cell cell : cells) {
    if (maze.contains(cell) && cell != problem.start && cell != problem.goal) {
      maze.set(cell, tile);
      maze.set_weight(cell, weight);
    }
  }
  problem.maze = std::make_shared<const Maze>(std::move(maze));
  return problem;
}

}  // namespace

bool is_same(const Problem& a, const Problem& b) {
  return a.start == b.start && a.goal == b.goal && (a.maze == b.maze || *a.maze == *b.maze);
}

bool Editor::press(Tool tool, Cell cell, int weight) {
  stroke_ = {tool, tool == Tool::weight ? weight : 1, problem_, cell};
  return drag(cell);
}

bool Editor::drag(Cell cell) {
  if (!stroke_) {
    return false;
  }
  const Tool tool = stroke_->tool;
  const Cell last = std::exchange(stroke_->last, cell);
  Problem next = problem_;
  if (tool != Tool::start && tool != Tool::goal) {
    next = with_tiles(next, line_between(last, cell), tool == Tool::wall ? Tile::wall : Tile::free,
                      stroke_->weight);
  } else if (next.maze->contains(cell) && cell != next.start && cell != next.goal) {
    // An end clears the cell that it is left on, and none of those that it was dragged over.
    next = with_tiles(stroke_->before, {cell}, Tile::free);
    (tool == Tool::start ? next.start : next.goal) = cell;
  }
  if (is_same(next, problem_)) {
    return false;
  }
  if (!std::exchange(stroke_->is_in_history, true)) {
    remember();
  }
  problem_ = next;
  return true;
}

bool Editor::cancel() {
  const bool has_drawn = stroke_ && stroke_->is_in_history && undo();
  if (has_drawn) {
    future_.clear();
  }
  release();
  return has_drawn;
}

bool Editor::clear() {
  release();
  const Problem next{std::make_shared<const Maze>(problem_.maze->size()), problem_.start,
                     problem_.goal};
  if (is_same(next, problem_)) {
    return false;
  }
  remember();
  problem_ = next;
  return true;
}

bool Editor::undo() {
  release();
  if (!can_undo()) {
    return false;
  }
  future_.push_back(std::exchange(problem_, past_.back()));
  past_.pop_back();
  return true;
}

bool Editor::redo() {
  release();
  if (!can_redo()) {
    return false;
  }
  past_.push_back(std::exchange(problem_, future_.back()));
  future_.pop_back();
  return true;
}

void Editor::remember() {
  future_.clear();
  past_.push_back(problem_);
  const std::size_t bytes = problem_.maze->size().cells() * (problem_.maze->has_terrain() ? 2 : 1);
  while (past_.size() * bytes > history_bytes) {
    past_.pop_front();
  }
}

}  // namespace mazebench::viewer
