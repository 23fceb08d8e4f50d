// Problems that are each built to expose one kind of mistake. In a list, the small come first.
#pragma once

#include <string_view>
#include <vector>

#include "harness/check/groups.hpp"

namespace mazebench::harness::edge_cases {

// From rows with spaces between them: S is the start, G the goal, B both, # a wall, and a digit a
// weight.
Problem drawn(std::string_view picture);

// A loop of three rows. The way round that sets off towards the goal, along the top, is two moves
// longer, so A* takes it if the heuristic is too large by more than about 2 parts in `width`.
Problem ring(int width);

// With 8 moves, a V of diagonals has the fewest moves, and the passage above it is far cheaper.
Problem few_moves_or_cheap_ones();

// Between them, they expose every mutant of A* that benchmarks/check has found a maze for.
std::vector<NamedProblem> traps();

// Empty for a group that has only generated problems.
std::vector<NamedProblem> in_group(std::string_view name);

}  // namespace mazebench::harness::edge_cases
