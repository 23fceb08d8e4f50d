// The main job: verify each solver on each workload, then time those that passed.
#pragma once

#include <mazebench/solver.hpp>

#include <optional>

#include "harness/results/results.hpp"
#include "harness/text/progress.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {

inline constexpr int default_repetitions = 5;

// With no repetitions nothing is timed, and the results are the same on every machine.
// Google Benchmark has global state, so only one thread may time at once.
Results run(const Registry& registry, const Plan& plan, std::optional<int> repetitions,
            const Progress& progress = {});

}  // namespace mazebench::harness
