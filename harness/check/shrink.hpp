// Makes a failure as small as it can: deletes rows and columns, moves the ends and removes walls,
// and keeps each change after which the solver still fails in the same way.
#pragma once

#include <functional>
#include <optional>

#include "harness/verify/trial.hpp"

namespace mazebench::harness {

// Runs the solver on a problem, or gives nothing once no more runs are allowed.
using Rerun = std::function<std::optional<Trial>(const Problem&)>;

Trial shrink(Trial failure, Rules rules, const Rerun& rerun);

}  // namespace mazebench::harness
