// Names the cause of a failure from the solver's answers. A cause is named only if it explains that
// failure, and nothing else that the solver did, right or wrong, speaks against it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/check/solver_under_test.hpp"

namespace mazebench::harness {

// Solvers often go wrong in the last two alone, for reasons that say nothing of the rest.
enum class Circumstance : std::uint8_t { ordinary, no_path, start_is_goal };

// That of a problem with this best path.
Circumstance circumstance_of(const Path& best);

// Whether the path is legal, or would be after one repair of its form, such as reversing it.
bool finds_the_way(const CheckedAnswer& checked);

// Empty if new instances keep failing on the problem alone. Otherwise it is the failure with its
// cause, and with the earlier problems that bring it about.
std::optional<Attempt> explain_unrepeatable(const Attempt& failure, SolverUnderTest& solver);

// The failures are of one kind, and the first is the one that is shown.
std::optional<std::string> cause_of(const Attempts& failures, Attempts evidence);

}  // namespace mazebench::harness
