#include "harness/run/run.hpp"

#include <cmath>
#include <span>

#include "harness/run/machine.hpp"
#include "harness/run/problems.hpp"
#include "harness/run/rounds.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/run/verify_workload.hpp"

namespace mazebench::harness {
namespace {

// Workloads take turns in one set of rounds, as many as fit in this.
constexpr std::size_t cells_held = std::size_t{1} << 27U;

// Reports a step's progress as part of the whole.
Progress part_of(const Progress& progress, double from, double to) {
  return [&progress, from, to](double done, std::string_view what) {
    if (progress) {
      progress(std::lerp(from, to, done), what);
    }
  };
}

}  // namespace

void run_into(Results& results, const Registry& registry, const Plan& plan,
              const std::vector<Workload>& workloads, const RunSettings& settings,
              const Progress& progress) {
  std::vector<Heat> heats;
  for (const Workload& workload : workloads) {
    heats.push_back(
        {&workload,
         choose_solvers(registry, plan.solvers.empty() ? workload.solvers : plan.solvers,
                        workload.rules, workload.origin.ground()),
         nullptr});
    if (settings.repetitions) {
      require_batch_fits(workload);
    }
  }

  const double verifying = settings.repetitions ? 0.2 : 1;  // its rough share of the time
  const auto share = [&](std::size_t w) {
    return static_cast<double>(w) / static_cast<double>(heats.size());
  };
  results.workloads.reserve(heats.size());
  for (std::size_t w = 0; w < heats.size(); ++w) {
    heats[w].result = &results.workloads.emplace_back(
        verify_workload(workloads[w], heats[w].solvers, plan, settings,
                        part_of(progress, verifying * share(w), verifying * share(w + 1))));
  }
  if (!settings.repetitions) {
    return;
  }

  results.machines.push_back(this_machine());
  for (std::size_t first = 0, end = 0; first < heats.size(); first = end) {
    for (std::size_t cells = 0; end < heats.size() && cells < cells_held; ++end) {
      cells += cells_of(workloads[end]);
    }
    time_rows(std::span(heats).subspan(first, end - first), plan, settings,
              part_of(progress, std::lerp(verifying, 1, share(first)),
                      std::lerp(verifying, 1, share(end))));
  }
}

Results run(const Registry& registry, const Plan& plan, const RunSettings& settings,
            const Progress& progress) {
  Results results;
  run_into(results, registry, plan, open_workloads(plan), settings, progress);
  return results;
}

}  // namespace mazebench::harness
