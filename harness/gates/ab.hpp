// The gate on speed: OLD against NEW, by the clock or by counting instructions.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "harness/gates/estimate.hpp"
#include "harness/programs/starters.hpp"
#include "harness/run/sampler.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/progress.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {

// OLD or NEW: a mazebench program, or a `--program`.
struct Side {
  std::string program{};
  // Only a `--program` has these. The registry holds its solver.
  std::optional<Launch> launch{};
  Registry registry{};
  RunSettings settings{};
};

// One thing that is measured on both sides.
struct Gate {
  std::string_view name;
  std::string_view what;
  double threshold_percent;
  double floor = 0;  // a smaller increase never counts
  std::string (*text)(double amount) = duration_text;
  // Its interval need not be below the threshold. One garbage collection can double a problem's
  // time.
  bool passes_by_ratio = false;
};

// The places of the gates. With `--instructions`, the first and `prepare_gate` count instructions.
enum GateIndex : std::uint8_t {
  search_gate,
  processor_gate,
  tail_gate,
  prepare_gate,
  memory_gate,
  start_gate
};

struct AbSettings {
  std::array<Side, 2> sides{};  // OLD, then NEW
  Plan plan{.sizes = {{64, 64}}};
  std::array<Gate, 6> gates{
      {{"elapsed", "the elapsed time", 5},
       {"processor", "the processor time", 5},
       {"tail", "the time for the slowest problem", 50, 1e5, duration_text, true},
       {"prepare", "the time to prepare a maze", 50, 1e6},
       {"memory", "the memory", 50, 1e6, bytes_text},
       {"start", "the time to a new instance's first answer", 50, 1e7}}};
  bool counts_instructions = false;
  Seconds budget{120};
  Seconds timeout{30};  // for one problem, and for a worker's silence
};

// What a gate found.
struct GateResult {
  double old_value = 0;
  double new_value = 0;
  Estimate estimate{};

  // Whether that ratio would be past the gate's threshold and its floor.
  bool is_past(const Gate& gate, double ratio) const {
    return ratio > 1 + gate.threshold_percent / 100 && old_value * (ratio - 1) > gate.floor;
  }
  bool fails(const Gate& gate) const { return is_past(gate, estimate.low); }
  bool passes(const Gate& gate) const {
    return !is_past(gate, gate.passes_by_ratio ? estimate.ratio : estimate.high);
  }
};

// From worst to best. Those before `inconclusive` fail the gate, and those after it pass.
enum class AbVerdict : std::uint8_t {
  failed,
  missing,
  slower,
  worse,
  inconclusive,
  fixed,
  faster,
  same,
  only_new,
  not_timed
};

constexpr Words<AbVerdict, 10> words_of(AbVerdict /*tag*/) {
  return {{{AbVerdict::failed, "failed"},
           {AbVerdict::missing, "missing"},
           {AbVerdict::slower, "slower"},
           {AbVerdict::worse, "worse"},
           {AbVerdict::inconclusive, "inconclusive"},
           {AbVerdict::fixed, "fixed"},
           {AbVerdict::faster, "faster"},
           {AbVerdict::same, "same"},
           {AbVerdict::only_new, "only in new"},
           {AbVerdict::not_timed, "not timed"}}};
}

struct AbRow {
  std::string workload;
  std::string solver;
  std::size_t problems = 0;
  AbVerdict verdict = AbVerdict::inconclusive;
  std::string reason{};  // why it was not measured, or is inconclusive
  std::array<std::optional<GateResult>, 6> results{};  // for each gate that could be measured
  std::size_t samples = 0;                             // of each side
  bool is_round_trip = false;
  bool uses_threads = false;
  std::vector<std::string> causes{};  // of a slowdown; an indented line belongs to the one before
};

// A row stays in its place as more are added.
using AbRows = std::deque<AbRow>;

// A row that both sides have passed.
struct PairedSamples {
  AbRow* row;
  std::array<SampledRow, 2> sides{};
  bool is_settled = false;
};

// A sample costs its warm-up however few problems follow, and with few, one garbage collection
// moves its time. So the generated workloads of two `--program`s grow by a power of two, until a
// pass over them all takes about as long as the warm-up.
void grow_to_fit_warm_up(std::vector<Workload>& workloads, const AbSettings& settings,
                         const Progress& progress);

// Throws InputError if the programs' problems differ, or if there is nothing to judge; `rows` then
// has what was found so far.
void run_ab(AbRows& rows, const AbSettings& settings, const std::vector<Workload>& workloads,
            const Progress& progress);

// For a row that both sides passed.
AbVerdict verdict_of(const AbRow& row, const AbSettings& settings);

}  // namespace mazebench::harness
