// Hunt-and-kill: walk at random into new junctions until the walk is stuck. Then hunt, in reading
// order, for the first new junction beside the maze, join it, and walk on from there.
#include <algorithm>

#include "generators/generators.hpp"

namespace mazebench::generation {

void hunt_and_kill(Draft& draft, Random& random) {
  // No junction with a lower number is new and beside the maze, so a hunt need not look there.
  int hunted = 0;
  const auto walk_from = [&](Cell here) {
    const auto leads_to_new = [&](Cell side) { return draft.is_new(here + 2 * side); };
    while (const Cell* const way = random_side(random, leads_to_new)) {
      for (const Cell side : sides) {
        hunted = leads_to_new(side) ? std::min(hunted, draft.number(here + 2 * side)) : hunted;
      }
      here = draft.carve(here, *way);
    }
  };

  walk_from(draft.random_junction(random));
  while (hunted <= draft.number(draft.goal)) {
    const Cell here = draft.numbered(hunted++);
    const auto leads_to_maze = [&](Cell side) { return draft.maze.is_free(here + 2 * side); };
    if (const Cell* const way = draft.is_new(here) ? random_side(random, leads_to_maze) : nullptr) {
      draft.carve(here, *way);
      walk_from(here);
    }
  }
}

}  // namespace mazebench::generation
