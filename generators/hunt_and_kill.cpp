// Hunt-and-kill: walk at random into new junctions until the walk is stuck. Then hunt, in reading
// order, for the first new junction beside the maze, join it, and walk on from there.
#include <algorithm>

#include "generators/generators.hpp"

namespace mazebench::generation {

Draft hunt_and_kill(Region region, Random& random, const GeneratorOptions& /*options*/) {
  Draft draft = Draft::of_corridors(region);
  const auto [columns, rows] = junctions(region.size);
  // No junction with a lower number is new and beside the maze, so a hunt need not look there.
  int hunted = 0;
  const auto walk_from = [&](Cell here) {
    for (;;) {
      for (const Cell side : sides) {
        if (const Cell next = here + 2 * side; region.has(next) && !draft.maze.is_free(next)) {
          hunted = std::min(hunted, static_cast<int>(junction_number(region.size, next)));
        }
      }
      const Cell* const way = region.random_new_side(draft.maze, here, random);
      if (way == nullptr) {
        return;
      }
      carve(draft.maze, here, *way);
      here = here + 2 * *way;
    }
  };

  walk_from(region.random_junction(random));
  while (hunted < columns * rows) {
    const Cell here = junction_at(hunted % columns, hunted / columns);
    ++hunted;
    if (region.has(here) && !draft.maze.is_free(here)) {
      const auto leads_to_maze = [&](Cell side) { return draft.maze.is_free(here + 2 * side); };
      if (const Cell* const way = random_side(random, leads_to_maze)) {
        carve(draft.maze, here, *way);
        walk_from(here);
      }
    }
  }
  return draft;
}

}  // namespace mazebench::generation
