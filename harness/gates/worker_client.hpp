// The driver's end of the worker protocol. A worker that dies, hangs or is no mazebench throws
// InputError.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/system/process.hpp"
#include "harness/workloads/workload.hpp"

namespace mazebench::harness {

// So many problems of the batch, from `first` on, round and round.
struct Slice {
  std::size_t first = 0;
  std::size_t count = 1;
};

class Worker {
 public:
  Worker(const std::string& program, std::chrono::duration<double> timeout);

  // Empty if the program has none of the solvers.
  std::optional<WorkloadResult> verify(const Workload& workload,
                                       const std::vector<std::string>& solvers, bool no_skip);
  void load(const Workload& workload, const std::vector<std::string>& solvers);
  // In nanoseconds of processor time; at least 1.
  double time(const std::string& solver, Slice slice);

 private:
  template <class Request, class Read>
  auto ask(const Request& request, Read read);
  std::string next_line(std::string_view or_else, std::chrono::duration<double> timeout);

  std::string program_;
  std::chrono::duration<double> timeout_;
  Process process_;
};

}  // namespace mazebench::harness
