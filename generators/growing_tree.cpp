// The growing tree: keep a list of the junctions that may still grow, and extend one of them. The
// newest gives long winding corridors, and a random one gives short ones, as in Prim's algorithm.
#include <cstddef>
#include <deque>

#include "generators/generators.hpp"

namespace mazebench::generation {
namespace {

void grow(Draft& draft, Random& random, auto takes_newest) {
  std::deque<Cell> growing{draft.random_junction(random)};
  while (!growing.empty()) {
    const std::size_t newest = growing.size() - 1;
    const std::size_t chosen = takes_newest() ? newest : random.below(growing.size());
    const Cell here = growing[chosen];
    const auto leads_to_new = [&](Cell side) { return draft.is_new(here + 2 * side); };
    if (const Cell* const way = random_side(random, leads_to_new)) {
      growing.push_back(draft.carve(here, *way));
    } else if (chosen == newest) {
      growing.pop_back();
    } else {
      growing[chosen] = growing.front();  // the oldest fills the gap, so the newest stays last
      growing.pop_front();
    }
  }
}

}  // namespace

// A random depth-first walk.
void backtracker(Draft& draft, Random& random) {
  grow(draft, random, [] { return true; });
}

void growing_tree(Draft& draft, Random& random) {
  grow(draft, random, [&] { return random.chance(0.5); });
}

}  // namespace mazebench::generation
