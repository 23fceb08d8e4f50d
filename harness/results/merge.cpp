#include "harness/results/merge.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "harness/text/notation.hpp"

namespace mazebench::harness {

std::optional<std::string> difference(const WorkloadResult& a, const WorkloadResult& b) {
  if (a.rules != b.rules) {
    return fmt::format("the rules differ ({} against {})", to_text(a.rules), to_text(b.rules));
  }
  if (a.origin.count != b.origin.count) {
    return fmt::format("the number of problems differs ({} against {})", a.origin.count,
                       b.origin.count);
  }
  if (a.fingerprint == b.fingerprint) {
    return std::nullopt;
  }
  if (a.origin.ground() != b.origin.ground()) {
    return "only one of them has --terrain";
  }
  if (a.origin.seed != b.origin.seed) {
    return fmt::format("the seed differs ({} against {})", a.origin.seed, b.origin.seed);
  }
  return fmt::format(
      "the problems differ{} (fingerprint {} against {})",
      a.origin.generator == b.origin.generator ? "" : " in --density, --braid or --doors",
      a.fingerprint, b.fingerprint);
}

void merge(Results& into, std::string_view name, Results part) {
  for (WorkloadResult& workload : part.workloads) {
    for (Row& row : workload.rows) {
      if (row.timing) {
        const Machine& machine = part.machines[row.timing->machine];
        row.timing->machine = std::ranges::find(into.machines, machine) - into.machines.begin();
        if (row.timing->machine == into.machines.size()) {
          into.machines.push_back(machine);
        }
      }
    }
    const auto known = std::ranges::find(into.workloads, workload.name, &WorkloadResult::name);
    if (known == into.workloads.end()) {
      const auto place = std::ranges::upper_bound(into.workloads, workload.origin, comes_before,
                                                  &WorkloadResult::origin);
      into.workloads.insert(place, std::move(workload));
      continue;
    }
    if (const std::optional<std::string> how = difference(workload, *known)) {
      throw InputError("{}: {} is in an earlier file too, and {}", name, workload.name, *how);
    }
    if (known->problems.empty()) {
      known->problems = std::move(workload.problems);
    }
    for (Row& row : workload.rows) {
      if (known->find(row.solver) != nullptr) {
        throw InputError("{}: the row for {} on {} comes twice", name, row.solver, workload.name);
      }
      known->rows.push_back(std::move(row));
    }
  }
}

}  // namespace mazebench::harness
