#include "harness/run/run.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "harness/run/sampler.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/run/verify_workload.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// By default, a row gets as many samples as fit in its share of the time, within these limits.
constexpr int fewest_samples = 5;
constexpr int most_samples = 25;
constexpr Seconds time_for_all_rows{8};

// Reports a step's progress as part of the whole.
Progress part_of(const Progress& progress, double from, double to) {
  return [&progress, from, to](double done, std::string_view what) {
    if (progress) {
      progress(std::lerp(from, to, done), what);
    }
  };
}

// Rows take turns, lap after lap, so that every row sees the same changes in the machine's speed.
void sample_rows(std::vector<SampledRow>& rows, const Registry& registry,
                 const RunSettings& settings, const Progress& progress) {
  double done = 0;
  std::string doing;
  LocalHost host(registry, settings, [&] { progress(done, doing); });
  const auto announce = [&](const SampledRow& row) {
    progress(done, doing = fmt::format("timing {} on {}", row.row->solver, row.workload->name));
  };
  for (SampledRow& row : rows) {
    announce(row);
    measure_usage(host, row);
  }
  const bool is_exact = *settings.repetitions != default_repetitions;
  const int laps = is_exact ? *settings.repetitions : most_samples;
  std::vector<Seconds> spent(rows.size());
  for (int lap = 0; lap < laps; ++lap) {
    done = static_cast<double>(lap) / laps;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      SampleSource source{&host, {}};
      for (SampledRow& other : rows) {
        if (other.is_ok() && rows[i].shares_process_with(other)) {
          source.rows.push_back(&other);
        }
      }
      // A slow row spreads its few samples over all the laps.
      const double progress_of_run = (lap + 1.0) / laps;
      const Seconds share = time_for_all_rows * source.rows.size() / rows.size();
      const bool is_due =
          is_exact || spent[i] < share * progress_of_run ||
          static_cast<double>(rows[i].samples.size()) < fewest_samples * progress_of_run;
      if (is_due && rows[i].is_ok() && source.rows.front() == &rows[i]) {
        announce(rows[i]);
        const Deadline began = Deadline::clock::now();
        take_sample({source});
        spent[i] += Deadline::clock::now() - began;
      }
    }
  }
}

void store_timing(const SampledRow& sampled, const RunSettings& settings) {
  if (!sampled.is_ok() || sampled.samples.empty()) {
    return;
  }
  const auto as_stored = [](std::vector<double> times) {
    std::ranges::transform(times, times.begin(), [](double time) { return rounded(time, 2); });
    std::erase(times, 0);  // not measured
    return times;
  };
  const SolverUsage& usage = sampled.usage;
  Row& row = *sampled.row;
  row.timing = {
      .repetitions_ns = as_stored(sampled.all(&Sample::elapsed_ns)),
      .prepare_ns = rounded(median(sampled.all(&Sample::prepare_ns)), 2),
      .method =
          settings.isolation.in_process ? Method::instance_per_sample : Method::process_per_sample,
      .problems_ns = as_stored(sampled.median_times()),
      .processor_ns = as_stored(sampled.all(&Sample::processor_ns)),
      .start_ns = median(sampled.all(&Sample::start_ns)),
      .memory_bytes = usage.memory_bytes > 0 ? std::optional(usage.memory_bytes) : std::nullopt,
      .is_round_trip = usage.is_round_trip,
      .is_program = usage.is_program};
  row.slowest_command =
      command_to_solve(*sampled.workload, *row.timing->slowest(), row.solver, settings);
}

}  // namespace

void run_into(Results& results, const Registry& registry, const Plan& plan,
              const std::vector<Workload>& workloads, const RunSettings& settings,
              const Progress& progress) {
  std::vector<std::vector<const Solver*>> solvers;
  for (const Workload& workload : workloads) {
    solvers.push_back(choose_solvers(registry,
                                     plan.solvers.empty() ? workload.solvers : plan.solvers,
                                     workload.rules, workload.origin.ground()));
    if (settings.repetitions) {
      require_batch_fits(workload);
    }
  }

  const double verifying = settings.repetitions ? 0.2 : 1;  // its rough share of the time
  const auto share = [&](std::size_t w) {
    return static_cast<double>(w) / static_cast<double>(workloads.size());
  };
  for (std::size_t w = 0; w < workloads.size(); ++w) {
    results.workloads.push_back(
        verify_workload(workloads[w], solvers[w], plan.no_skip, settings,
                        part_of(progress, verifying * share(w), verifying * share(w + 1))));
  }
  if (!settings.repetitions) {
    return;
  }

  results.machines.push_back({benchmark::SystemInfo::Get().name, processor_name(),
                              benchmark::CPUInfo::Get().num_cpus, MAZEBENCH_COMPILER,
                              MAZEBENCH_BUILD_TYPE});
  for (std::size_t first = 0, end = 0; first < workloads.size(); first = end) {
    std::vector<SampledRow> rows;
    for (std::size_t cells = 0; end < workloads.size() && cells < cells_held; ++end) {
      cells += cells_of(workloads[end]);
      for (Row& row : results.workloads[end].rows) {
        if (row.status == Status::ok) {
          rows.push_back({&workloads[end], &results.workloads[end], &row,
                          command_for_all(workloads[end], "run", row.solver, settings)});
        }
      }
    }
    const auto store = [&](const SampledRow& row) { store_timing(row, settings); };
    try {
      sample_rows(rows, registry, settings,
                  part_of(progress, std::lerp(verifying, 1, share(first)),
                          std::lerp(verifying, 1, share(end))));
    } catch (...) {
      std::ranges::for_each(rows, store);
      throw;
    }
    std::ranges::for_each(rows, store);
  }
}

Results run(const Registry& registry, const Plan& plan, const RunSettings& settings,
            const Progress& progress) {
  Results results;
  run_into(results, registry, plan, open_workloads(plan), settings, progress);
  return results;
}

}  // namespace mazebench::harness
