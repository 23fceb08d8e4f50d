#include "harness/verify/referee.hpp"

#include <algorithm>
#include <stdexcept>

namespace mazebench::harness {

Reference Referee::reference(Cell start, Cell goal) const {
  const std::size_t source = maze_->index(start);
  const auto exact_field = [&](StepLengths lengths) {
    DistanceField field = distances_from(source, moves_, lengths);
    if (!is_exact(field, source, moves_, lengths)) {
      throw std::logic_error("the reference distance field failed its own check");
    }
    return field;
  };

  Reference reference;
  {
    const StepLengths one_each(CostModel::unit);
    const DistanceField field = exact_field(one_each);
    reference.fewest_moves = path_to(maze_->index(goal), field, moves_, one_each);
    if (reference.fewest_moves.empty()) {
      // The last wave, from the farthest cells, marks nothing.
      for (const Distance moves : field) {
        reference.waves = std::max(reference.waves, moves == unreached ? 0 : moves + 1);
      }
      return reference;
    }
  }
  reference.waves = reference.fewest_moves.size() - 1;
  if (rules_.moves == Moves::four || rules_.cost == CostModel::unit) {
    reference.cheapest = reference.fewest_moves;
  } else {
    const StepLengths lengths(rules_.cost);
    reference.cheapest = path_to(maze_->index(goal), exact_field(lengths), moves_, lengths);
  }
  return reference;
}

}  // namespace mazebench::harness
