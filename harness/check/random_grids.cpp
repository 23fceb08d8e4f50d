#include "harness/check/random_grids.hpp"

#include <cstdlib>
#include <memory>

#include "harness/verify/checked_answer.hpp"

namespace mazebench::harness {
namespace {

Problem any_grid(generation::Random& random, Size size, Ground ground) {
  const int percent_walls = 15 + random.below(21);
  const auto any_cell = [&] { return Cell{random.below(size.width), random.below(size.height)}; };
  Cell start;
  Cell goal;
  while (2 * (std::abs(start.x - goal.x) + std::abs(start.y - goal.y)) < size.width + size.height) {
    start = any_cell();
    goal = any_cell();
  }
  Maze maze(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Cell cell{x, y};
      if (random.below(100) < percent_walls && cell != start && cell != goal) {
        maze.set(cell, Tile::wall);
      } else if (ground == Ground::terrain && random.below(2) == 0) {
        maze.set_weight(cell, 2 + random.below(max_weight - 1));
      }
    }
  }
  return {std::make_shared<const Maze>(std::move(maze)), start, goal};
}

}  // namespace

Problem scattered_grid(generation::Random& random, std::optional<Size> size, Rules rules,
                       Ground ground) {
  for (;;) {
    Problem problem =
        any_grid(random, size ? *size : Size{12 + random.below(21), 12 + random.below(21)}, ground);
    if (!best_path(problem, rules, Promise::any).empty()) {
      return problem;
    }
  }
}

}  // namespace mazebench::harness
