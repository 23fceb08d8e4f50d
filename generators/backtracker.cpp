// A random depth-first walk: long winding corridors and few dead ends.
#include <vector>

#include "generators/generators.hpp"

namespace mazebench::generation {

Draft backtracker(Region region, Random& random, const GeneratorOptions& /*options*/) {
  Draft draft = Draft::of_corridors(region);
  std::vector<Cell> trail{region.random_junction(random)};
  while (!trail.empty()) {
    const Cell here = trail.back();
    const Cell* const way = region.random_new_side(draft.maze, here, random);
    if (way == nullptr) {
      trail.pop_back();
    } else {
      carve(draft.maze, here, *way);
      trail.push_back(here + *way + *way);
    }
  }
  return draft;
}

}  // namespace mazebench::generation
