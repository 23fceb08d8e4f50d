// Braiding: a dead end becomes part of a loop when the wall between it and a corridor is opened.
#include <algorithm>
#include <cmath>
#include <vector>

#include "generators/generators.hpp"

namespace mazebench::generation {

void braid(Maze& maze, double share, Random& random) {
  std::vector<Cell> dead_ends;
  for_each_cell(maze.size(), [&](Cell cell) {
    if (is_dead_end(maze, cell)) {
      dead_ends.push_back(cell);
    }
  });
  random.shuffle(dead_ends);

  auto left = std::llround(share * static_cast<double>(dead_ends.size()));
  for (const Cell here : dead_ends) {
    if (left <= 0) {
      break;
    }
    if (!is_dead_end(maze, here)) {
      continue;
    }
    const Cell* const way = random_side(random, [&](Cell side) {
      return !maze.is_free(here + side) && maze.is_free(here + side + side);
    });
    if (way != nullptr) {
      // The opening may end other dead ends that touch it, and those count towards the share.
      const Cell wall = here + *way;
      left -=
          std::ranges::count_if(sides, [&](Cell side) { return is_dead_end(maze, wall + side); });
      maze.set(wall, Tile::free);
    }
  }
}

}  // namespace mazebench::generation
