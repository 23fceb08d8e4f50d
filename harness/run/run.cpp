#include "harness/run/run.hpp"

#include <fmt/format.h>
#include <cmath>

#include "harness/run/batch.hpp"
#include "harness/run/machine.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/run/stopwatch.hpp"
#include "harness/run/verify_workload.hpp"
#include "harness/verify/panel.hpp"

namespace mazebench::harness {
namespace {

double per_item(double nanoseconds, std::size_t items) {
  return std::round(nanoseconds / static_cast<double>(items) * 100) / 100;
}

// Returns what went wrong, if anything.
std::optional<std::string> time_row(Row& row, const Solver& solver,
                                    const std::vector<Problem>& problems, Rules rules,
                                    int repetitions) {
  try {
    Batch batch(solver, problems, rules);
    // The first pass is off the clock, and lets the solver's buffers grow. Every pass is checked,
    // since unlike verification it has all the mazes prepared at once.
    bool as_verified = true;
    const auto pass = [&] {
      as_verified &= batch.search(0, batch.size()) == row.totals->moves + row.totals->solved;
    };
    pass();
    Timing timing;
    for (const double time : time_calls(pass, repetitions)) {
      timing.repetitions_ns.push_back(per_item(time, batch.size()));
    }
    timing.prepare_ns = per_item(time_calls([&] { batch.prepare(); }, 1).front(), batch.mazes());
    if (!as_verified) {
      return "gave other paths than those verified; does it keep a prepared maze in itself?";
    }
    row.timing = timing;
    return std::nullopt;
  } catch (...) {
    return caught_from_solver().what();
  }
}

}  // namespace

Results run(const Registry& registry, const Plan& plan, std::optional<int> repetitions,
            const Progress& progress) {
  const std::vector<Workload> workloads = open_workloads(plan);
  std::vector<std::vector<const Solver*>> solvers;
  for (const Workload& workload : workloads) {
    solvers.push_back(choose_solvers(registry, plan.solvers, workload.rules));
    if (repetitions) {
      require_batch_fits(workload);
    }
  }

  Results results;
  if (repetitions) {
    results.machines.push_back(this_machine());
  }
  const double verifying = repetitions ? 0.25 : 1;  // its rough share of a workload's time
  for (std::size_t w = 0; w < workloads.size(); ++w) {
    const auto report = [&](double done, std::string_view what) {
      if (progress) {
        progress((static_cast<double>(w) + done) / static_cast<double>(workloads.size()), what);
      }
    };
    WorkloadResult& result = results.workloads.emplace_back(verify_workload(
        workloads[w], solvers[w], plan.no_skip,
        [&](double done, std::string_view what) { report(done * verifying, what); }, plan.program));
    if (!repetitions) {
      continue;
    }
    const std::vector<Problem> problems = all_problems(workloads[w]);
    for (std::size_t s = 0; s < result.rows.size(); ++s) {
      Row& row = result.rows[s];
      if (row.status != Status::ok) {
        continue;
      }
      report(
          std::lerp(verifying, 1, static_cast<double>(s) / static_cast<double>(result.rows.size())),
          fmt::format("timing {} on {}", row.solver, result.name));
      if (const auto fault = time_row(row, *solvers[w][s], problems, result.rules, *repetitions)) {
        row = {row.solver, row.promise, Status::failed,
               fmt::format("while it was timed, {} {}", row.solver, *fault)};
      }
    }
  }
  return results;
}

}  // namespace mazebench::harness
