// The main job: verify each solver on each workload, then time those that passed.
#pragma once

#include <mazebench/solver.hpp>

#include <vector>

#include "harness/results/results.hpp"
#include "harness/run/settings.hpp"
#include "harness/text/progress.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {

// `progress` may be called from any thread, but from one at a time.
Results run(const Registry& registry, const Plan& plan, const RunSettings& settings,
            const Progress& progress = {});

// The same, for workloads that are open. If it throws, `results` has the rows that were finished.
void run_into(Results& results, const Registry& registry, const Plan& plan,
              const std::vector<Workload>& workloads, const RunSettings& settings,
              const Progress& progress);

}  // namespace mazebench::harness
