// Makes a failure as small as it can: deletes rows and columns, moves the ends, removes walls and
// lightens weights, and keeps each change after which the solver still fails in the same way.
#pragma once

#include <functional>
#include <optional>

#include "harness/check/solver_under_test.hpp"

namespace mazebench::harness {

// Runs the solver on a problem, or gives nothing once no more runs are allowed.
using Rerun = std::function<std::optional<Attempt>(const Problem&)>;

Attempt shrink(Attempt failure, const Rerun& rerun);

}  // namespace mazebench::harness
