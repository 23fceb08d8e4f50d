#include "harness/verify/reference_solver.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "harness/verify/certificate.hpp"

namespace mazebench::harness {

ReferenceSolver::ReferenceSolver(const Maze& maze, Rules rules)
    : moves_(maze, rules),
      costs_(rules.moves == Moves::four ? CostModel::unit : rules.cost),
      moves_cost_alike_(costs_.straight == costs_.diagonal && !maze.has_terrain()) {}

Reference ReferenceSolver::reference(Cell start, Cell goal, Needs needs) {
  Path cheapest = proven_path(start, goal, costs_);
  const bool serves_both = needs == Needs::cheapest || moves_cost_alike_ || cheapest.empty();
  return {serves_both ? cheapest : proven_path(start, goal, StepLengths::one_each()),
          std::move(cheapest)};
}

std::uint64_t ReferenceSolver::waves(Cell start, Cell goal) {
  const DistanceField& field =
      distance_search_.distances(moves_, StepLengths::one_each(), start, goal);
  if (field[moves_.index(goal)] != unreached) {
    return field[moves_.index(goal)];
  }
  // The last wave, from the farthest cells, marks nothing.
  std::uint64_t waves = 0;
  for (const Distance moves : field) {
    waves = std::max(waves, moves == unreached ? 0 : moves + 1);
  }
  return waves;
}

Path ReferenceSolver::proven_path(Cell start, Cell goal, StepLengths lengths) {
  const DistanceField& field = distance_search_.distances(moves_, lengths, start, goal);
  Path path = path_to(moves_.index(goal), field, moves_, lengths);
  if (!proves_shortest(path, field, start, goal, moves_, lengths)) {
    throw std::logic_error("the reference path failed its own proof");
  }
  return path;
}

}  // namespace mazebench::harness
