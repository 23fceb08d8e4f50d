// A random depth-first walk: long winding corridors and few dead ends.
#include <vector>

#include "generators/generators.hpp"

namespace mazebench::generation {

Draft backtracker(Size size, Random& random, const GeneratorOptions& /*options*/) {
  Draft draft = Draft::of_corridors(size);
  std::vector<Cell> trail{random_junction(size, random)};
  while (!trail.empty()) {
    const Cell here = trail.back();
    const Cell* const way = random_side(random, [&](Cell side) {
      const Cell next = here + side + side;
      return is_inside(size, next) && !draft.maze.is_free(next);
    });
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
