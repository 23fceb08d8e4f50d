// The worker protocol, by which `ab` drives two mazebench programs of one version of it. `ab`
// starts `PROGRAM worker --protocol N`, which prints a greeting. Then each request and each reply
// is one line of JSON; the functions of `Worker` are the requests. A worker may send {"working":
// true} at any time, and {"failed", "problem"} for a reply. It ends with its input, or on an error
// with 2.
#pragma once

#include <mazebench/solver.hpp>

#include <cstdint>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "harness/run/sampler.hpp"

namespace mazebench::harness {

// It must change whenever a request, a reply or the way of measuring does.
inline constexpr std::string_view worker_protocol = "2";

// Answers the requests on standard input.
void serve_as_worker(const Registry& registry);

// How far a program goes with a workload. Each step includes those before it.
enum class Extent : std::uint8_t { loading, preparing, searching };

// The driver's end. A program that is no mazebench of this protocol, or that refuses its input,
// throws InputError. One that crashes or falls silent throws SolverFailed.
class Worker : public SolverHost {
 public:
  // `launcher` goes before the program's name. `waiting` is called now and then during a long wait.
  Worker(std::string program, Seconds timeout, std::function<void()> waiting,
         Command launcher = {});

  WorkloadResult verify(const Workload& workload, const std::vector<std::string>& solvers,
                        bool no_skip) override;
  void start(const std::string& solver, const std::vector<const Workload*>& workloads) override;
  SolverUsage usage(Slice slice) override;
  Turn time(Slice slice, bool by_round_trip) override;
  // Does that much in its own process, with no clock, and exits.
  void work_and_exit(const std::string& solver, const Workload& workload, Extent extent);

 private:
  template <class Reply>
  Reply ask(nlohmann::json request);
  std::string why_silent(Reading::Stop stop) const;

  std::string program_;
  Seconds timeout_;
  std::function<void()> waiting_;
  Process process_;
};

}  // namespace mazebench::harness
