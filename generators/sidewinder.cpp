// Sidewinder: each row is cut by chance into runs, and each run opens one passage to the row above.
// The top row has nothing above it, so it is one straight corridor.
#include "generators/generators.hpp"

namespace mazebench::generation {

Draft sidewinder(Region region, Random& random, const GeneratorOptions& /*options*/) {
  Draft draft = Draft::of_corridors(region);
  const auto [columns, rows] = junctions(region.size);
  for (int row = 0; row < rows; ++row) {
    for (int first = 0, column = 0; column < columns; ++column) {
      if (column + 1 < columns && (row == 0 || random.chance(0.5))) {
        carve(draft.maze, junction_at(column, row), right);
      } else if (row > 0) {
        carve(draft.maze, junction_at(first + random.below(column + 1 - first), row - 1), down);
        first = column + 1;
      }
    }
  }
  return draft;
}

}  // namespace mazebench::generation
