// Prim's algorithm: grow one tree by joining a random junction of its frontier. Corridors are
// short, and radiate from where it began.
#include <utility>
#include <vector>

#include "generators/generators.hpp"

namespace mazebench::generation {

void prim(Draft& draft, Random& random) {
  std::vector<Cell> frontier;
  std::vector<bool> listed(draft.lattice().cells());
  const auto widen_frontier = [&](Cell junction) {
    for (const Cell side : sides) {
      if (const Cell next = junction + 2 * side; draft.has(next) && !listed[draft.number(next)]) {
        listed[draft.number(next)] = true;
        frontier.push_back(next);
      }
    }
  };

  const Cell root = draft.random_junction(random);
  draft.maze.set(root, Tile::free);
  listed[draft.number(root)] = true;
  widen_frontier(root);
  while (!frontier.empty()) {
    std::swap(frontier[random.below(frontier.size())], frontier.back());
    const Cell here = frontier.back();
    frontier.pop_back();
    const auto leads_to_tree = [&](Cell side) { return draft.maze.is_free(here + 2 * side); };
    draft.carve(here, *random_side(random, leads_to_tree));
    widen_frontier(here);
  }
}

}  // namespace mazebench::generation
