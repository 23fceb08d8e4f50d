// Open ground where each cell is a wall by chance.
#include "generators/generators.hpp"

namespace mazebench::generation {

Draft scatter(Region region, Random& random, const GeneratorOptions& options) {
  const Size size = region.size;
  Draft draft{Maze(size), {0, 0}, {size.width - 1, size.height - 1}};
  const double density = options.density.value_or(0.2);
  for_each_cell(size, [&](Cell cell) {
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
  return draft;
}

}  // namespace mazebench::generation
