#include "harness/results/results.hpp"

#include <algorithm>

namespace mazebench::harness {

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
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
  const auto found = std::ranges::find(workloads, workload, &WorkloadResult::name);
  return found == workloads.end() ? nullptr : &*found;
}

std::size_t Results::count(Status status) const {
  std::size_t rows = 0;
  for (const WorkloadResult& workload : workloads) {
    rows += std::ranges::count(workload.rows, status, &Row::status);
  }
  return rows;
}

}  // namespace mazebench::harness
