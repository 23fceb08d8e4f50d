// The gate on time. Two runs one after the other differ by noise, so the two programs take turns
// of a few milliseconds on one core, and whatever disturbs one disturbs the other.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/gates/estimate.hpp"
#include "harness/gates/worker_client.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/progress.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {

// The chance of any false alarm in a run, if every row were slower by exactly the threshold.
inline constexpr double false_alarm_risk = 0.01;

// A gate beside that on the mean time.
struct Gate {
  std::string_view name;
  std::string_view what;
  double floor;  // a smaller difference never counts
  std::string (*text)(double amount);
  bool is_always_shown = true;  // or else only where there is a difference
  double threshold_percent = 50;
};

// Their places in `AbSettings::gates` and `AbRow::findings`.
inline constexpr std::size_t tail_gate = 0;
inline constexpr std::size_t prepare_gate = 1;
inline constexpr std::size_t memory_gate = 2;
inline constexpr std::size_t start_gate = 3;

struct AbSettings {
  Side old_side{};
  Side new_side{};
  Plan plan{.sizes = {{64, 64}}};
  double threshold_percent = 5;
  std::array<Gate, 4> gates{
      {{"tail", "the time for the slowest problem", 1e5, duration_text},
       {"prepare", "the time to prepare a maze", 1e6, duration_text},
       {"memory", "the memory", 1e6, bytes_text},
       {"start", "the time to a new instance's first answer", 1e7, duration_text, false}}};
  Seconds timeout{30};  // for one problem, and for a worker's silence
};

// What one of those gates found.
struct Finding {
  double old_value = 0;
  double new_value = 0;
  bool fails = false;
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
  std::size_t problems = 0;
  std::size_t calls_in_a_row = 0;                    // on one instance
  Habits habits{};                                   // of either side
  std::array<std::optional<Finding>, 4> findings{};  // for each of the gates

  bool fails() const { return speed <= Speed::worse; }
};

struct AbResult {
  std::vector<AbRow> rows;
  // False if a side can only replay the problems on one instance; then both are timed that way.
  bool is_fresh = true;
  bool is_whole = false;
};

// Pins the calling process to one core. `warn` is told early of a row that will take long. Throws
// InputError if the programs' problems differ, or if they share no solver; `result` then has what
// was found so far.
void run_ab(AbResult& result, const AbSettings& settings, const std::vector<Workload>& workloads,
            const Progress& progress, const std::function<void(std::string_view)>& warn);

}  // namespace mazebench::harness
