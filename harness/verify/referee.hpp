// Finds the truth about a problem, from a checked distance field.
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
  std::uint64_t waves = 0;  // that Lee's algorithm needs

  bool solvable() const { return !cheapest.empty(); }
};

// Made once for each maze, which must outlive it.
class Referee {
 public:
  Referee(const Maze& maze, Rules rules) : maze_(&maze), rules_(rules), moves_(maze, rules) {}

  // Throws std::logic_error if a distance field fails its own check.
  Reference reference(Cell start, Cell goal) const;

 private:
  const Maze* maze_;
  Rules rules_;
  LegalMoves moves_;
};

}  // namespace mazebench::harness
