// Sidewinder: each row is cut by chance into runs, and each run opens one passage to the row above.
// The top row has nothing above it, so it is one straight corridor.
#include "generators/generators.hpp"

namespace mazebench::generation {

void sidewinder(Draft& draft, Random& random) {
  const auto [columns, rows] = draft.lattice();
  for (int row = 0; row < rows; ++row) {
    for (int first = 0, column = 0; column < columns; ++column) {
      if (column + 1 < columns && (row == 0 || random.chance(0.5))) {
        draft.carve(junction_at(column, row), right);
      } else if (row > 0) {
        draft.carve(junction_at(first + random.below(column + 1 - first), row - 1), down);
        first = column + 1;
      }
    }
  }
}

}  // namespace mazebench::generation
