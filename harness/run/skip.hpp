// A solver that scans waves × cells takes hours on a large winding maze. The waves are known
// from the reference field, so the clock plays no part in the choice to skip it.
#pragma once

#include <mazebench/solver.hpp>

#include <string_view>

#include "harness/workloads/workload.hpp"

namespace mazebench::harness {

inline constexpr std::string_view skip_reason =
    "would scan more than 10^10 cells; --no-skip runs it all the same";

bool is_too_slow(const Solver& solver, const Workload& workload);
bool is_too_slow(const Solver& solver, const Problem& problem, Rules rules);

}  // namespace mazebench::harness
