#include "harness/results/results.hpp"

#include <algorithm>

namespace mazebench::harness {

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

std::string yardstick(const std::vector<std::string>& solvers) {
  const Registry builtin = builtin_solvers();
  const auto rank = [&](const std::string& name) {
    const Solver* const solver = find_named(builtin.solvers(), name);
    return solver == nullptr ? 0 : solver->yardstick;
  };
  return solvers.empty() ? "" : *std::ranges::max_element(solvers, {}, rank);
}

std::optional<double> speed_up(const Row& row, const Row* base) {
  if (base == nullptr || !base->timing || !row.timing ||
      base->timing->machine != row.timing->machine || row.timing->time_ns() <= 0) {
    return std::nullopt;
  }
  return base->timing->time_ns() / row.timing->time_ns();
}

double Timing::time_ns() const {
  return median(repetitions_ns);
}

double Timing::spread() const {
  const auto [fastest, slowest] = std::ranges::minmax(repetitions_ns);
  return time_ns() > 0 ? (slowest - fastest) / 2 / time_ns() : 0;
}

const Row* WorkloadResult::find(std::string_view solver) const {
  const auto row = std::ranges::find(rows, solver, &Row::solver);
  return row == rows.end() ? nullptr : &*row;
}

const WorkloadResult* Results::find(std::string_view workload) const {
  return find_named(workloads, workload);
}

std::size_t Results::count(Status status) const {
  std::size_t rows = 0;
  for (const WorkloadResult& workload : workloads) {
    rows += std::ranges::count(workload.rows, status, &Row::status);
  }
  return rows;
}

}  // namespace mazebench::harness
