// The gate on time. Two runs one after the other differ by noise, so the two programs take turns
// of a few milliseconds on one core, and whatever disturbs one disturbs the other.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "harness/gates/estimate.hpp"
#include "harness/text/progress.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {

// The chance of any false alarm in a run, if every row were slower by exactly the threshold.
inline constexpr double false_alarm_risk = 0.01;

struct AbSettings {
  std::string old_program{};
  std::string new_program{};
  Plan plan{.sizes = {{64, 64}}};
  double threshold_percent = 5;
  std::chrono::duration<double> timeout{30};  // for one answer from a worker
};

struct AbRow {
  std::string workload;
  std::string solver;
  Speed speed = Speed::inconclusive;
  std::string reason{};  // why it was not timed
  std::optional<Estimate> estimate{};
  double old_ns = 0;  // processor time for one problem
  double new_ns = 0;
  std::size_t rounds = 0;

  bool fails() const { return speed <= Speed::slower; }
};

// Pins the calling process to one core. Throws InputError if the programs' problems differ, if
// they share no solver, or if a worker fails.
std::vector<AbRow> run_ab(const AbSettings& settings, const Progress& progress);

}  // namespace mazebench::harness
