// Times verified rows. A machine's speed drifts for seconds at a time, so the rows take turns,
// round after round, and each meets the quiet moments.
#pragma once

#include <span>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/run/settings.hpp"
#include "harness/text/progress.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {

struct Heat {
  const Workload* workload;
  std::vector<const Solver*> solvers;  // one for each row
  WorkloadResult* result;
};

// Holds all the heats' mazes at once. Each row that is `ok` gets its timing, or fails. If this
// throws, the rows have what was measured until then.
void time_rows(std::span<const Heat> heats, const Plan& plan, const RunSettings& settings,
               const Progress& progress);

// Asks one Runner each problem twice, round and round, for about so long.
std::vector<Pass> soak(Runner& runner, Seconds duration, Clock clock);

}  // namespace mazebench::harness
