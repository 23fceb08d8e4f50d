#include "harness/check/reshape.hpp"

#include <algorithm>
#include <memory>

namespace mazebench::harness {
namespace {

// Each cell of the new maze is a copy of the old one's `source(cell)`.
Problem copied(const Maze& old, Size size, Cell start, Cell goal, auto source) {
  Maze maze(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Cell cell{x, y};
      if (old.is_free(source(cell))) {
        maze.set_weight(cell, old.weight(source(cell)));
      } else if (cell != start && cell != goal) {
        maze.set(cell, Tile::wall);
      }
    }
  }
  return {std::make_shared<const Maze>(std::move(maze)), start, goal};
}

}  // namespace

Problem transposed(const Problem& problem) {
  const Maze& maze = *problem.maze;
  const auto swapped = [](Cell cell) { return Cell{cell.y, cell.x}; };
  return copied(maze, {maze.height(), maze.width()}, swapped(problem.start), swapped(problem.goal),
                swapped);
}

Problem without_columns(const Problem& problem, int first, int count) {
  const Size size{problem.maze->width() - count, problem.maze->height()};
  const auto moved = [&](Cell end) {
    return Cell{std::min(end.x - std::clamp(end.x - first, 0, count), size.width - 1), end.y};
  };
  return copied(*problem.maze, size, moved(problem.start), moved(problem.goal),
                [&](Cell cell) { return cell.x < first ? cell : cell + Cell{count, 0}; });
}

Problem with_weight(const Problem& problem, std::span<const Cell> cells, int weight) {
  Maze maze = *problem.maze;
  for (const Cell cell : cells) {
    maze.set(cell, Tile::free);
    maze.set_weight(cell, weight);
  }
  return {std::make_shared<const Maze>(std::move(maze)), problem.start, problem.goal};
}

}  // namespace mazebench::harness
