// Kruskal's algorithm: take the walls in random order, and open each one that joins two separate
// parts. It leaves many short dead ends.
#include <cstdint>
#include <vector>

#include "generators/disjoint_sets.hpp"
#include "generators/generators.hpp"

namespace mazebench::generation {

Draft kruskal(Size size, Random& random, const GeneratorOptions& /*options*/) {
  const auto [columns, rows] = junctions(size);
  // A wall is 2 × its junction's number, plus 0 for the wall on the right or 1 for the one below.
  std::vector<std::int32_t> walls;
  walls.reserve(2 * junctions(size).cells());
  for (std::int32_t junction = 0; junction < columns * rows; ++junction) {
    if (junction % columns + 1 < columns) {
      walls.push_back(2 * junction);
    }
    if (junction / columns + 1 < rows) {
      walls.push_back(2 * junction + 1);
    }
  }
  random.shuffle(walls);

  Draft draft = Draft::of_corridors(size);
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
