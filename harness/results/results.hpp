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

// How times were taken. Those of different methods should not be compared. Only stored files have
// the first three.
enum class Method : std::uint8_t {
  replay,
  fresh_process,
  fresh_instance,
  process_per_sample,
  instance_per_sample
};

constexpr Words<Method, 5> words_of(Method /*tag*/) {
  return {{{Method::replay, "replay"},
           {Method::fresh_process, "fresh-process"},
           {Method::fresh_instance, "fresh-instance"},
           {Method::process_per_sample, "process-per-sample"},
           {Method::instance_per_sample, "instance-per-sample"}}};
}

// A timing by `replay` has only the first three members.
struct Timing {
  // Each sample's elapsed time for one problem: the mean over the workload. Never empty.
  std::vector<double> repetitions_ns;
  double prepare_ns = 0;    // for one maze
  std::size_t machine = 0;  // its place in `Results::machines`
  Method method = Method::replay;
  std::vector<double> problems_ns{};   // for each problem
  std::vector<double> processor_ns{};  // beside `repetitions_ns`; empty if it was not measured
  std::optional<double> start_ns{};    // from making an instance to its first answer
  std::optional<std::uint64_t> memory_bytes{};
  bool is_round_trip = false;  // of a program that gave no time of its own
  bool is_program = false;     // so its memory is that of a whole process
  // Only the methods `fresh_process` and `fresh_instance` have these three.
  double unrest = 0;           // the least that the spread can be
  double intermittent_ns = 0;  // the part of the time that was added for slow calls
  bool remembers = false;      // it seemed to have a cache

  bool is_sampled() const { return method >= Method::process_per_sample; }
  double time_ns() const;  // the median
  // Half the range of the samples, without their highest and lowest tenth, as a share of the time.
  double spread() const;
  bool has_spread() const { return repetitions_ns.size() > 1 || unrest > 0; }
  // Empty where the problems are too few for one to lie above it.
  std::optional<double> percentile_ns(int percent) const;
  std::optional<std::size_t> slowest() const;  // the problem's number

  friend bool operator==(const Timing&, const Timing&) = default;
};

// One solver's answer to one problem.
struct Detail {
  std::optional<std::uint64_t> moves{};  // empty where there is no path
  double cost = 0;                       // to 6 decimals
  std::optional<std::uint64_t> expanded{};

  friend bool operator==(const Detail&, const Detail&) = default;
};

// One solver on one workload. Only a row that is `ok` has totals, or can have details or a timing.
struct Row {
  std::string solver;
  Promise promise = Promise::any;
  Status status = Status::ok;
  std::string reason{};  // why it failed or was skipped
  std::optional<Totals> totals{};
  std::optional<Timing> timing{};
  std::optional<double> bound{};  // the promise that no path costs more times the cheapest
  bool ignores_terrain = false;   // the mazes have weights, and it was given them without
  std::vector<Detail> details{};  // for each problem, where the workload has its `problems`
  std::string slowest_command{};  // solves the slowest problem

  friend bool operator==(const Row&, const Row&) = default;
};

struct ProblemFacts {
  Cell start;
  Cell goal;
  double cheapest = 0;  // to 6 decimals; 0 where there is no path

  friend bool operator==(const ProblemFacts&, const ProblemFacts&) = default;
};

struct WorkloadResult {
  std::string name;
  Rules rules{};
  Origin origin{};  // with the size of the mazes, and the number of problems as `count`
  std::string fingerprint{};
  std::uint64_t published_lengths = 0;  // how many were checked
  std::vector<Row> rows{};
  std::vector<ProblemFacts> problems{};  // a file may hold only the totals

  const Row* find(std::string_view solver) const;
  // Cost ÷ the cheapest cost: the highest among the row's answers, and that of their sum. Empty
  // where the row has no details, or no path of any length.
  std::optional<double> worst_ratio(const Row& row) const;
  std::optional<double> cost_ratio(const Row& row) const;
  // Whether the fewest moves are the cheapest path too.
  bool moves_cost_alike() const;
  bool is_held_to_cheapest(const Row& row) const;
  double per_problem(std::uint64_t total) const {
    return static_cast<double>(total) / static_cast<double>(origin.count);
  }

  friend bool operator==(const WorkloadResult&, const WorkloadResult&) = default;
};

struct WorkloadRow {
  const WorkloadResult& workload;
  const Row& row;
};

struct Results {
  std::vector<Machine> machines;  // empty if nothing was timed
  std::vector<WorkloadResult> workloads;

  const WorkloadResult* find(std::string_view workload) const;
  std::vector<WorkloadRow> rows() const;  // of every workload, in order
  std::size_t count(Status status) const;

  friend bool operator==(const Results&, const Results&) = default;
};

// The solver, of those named, that speed-ups are over.
std::string baseline_solver(const std::vector<std::string>& solvers);
// How many times as fast the row is; empty unless both were timed, and in one way on one machine.
std::optional<double> speed_up(const Row& row, const Row* base);

double median(std::vector<double> values);

}  // namespace mazebench::harness
