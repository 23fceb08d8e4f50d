// Kruskal's algorithm: take the walls in random order, and open each one that joins two separate
// parts. It leaves many short dead ends.
#include <cstddef>
#include <cstdint>
#include <vector>

#include "generators/disjoint_sets.hpp"
#include "generators/generators.hpp"

namespace mazebench::generation {

Draft kruskal(Region region, Random& random, const GeneratorOptions& /*options*/) {
  const Size size = region.size;
  const int columns = junctions(size).width;
  // A wall is 2 × its junction's number, plus 0 for the wall on the right or 1 for the one below.
  std::vector<std::int32_t> walls;
  walls.reserve(2 * junctions(size).cells());
  region.for_each_junction([&](Cell junction) {
    for (const std::size_t side : {0U, 1U}) {
      if (region.has(junction + 2 * sides[side])) {
        walls.push_back(static_cast<std::int32_t>(2 * junction_number(size, junction) + side));
      }
    }
  });
  random.shuffle(walls);

  Draft draft = Draft::of_corridors(region);
  DisjointSets parts(junctions(size).cells());
  for (const std::int32_t wall : walls) {
    const std::int32_t junction = wall / 2;
    const Cell side = sides[wall % 2];
    if (parts.unite(junction, junction + side.x + side.y * columns)) {
      carve(draft.maze, junction_at(junction % columns, junction / columns), side);
    }
  }
  return draft;
}

}  // namespace mazebench::generation
