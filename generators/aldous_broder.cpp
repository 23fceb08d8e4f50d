// The Aldous-Broder algorithm: walk at random until every junction has been visited, and open the
// passage by which each was first entered. Every perfect maze is equally likely, but the last
// junctions take long to find.
#include <cstddef>
#include <cstdint>

#include "generators/generators.hpp"

namespace mazebench::generation {

void aldous_broder(Draft& draft, Random& random) {
  std::size_t left = 0;
  draft.for_each_junction([&](Cell /*junction*/) { ++left; });
  Cell here = draft.random_junction(random);
  draft.maze.set(here, Tile::free);
  for (--left; left > 0;) {
    std::uint64_t bits = random.next();
    for (int step = 0; step < 32; ++step, bits >>= 2U) {  // two bits choose a side
      const Cell side = sides[bits % 4];
      if (const Cell next = here + 2 * side; draft.has(next)) {
        if (!draft.maze.is_free(next)) {
          draft.carve(here, side);
          --left;
        }
        here = next;
      }
    }
  }
}

}  // namespace mazebench::generation
