// Recursive division: split a chamber by a wall with one door, and do the same to both parts. It
// leaves long straight walls. The chambers wait on a list, not on the call stack.
#include <vector>

#include "generators/area.hpp"
#include "generators/generators.hpp"

namespace mazebench::generation {

void division(Draft& draft, Random& random) {
  std::vector<Area> chambers{{draft.start, draft.goal}};
  while (!chambers.empty()) {
    const Area chamber = chambers.back();
    chambers.pop_back();
    const int width = chamber.length(right);
    const int height = chamber.length(down);
    if (width == 1 || height == 1) {
      chamber.fill(draft.maze, Tile::free);
      continue;
    }
    const Cell across = width > height || (width == height && random.chance(0.5)) ? right : down;
    const Cell along = across == right ? down : right;
    const int wall = 2 * random.below(chamber.length(across) / 2) + 1;
    const int door = 2 * random.below(chamber.length(along) / 2 + 1);
    draft.maze.set(chamber.first + wall * across + door * along, Tile::free);
    const auto [before, after] = chamber.cut(across, wall);
    chambers.insert(chambers.end(), {before, after});
  }
}

}  // namespace mazebench::generation
