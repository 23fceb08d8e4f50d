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
  stroke_ = {tool, tool == Tool::weight ? weight : 1, problem(), cell};
  return drag(cell);
}

bool Editor::drag(Cell cell) {
  if (!stroke_) {
    return false;
  }
  const Tool tool = stroke_->tool;
  const Cell last = std::exchange(stroke_->last, cell);
  Problem next = problem();
  if (tool != Tool::start && tool != Tool::goal) {
    next = with_tiles(next, line_between(last, cell), tool == Tool::wall ? Tile::wall : Tile::free,
                      stroke_->weight);
  } else if (next.maze->contains(cell) && cell != next.start && cell != next.goal) {
    // An end clears the cell that it is left on, and none of those that it was dragged over.
    next = with_tiles(stroke_->before, {cell}, Tile::free);
    (tool == Tool::start ? next.start : next.goal) = cell;
  }
  return change_to(next);
}

bool Editor::cancel() {
  const bool has_drawn = stroke_ && stroke_->has_drawn && undo();
  history_.resize(has_drawn ? place_ + 1 : history_.size());
  release();
  return has_drawn;
}

bool Editor::clear() {
  release();
  const auto& [maze, start, goal] = problem();
  return change_to({std::make_shared<const Maze>(maze->size()), start, goal});
}

bool Editor::change_to(const Problem& next) {
  if (is_same(next, problem())) {
    return false;
  }
  const bool continues_stroke = stroke_ && std::exchange(stroke_->has_drawn, true);
  history_.resize(continues_stroke ? place_ : place_ + 1);
  history_.push_back(next);
  const std::size_t bytes = next.maze->size().cells() * (next.maze->has_terrain() ? 2 : 1);
  while ((history_.size() - 1) * bytes > history_bytes) {
    history_.erase(history_.begin());
  }
  place_ = history_.size() - 1;
  return true;
}

bool Editor::go_to(std::size_t place) {
  release();
  return std::exchange(place_, place) != place;
}

}  // namespace mazebench::viewer
