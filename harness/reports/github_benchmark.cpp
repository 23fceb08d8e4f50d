// For github-action-benchmark's `customSmallerIsBetter`: a row for time and one for `expanded`.
#include "harness/reports/reports.hpp"
#include "harness/reports/summary.hpp"
#include "harness/text/json.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {

std::string github_benchmark_report(const Results& results) {
  Json entries = Json::array();
  for (const WorkloadResult& workload : results.workloads) {
    // Any value for a row that did not run would read as a win, so its neighbours tell of it.
    std::string extra = counted(workload.origin.count, "problem");
    for (const Row& row : workload.rows) {
      if (row.status != Status::ok) {
        extra += fmt::format("\n{} {}: {}", row.solver, word(row.status), row.reason);
      }
    }
    for (const Row& row : workload.rows) {
      if (row.timing) {
        entries.push_back(
            {{"name", fmt::format("{}/{} time", workload.name, row.solver)},
             {"unit", "ns"},
             {"value", row.timing->time_ns()},
             {"range", fmt::format("± {:.0f}", row.timing->spread() * row.timing->time_ns())},
             {"extra",
              fmt::format("{}\n{}", extra, to_text(results.machines[row.timing->machine]))}});
      }
      if (row.totals && row.totals->counts.expanded) {
        entries.push_back({{"name", fmt::format("{}/{} expanded", workload.name, row.solver)},
                           {"unit", "cells"},
                           {"value", *row.totals->counts.expanded},
                           {"extra", extra}});
      }
    }
  }
  return dump(entries);
}

}  // namespace mazebench::harness
