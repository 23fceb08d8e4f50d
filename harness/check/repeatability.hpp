// Tells a failure that belongs to its problem from one that comes of earlier problems, or of
// chance.
#pragma once

#include <optional>

#include "harness/check/solver_under_test.hpp"

namespace mazebench::harness {

// Empty if new instances keep failing on the problem alone. Otherwise it is the failure with its
// cause, and with the earlier problems that bring it about.
std::optional<Attempt> explain_unrepeatable(const Attempt& failure, SolverUnderTest& solver);

}  // namespace mazebench::harness
