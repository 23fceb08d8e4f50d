// Takes samples, for `run` and for `ab`. A sample is one fresh process, which warms up on other
// mazes and then answers each problem once. So a cache has nothing to remember, and a cost that
// comes at least once in a workload is in the sum.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/run/settings.hpp"
#include "harness/workloads/workload.hpp"

namespace mazebench::harness {

// Runs solvers, each time in a fresh process. Its functions throw SolverFailed.
class SolverHost {
 public:
  virtual ~SolverHost() = default;

  // It leaves out the solvers that it lacks, or that do not accept the workload.
  virtual WorkloadResult verify(const Workload& workload, const std::vector<std::string>& solvers,
                                bool no_skip) = 0;
  // Ends the last process. The new one numbers its problems through the `problems_to_time` of
  // each workload in turn. The workloads have the same rules.
  virtual void start(const std::string& solver, const std::vector<const Workload*>& workloads) = 0;
  // As those of TimedInstance.
  virtual SolverUsage usage(Slice slice) = 0;
  virtual Turn time(Slice slice, bool by_round_trip) = 0;
};

// For the solvers of this program. It keeps the problems that it has made, up to `cells_held`.
class LocalHost : public SolverHost {
 public:
  LocalHost(const Registry& registry, RunSettings settings, std::function<void()> waiting)
      : registry_(&registry), settings_(std::move(settings)), waiting_(std::move(waiting)) {}

  WorkloadResult verify(const Workload& workload, const std::vector<std::string>& solvers,
                        bool no_skip) override;
  void start(const std::string& solver, const std::vector<const Workload*>& workloads) override;
  SolverUsage usage(Slice slice) override { return runner_->usage(slice); }
  Turn time(Slice slice, bool by_round_trip) override {
    return runner_->time(slice, by_round_trip);
  }

 private:
  const Registry* registry_;
  RunSettings settings_;
  std::function<void()> waiting_;
  std::map<std::string, std::vector<Problem>> made_;  // by the workload's name
  std::size_t cells_made_ = 0;
  std::vector<Problem> problems_;
  std::optional<Runner> runner_;
};

// As it was measured.
struct Sample {
  double elapsed_ns = 0;    // for one problem: the mean over the workload
  double processor_ns = 0;  // the same; 0 where it cannot be measured
  double prepare_ns = 0;    // for one maze
  double start_ns = 0;
  std::vector<double> problems_ns{};  // elapsed
};

// One solver on one workload, which it has passed. If it fails later, its `row` says so.
struct SampledRow {
  const Workload* workload = nullptr;
  const WorkloadResult* result = nullptr;
  Row* row = nullptr;
  std::string command{};  // times it again
  SolverUsage usage{};
  std::vector<Sample> samples{};

  bool is_ok() const { return row->status == Status::ok; }
  // One figure of each sample.
  std::vector<double> all(double Sample::* figure) const;
  std::vector<double> all_of_problem(std::size_t problem) const;
  // For each problem.
  std::vector<double> median_times() const;
  // A warm-up takes long, so one process serves all the workloads of a solver that declares one.
  bool shares_process_with(const SampledRow& other) const;
};

// Fills in the row's `usage`. It comes before the first sample.
void measure_usage(SolverHost& host, SampledRow& row);

// The rows that one process serves.
struct SampleSource {
  SolverHost* host;
  std::vector<SampledRow*> rows;
};

// Adds a sample to each row, or to none if one of them fails. Several sources have rows for the
// same workloads. Their processes take turns every few problems, so that all see the same load.
void take_sample(const std::vector<SampleSource>& sources);

}  // namespace mazebench::harness
