// Makes a failure as small as it can: deletes rows and columns, moves the ends, removes walls and
// lightens weights, and keeps each change after which the solver still fails in the same way.
#pragma once

#include <cstddef>

#include "harness/check/solver_under_test.hpp"
#include "harness/text/progress.hpp"

namespace mazebench::harness {

// A maze of so many cells can be worked through by hand.
inline constexpr std::size_t small_enough = 100;

// What a check has spent on all its failures. The bounds count runs, not seconds, so that a check
// gives one result everywhere.
struct ShrinkingRuns {
  std::size_t all = 0;
  std::size_t slow = 0;  // those that time out, or that shrink a timeout
};

Attempt shrink(const Attempt& failure, SolverUnderTest& solver, ShrinkingRuns& runs,
               const Progress& progress);

}  // namespace mazebench::harness
