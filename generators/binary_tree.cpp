// The binary tree: each junction opens the passage above it or the one on its left, by chance. The
// top row and the left column have no choice, so each is one straight corridor.
#include "generators/generators.hpp"

namespace mazebench::generation {

Draft binary_tree(Region region, Random& random, const GeneratorOptions& /*options*/) {
  Draft draft = Draft::of_corridors(region);
  region.for_each_junction([&](Cell here) {
    const Cell* const way = random_side(
        random, [&](Cell side) { return side.x + side.y < 0 && region.has(here + 2 * side); });
    if (way != nullptr) {
      carve(draft.maze, here, *way);
    }
  });
  return draft;
}

}  // namespace mazebench::generation
