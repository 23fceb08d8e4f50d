// The binary tree: each junction opens the passage above it or the one on its left, by chance. The
// top row and the left column have no choice, so each is one straight corridor.
#include "generators/generators.hpp"

namespace mazebench::generation {

void binary_tree(Draft& draft, Random& random) {
  draft.for_each_junction([&](Cell here) {
    const Cell* const way = random_side(
        random, [&](Cell side) { return side.x + side.y < 0 && draft.has(here + 2 * side); });
    if (way != nullptr) {
      draft.carve(here, *way);
    }
  });
}

}  // namespace mazebench::generation
