// What a run found: the content of a results file.
#pragma once

#include <mazebench/answer.hpp>
#include <mazebench/rules.hpp>
#include <mazebench/solver.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/text/names.hpp"
#include "harness/workloads/origin.hpp"

namespace mazebench::harness {

enum class Status : std::uint8_t { ok, failed, skipped };

constexpr Words<Status, 3> words_of(Status /*tag*/) {
  return {{{Status::ok, "ok"}, {Status::failed, "failed"}, {Status::skipped, "skipped"}}};
}

struct CountField {
  std::string_view name;
  std::optional<std::uint64_t> Counts::* member;
};

inline constexpr std::array<CountField, 4> count_fields{{{"expanded", &Counts::expanded},
                                                         {"generated", &Counts::generated},
                                                         {"scanned", &Counts::scanned},
                                                         {"peak_open", &Counts::peak_open}}};

// Sums over a workload, except `peak_open`, which is the highest. A count is empty unless the
// solver reported it for every problem.
struct Totals {
  std::uint64_t solved = 0;
  std::uint64_t moves = 0;
  Cost cost{};
  Counts counts{};

  friend bool operator==(const Totals&, const Totals&) = default;
};

struct Machine {
  std::string host;
  std::string processor;
  int cores = 0;
  std::string compiler;
  std::string build_type;

  friend bool operator==(const Machine&, const Machine&) = default;
};

struct Timing {
  std::vector<double> repetitions_ns;  // for one problem: the mean over the workload; never empty
  double prepare_ns = 0;               // for one maze
  std::size_t machine = 0;             // its place in `Results::machines`

  double time_ns() const;  // the median
  double spread() const;   // half the range of the repetitions, as a share of the median

  friend bool operator==(const Timing&, const Timing&) = default;
};

// One solver on one workload. Only a row that is `ok` has totals, or can have a timing.
struct Row {
  std::string solver;
  Promise promise = Promise::any;
  Status status = Status::ok;
  std::string reason{};  // why it failed or was skipped
  std::optional<Totals> totals{};
  std::optional<Timing> timing{};

  friend bool operator==(const Row&, const Row&) = default;
};

struct WorkloadResult {
  std::string name;
  Rules rules{};
  Origin origin{};  // with the size of the mazes, and the number of problems as `count`
  std::string fingerprint{};
  std::uint64_t published_lengths = 0;  // how many were checked
  std::vector<Row> rows{};

  const Row* find(std::string_view solver) const;
  double per_problem(std::uint64_t total) const {
    return static_cast<double>(total) / static_cast<double>(origin.count);
  }

  friend bool operator==(const WorkloadResult&, const WorkloadResult&) = default;
};

struct Results {
  std::vector<Machine> machines;  // empty if nothing was timed
  std::vector<WorkloadResult> workloads;

  const WorkloadResult* find(std::string_view workload) const;
  std::size_t count(Status status) const;

  friend bool operator==(const Results&, const Results&) = default;
};

// The solver, of those named, that speed-ups are over.
std::string yardstick(const std::vector<std::string>& solvers);
// How many times as fast the row is; empty unless both were timed, and on one machine.
std::optional<double> speed_up(const Row& row, const Row* base);

double median(std::vector<double> values);

}  // namespace mazebench::harness
