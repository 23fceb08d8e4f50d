// Eller's algorithm: one row at a time, remembering only which junctions of the row are joined.
// Neighbours from different sets are joined at random, and every set is led down at least once.
#include <numeric>
#include <vector>

#include "generators/disjoint_sets.hpp"
#include "generators/generators.hpp"

namespace mazebench::generation {
namespace {

// Opens passages from a row to the next, and returns the sets that they make there.
DisjointSets lead_down(Draft& draft, int row, DisjointSets& sets, Random& random) {
  const int columns = draft.lattice().width;
  std::vector<int> order(columns);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);

  DisjointSets below(columns);
  constexpr int none = -1;
  std::vector<int> first_way_down(columns, none);  // for each set
  for (const int column : order) {
    int& first = first_way_down[sets.find(column)];
    if (first == none) {
      first = column;
    }
    if (first == column || random.chance(0.3)) {
      draft.carve(junction_at(column, row), down);
      below.unite(first, column);
    }
  }
  return below;
}

}  // namespace

void eller(Draft& draft, Random& random) {
  const auto [columns, rows] = draft.lattice();
  DisjointSets sets(columns);
  for (int row = 0; row < rows; ++row) {
    const bool is_last = row + 1 == rows;
    for (int column = 0; column + 1 < columns; ++column) {
      if ((is_last || random.chance(0.5)) && sets.unite(column, column + 1)) {
        draft.carve(junction_at(column, row), right);
      }
    }
    if (!is_last) {
      sets = lead_down(draft, row, sets, random);
    }
  }
}

}  // namespace mazebench::generation
