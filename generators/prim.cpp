// Prim's algorithm: grow one tree by joining a random junction of its frontier. Corridors are
// short, and radiate from where it began.
#include <utility>
#include <vector>

#include "generators/generators.hpp"

namespace mazebench::generation {

Draft prim(Region region, Random& random, const GeneratorOptions& /*options*/) {
  const Size size = region.size;
  Draft draft = Draft::of_corridors(region);
  std::vector<Cell> frontier;
  std::vector<bool> listed(junctions(size).cells());
  const auto widen_frontier = [&](Cell junction) {
    for (const Cell side : sides) {
      const Cell next = junction + side + side;
      if (region.has(next) && !listed[junction_number(size, next)]) {
        listed[junction_number(size, next)] = true;
        frontier.push_back(next);
      }
    }
  };

  const Cell root = region.random_junction(random);
  draft.maze.set(root, Tile::free);
  listed[junction_number(size, root)] = true;
  widen_frontier(root);
  while (!frontier.empty()) {
    std::swap(frontier[random.below(frontier.size())], frontier.back());
    const Cell here = frontier.back();
    frontier.pop_back();
    const auto leads_to_tree = [&](Cell side) { return draft.maze.is_free(here + side + side); };
    carve(draft.maze, here, *random_side(random, leads_to_tree));
    widen_frontier(here);
  }
  return draft;
}

}  // namespace mazebench::generation
