// The driver's end of the worker protocol. A program that is no mazebench, or that refuses its
// input, throws InputError.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/gates/worker.hpp"
#include "harness/results/results.hpp"
#include "harness/workloads/workload.hpp"

namespace mazebench::harness {

// OLD or NEW: a mazebench program; or else a registry, for a worker in this process.
struct Side {
  std::string program{};
  std::optional<Registry> registry{};
  RunSettings settings{};  // with a registry
};

// A side crashed or hung, or its solver did.
class SideFailed : public std::runtime_error {
 public:
  SideFailed(const Side& whose, const std::string& what) : std::runtime_error(what), side(&whose) {}

  const Side* side;
};

// In nanoseconds of processor time. A worker that is not `fresh` tells only the total.
struct Turn {
  double total_ns = 1;
  std::vector<double> search_ns{};   // for each problem of the slice
  std::vector<double> prepare_ns{};  // for each maze that had to be prepared
  std::optional<double> start_ns{};  // to make a new instance and warm it up
};

// What one side's solver may do that changes how both must be timed.
struct Habits {
  bool remembers = false;
  bool is_round_trip = false;  // it is a program that gives no time of its own
};

struct Weight {
  std::optional<double> memory_bytes{};
  Habits habits{};
};

// Every round has new workers, and generating the problems would take them a third of the time.
// Empty where they are better left to open the workload themselves.
std::vector<std::string> ready_made(const Workload& workload);

class Worker {
 public:
  // `waiting` is called now and then during a long wait.
  Worker(const Side& side, Seconds timeout, const std::function<void()>& waiting);

  // Empty if the program has none of the solvers.
  std::optional<WorkloadResult> verify(const Workload& workload,
                                       const std::vector<std::string>& solvers, bool no_skip);
  // Whether it can start a solver anew and weigh it. Known after `verify`.
  bool can_be_fresh() const { return can_be_fresh_; }

  // Says in which way the solvers are to be timed. `made` is from `ready_made`.
  void load(const Workload& workload, const std::vector<std::string>& made,
            const std::vector<std::string>& solvers, bool fresh);
  Turn time(const std::string& solver, Slice slice, bool anew, bool by_round_trip);
  Weight weigh(const std::string& solver);

 private:
  template <class Request, class Read>
  auto ask(const Request& request, Read read);
  std::string why_silent(Reading::Stop stop, Seconds timeout) const;
  std::string next_line();

  const Side* side_;
  Seconds timeout_;
  std::function<void()> waiting_;
  Replier local_;
  std::optional<Process> process_;
  bool can_be_fresh_ = false;
  bool is_fresh_ = false;
};

}  // namespace mazebench::harness
