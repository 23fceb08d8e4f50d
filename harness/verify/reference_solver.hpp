// Finds the truth about a problem, and proves it.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <cstdint>

#include "harness/verify/distance_field.hpp"
#include "harness/verify/replay.hpp"

namespace mazebench::harness {

// The truth about one problem. The paths are empty where the goal cannot be reached.
struct Reference {
  Path fewest_moves;
  Path cheapest;

  bool solvable() const { return !cheapest.empty(); }
};

// Made once for each maze. It keeps buffers and shares nothing, so each thread has its own.
class ReferenceSolver {
 public:
  // The fewest moves may take a second proof, which is of use only if a solver promises them.
  enum class Needs : std::uint8_t { both, cheapest };

  ReferenceSolver(const Maze& maze, Rules rules);

  // With Needs::cheapest, `fewest_moves` is only some legal path.
  // Throws std::logic_error if a certificate fails its check.
  Reference reference(Cell start, Cell goal, Needs needs = Needs::both);

  // The waves that Lee's algorithm needs.
  std::uint64_t waves(Cell start, Cell goal);

 private:
  Path proven_path(Cell start, Cell goal, StepLengths lengths);

  LegalMoves moves_;
  StepLengths costs_;
  bool moves_cost_alike_;
  DistanceSearch distance_search_;
};

}  // namespace mazebench::harness
