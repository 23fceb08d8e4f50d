#include "harness/results/results.hpp"

#include <algorithm>

namespace mazebench::harness {

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

std::string baseline_solver(const std::vector<std::string>& solvers) {
  const Registry builtin = builtin_solvers();
  const auto rank = [&](const std::string& name) {
    const Solver* const solver = find_named(builtin.solvers(), name);
    return solver == nullptr ? 0 : solver->baseline_rank;
  };
  return solvers.empty() ? "" : *std::ranges::max_element(solvers, {}, rank);
}

std::optional<double> speed_up(const Row& row, const Row* base) {
  if (base == nullptr || !base->timing || !row.timing ||
      base->timing->machine != row.timing->machine || base->timing->method != row.timing->method ||
      row.timing->time_ns() <= 0) {
    return std::nullopt;
  }
  return base->timing->time_ns() / row.timing->time_ns();
}

double Timing::time_ns() const {
  return median(repetitions_ns);
}

double Timing::spread() const {
  std::vector<double> times = repetitions_ns;
  std::ranges::sort(times);
  const std::size_t left_out = is_sampled() ? (times.size() - 1) / 10 : 0;
  const double range = times[times.size() - 1 - left_out] - times[left_out];
  return time_ns() > 0 ? std::max(range / 2 / time_ns(), unrest) : 0;
}

std::optional<double> Timing::percentile_ns(int percent) const {
  const std::size_t rank = (problems_ns.size() * percent + 99) / 100;  // the nearest, from 1
  if (rank == 0 || rank >= problems_ns.size()) {
    return std::nullopt;
  }
  std::vector<double> times = problems_ns;
  std::ranges::sort(times);
  return times[rank - 1];
}

std::optional<std::size_t> Timing::slowest() const {
  if (problems_ns.empty()) {
    return std::nullopt;
  }
  return std::ranges::max_element(problems_ns) - problems_ns.begin();
}

std::optional<double> WorkloadResult::worst_ratio(const Row& row) const {
  std::optional<double> worst;
  for (std::size_t i = 0; i < row.details.size(); ++i) {
    if (problems[i].cheapest > 0) {
      worst = std::max(worst.value_or(1), row.details[i].cost / problems[i].cheapest);
    }
  }
  return worst;
}

std::optional<double> WorkloadResult::cost_ratio(const Row& row) const {
  double paid = 0;
  double cheapest = 0;
  for (std::size_t i = 0; i < row.details.size(); ++i) {
    paid += row.details[i].cost;
    cheapest += problems[i].cheapest;
  }
  return cheapest > 0 ? std::optional(paid / cheapest) : std::nullopt;
}

bool WorkloadResult::moves_cost_alike() const {
  return origin.ground() == Ground::plain &&
         (rules.moves == Moves::four || rules.cost == CostModel::unit);
}

bool WorkloadResult::is_held_to_cheapest(const Row& row) const {
  return row.promise == Promise::cheapest ||
         (row.promise == Promise::fewest_moves && moves_cost_alike());
}

const Row* WorkloadResult::find(std::string_view solver) const {
  const auto row = std::ranges::find(rows, solver, &Row::solver);
  return row == rows.end() ? nullptr : &*row;
}

const WorkloadResult* Results::find(std::string_view workload) const {
  return find_named(workloads, workload);
}

std::vector<WorkloadRow> Results::rows() const {
  std::vector<WorkloadRow> all;
  for (const WorkloadResult& workload : workloads) {
    for (const Row& row : workload.rows) {
      all.push_back({workload, row});
    }
  }
  return all;
}

std::size_t Results::count(Status status) const {
  return std::ranges::count(rows(), status, [](WorkloadRow each) { return each.row.status; });
}

}  // namespace mazebench::harness
