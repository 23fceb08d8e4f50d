// The growing tree: keep a list of the junctions that may still grow, and extend one of them. The
// newest gives long winding corridors, and a random one gives short ones, as in Prim's algorithm.
#include <cstddef>
#include <deque>

#include "generators/generators.hpp"

namespace mazebench::generation {
namespace {

Draft grow(Region region, Random& random, auto takes_newest) {
  Draft draft = Draft::of_corridors(region);
  std::deque<Cell> growing{region.random_junction(random)};
  while (!growing.empty()) {
    const std::size_t newest = growing.size() - 1;
    const std::size_t chosen = takes_newest() ? newest : random.below(growing.size());
    const Cell here = growing[chosen];
    if (const Cell* const way = region.random_new_side(draft.maze, here, random)) {
      carve(draft.maze, here, *way);
      growing.push_back(here + 2 * *way);
    } else if (chosen == newest) {
      growing.pop_back();
    } else {
      growing[chosen] = growing.front();  // the oldest fills the gap, so the newest stays last
      growing.pop_front();
    }
  }
  return draft;
}

}  // namespace

// A random depth-first walk.
Draft backtracker(Region region, Random& random, const GeneratorOptions& /*options*/) {
  return grow(region, random, [] { return true; });
}

Draft growing_tree(Region region, Random& random, const GeneratorOptions& /*options*/) {
  return grow(region, random, [&] { return random.chance(0.5); });
}

}  // namespace mazebench::generation
