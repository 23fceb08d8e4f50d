// Times verified rows. A machine's speed drifts for seconds at a time, so the rows take turns,
// round after round, and each meets all its moods.
#pragma once

#include <optional>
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

// Fails the row for what its Runner threw, with the command that times it again.
void fail_timed_row(Row& row, const SolverFailed& failure, const Workload& workload,
                    std::span<const Problem> problems, const Plan& plan,
                    const RunSettings& settings);

// Asks one Runner each problem twice, round and round, for about so long.
std::vector<Pass> soak(Runner& runner, Seconds duration, Clock clock);

// What is known of one problem and one solver's answer to it.
struct Verified {
  Promise promise = Promise::any;
  std::optional<double> bound{};
  std::size_t cells = 0;  // on its path
  double cheapest = 0;
};

// Throws SolverFailed unless a path that was timed keeps the promise too. It need not be the same
// path, as a solver may be randomised.
void require_promise_kept(const Sample& sample, const Verified& verified);

}  // namespace mazebench::harness
