// Kruskal's algorithm: take the walls in random order, and open each one that joins two separate
// parts. It leaves many short dead ends.
#include <vector>

#include "generators/disjoint_sets.hpp"
#include "generators/generators.hpp"

namespace mazebench::generation {

void kruskal(Draft& draft, Random& random) {
  // A wall is 2 × its junction's number, plus 0 for the wall on the right or 1 for the one below.
  std::vector<int> walls;
  walls.reserve(2 * draft.lattice().cells());
  draft.for_each_junction([&](Cell junction) {
    for (const int side : {0, 1}) {
      if (draft.has(junction + 2 * sides[side])) {
        walls.push_back(2 * draft.number(junction) + side);
      }
    }
  });
  random.shuffle(walls);

  DisjointSets parts(draft.lattice().cells());
  for (const int wall : walls) {
    const int number = wall / 2;
    const Cell side = sides[wall % 2];
    if (parts.unite(number, number + side.x + side.y * draft.lattice().width)) {
      draft.carve(draft.numbered(number), side);
    }
  }
}

}  // namespace mazebench::generation
