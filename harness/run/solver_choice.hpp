// Which solvers run: those that the user named, unless they would take hours.
#pragma once

#include <mazebench/solver.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "harness/workloads/workload.hpp"

namespace mazebench::harness {

// No names means the default solvers, and "all" every one; of those, the ones that accept the
// rules and the ground. A solver that is named must accept them.
std::vector<const Solver*> choose_solvers(const Registry& registry,
                                          const std::vector<std::string>& names, Rules rules,
                                          Ground ground = Ground::plain);

inline constexpr std::string_view skip_reason =
    "would scan more than 10^10 cells; --no-skip runs it all the same";

// A solver that scans waves × cells takes hours on a large winding maze. The waves are known from
// the reference field, so the clock plays no part in the choice to skip it.
bool is_too_slow(const Solver& solver, const Workload& workload);
bool is_too_slow(const Solver& solver, const Problem& problem, Rules rules);

}  // namespace mazebench::harness
