// Judges answers: against the rules, against each other, and against a checked distance field.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>
#include <mazebench/solver.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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

enum class Breach : std::uint8_t { illegal_path, missed_path, not_optimal };

struct Fault {
  Breach breach;
  std::string what;  // follows the solver's name: "promises the fewest moves but takes 9, ..."
};

struct Claim {
  std::string_view solver;
  Promise promise;
  const Path* path;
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

// One verdict for each claim, empty where it keeps its promise. Which of several equally good
// paths a solver returns never matters.
std::vector<std::optional<Fault>> judge(const Problem& problem, Rules rules,
                                        const Reference& reference, std::span<const Claim> claims);

}  // namespace mazebench::harness
