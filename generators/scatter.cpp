// Open ground where each cell is a wall by chance.
#include "generators/generators.hpp"

namespace mazebench::generation {

void scatter_at(double density, Draft& draft, Random& random) {
  draft.start = {0, 0};
  draft.goal = {draft.maze.width() - 1, draft.maze.height() - 1};
  for_each_cell(draft.maze.size(), [&](Cell cell) {
    draft.maze.set(cell, random.chance(density) ? Tile::wall : Tile::free);
  });
  // A free 2×2 block at each end gives every path a twin, so there is never just one route.
  for (const Cell step : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
    draft.maze.set(draft.start + step, Tile::free);
    draft.maze.set(draft.goal - step, Tile::free);
  }
  // Drawing again until it is solvable would never end on a dense or a long thin maze.
  for (const Cell cell : easiest_route(draft)) {
    draft.maze.set(cell, Tile::free);
  }
}

void scatter(Draft& draft, Random& random) {
  scatter_at(0.2, draft, random);
}

}  // namespace mazebench::generation
