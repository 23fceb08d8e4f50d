// Problems that are asked to learn about a solver, and never count against it.
#pragma once

#include "harness/check/examiner.hpp"

namespace mazebench::harness {

// Small mazes of many shapes, each with a path, so that a false cause is soon spoken against. It
// gives up on a solver that keeps failing to answer.
Attempts probe(Examiner& examiner, Ground ground);

// Whether it goes the whole way round a ring to a goal that is three moves off, as depth-first
// order does on one side or the other.
bool goes_the_long_way(Examiner& examiner);

// Whether it always takes a longer way round a ring if that sets off towards the goal. A ring has
// no cell that is reached in two ways, so only the heuristic can be to blame.
bool follows_a_lure(Examiner& examiner);

}  // namespace mazebench::harness
