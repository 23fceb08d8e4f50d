// The Aldous-Broder algorithm: walk at random until every junction has been visited, and open the
// passage by which each was first entered. Every perfect maze is equally likely, but the last
// junctions take long to find.
#include <cstddef>
#include <cstdint>

#include "generators/generators.hpp"

namespace mazebench::generation {

Draft aldous_broder(Region region, Random& random, const GeneratorOptions& /*options*/) {
  Draft draft = Draft::of_corridors(region);
  std::size_t left = 0;
  region.for_each_junction([&](Cell /*junction*/) { ++left; });
  Cell here = region.random_junction(random);
  draft.maze.set(here, Tile::free);
  for (--left; left > 0;) {
    std::uint64_t bits = random.next();
    for (int step = 0; step < 32; ++step, bits >>= 2U) {  // two bits choose a side
      const Cell side = sides[bits % 4];
      if (const Cell next = here + 2 * side; region.has(next)) {
        if (!draft.maze.is_free(next)) {
          carve(draft.maze, here, side);
          --left;
        }
        here = next;
      }
    }
  }
  return draft;
}

}  // namespace mazebench::generation
