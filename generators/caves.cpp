// A cellular automaton: start from noise, and let each cell take the side of the majority of the
// 3×3 block round it, a few times over.
#include "generators/generators.hpp"

namespace mazebench::generation {
namespace {

constexpr double rock_share = 0.46;
constexpr int rounds = 4;

Maze smoothed(const Maze& maze) {
  Maze next(maze.size(), Tile::wall);
  for (int y = 1; y + 1 < maze.height(); ++y) {
    const auto free_in_column = [&](int x) {
      return static_cast<int>(maze.is_free({x, y - 1})) + static_cast<int>(maze.is_free({x, y})) +
             static_cast<int>(maze.is_free({x, y + 1}));
    };
    int behind = free_in_column(0);
    int level = free_in_column(1);
    for (int x = 1; x + 1 < maze.width(); ++x) {
      const int ahead = free_in_column(x + 1);
      next.set({x, y}, behind + level + ahead >= 5 ? Tile::free : Tile::wall);
      behind = level;
      level = ahead;
    }
  }
  return next;
}

}  // namespace

void caves(Draft& draft, Random& random) {
  Maze& maze = draft.maze;
  for_each_cell(maze.size(), [&](Cell cell) {
    maze.set(cell, random.chance(rock_share) ? Tile::wall : Tile::free);
  });
  for (int round = 0; round < rounds; ++round) {
    maze = smoothed(maze);
  }

  // The tunnel is planned without the outer wall, so that it cannot breach it.
  constexpr Cell inset{1, 1};
  const Size inside{maze.width() - 2, maze.height() - 2};
  Draft cave{Maze(inside), {0, 0}, {inside.width - 1, inside.height - 1}};
  for_each_cell(inside, [&](Cell cell) {
    cave.maze.set(cell, maze.is_free(cell + inset) ? Tile::free : Tile::wall);
  });
  for (const Cell cell : easiest_route(cave)) {
    maze.set(cell + inset, Tile::free);
  }
  draft.goal = cave.goal + inset;
}

}  // namespace mazebench::generation
