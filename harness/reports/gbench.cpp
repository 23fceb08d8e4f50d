// Google Benchmark's own JSON, with a row for each sample and for their mean and median, for
// its compare.py and for Bencher.
#include <numeric>

#include "harness/reports/reports.hpp"
#include "harness/reports/summary.hpp"
#include "harness/text/json.hpp"

namespace mazebench::harness {
namespace {

void add_rows(Json& benchmarks, const WorkloadResult& workload, const Row& row,
              const Machine& machine) {
  const std::string name = fmt::format("{}/{}", workload.name, row.solver);
  const std::vector<double>& times = row.timing->repetitions_ns;
  std::vector<double> processor_times = row.timing->processor_ns;
  processor_times.resize(times.size());  // the readers need a number, so 0 stands for unknown
  const auto add = [&](double time, double processor_time, const Json& own) {
    Json entry{{"name", name},
               {"run_name", name},
               {"run_type", "iteration"},
               {"repetitions", times.size()},
               {"threads", 1},
               {"iterations", workload.origin.count},
               {"real_time", time},
               {"cpu_time", processor_time},
               {"time_unit", "ns"},
               {"label", machine.host}};
    entry.update(own);
    for (const CountField& field : count_fields) {
      if (const std::optional<std::uint64_t> count = row.totals->counts.*field.member) {
        entry[std::string(field.name)] = *count;
      }
    }
    benchmarks.push_back(std::move(entry));
  };
  for (std::size_t i = 0; i < times.size(); ++i) {
    add(times[i], processor_times[i], {{"repetition_index", i}});
  }
  const auto add_aggregate = [&](std::string_view aggregate, auto of) {
    add(of(times), of(processor_times),
        {{"name", fmt::format("{}_{}", name, aggregate)},
         {"run_type", "aggregate"},
         {"aggregate_name", aggregate},
         {"aggregate_unit", "time"},
         {"iterations", times.size()}});
  };
  add_aggregate("mean", [](const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
  });
  add_aggregate("median", median);
}

}  // namespace

std::string gbench_report(const Results& results) {
  if (results.machines.empty()) {
    throw InputError("these results hold no times; the gbench format needs those of `run`");
  }
  std::vector<std::string> remarks = notes(results);
  Json benchmarks = Json::array();
  for (const auto& [workload, row] : results.rows()) {
    if (row.status == Status::ok && !row.timing) {
      remarks.push_back(fmt::format("Not timed: {}: {}.", workload.name, row.solver));
    }
    if (row.timing && row.timing->processor_ns.empty()) {
      remarks.push_back(
          fmt::format("No processor time, so cpu_time is 0: {}: {}.", workload.name, row.solver));
    }
    if (row.timing) {
      add_rows(benchmarks, workload, row, results.machines[row.timing->machine]);
    }
  }
  // A row with no time would read as a win, so skips and failures are told in the context.
  return dump({{"context",
                {{"executable", "mazebench"},
                 {"host_name", results.machines.front().host},
                 {"num_cpus", results.machines.front().cores},
                 {"caches", Json::array()},
                 {"notes", remarks}}},
               {"benchmarks", benchmarks}});
}

}  // namespace mazebench::harness
