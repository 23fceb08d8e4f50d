// Verifies solvers on a workload, one problem at a time, and adds up their answers.
#pragma once

#include <mazebench/solver.hpp>

#include <vector>

#include "harness/results/results.hpp"
#include "harness/text/progress.hpp"
#include "harness/workloads/workload.hpp"

namespace mazebench::harness {

// The rows are in the order of the solvers. A failed row tells of its first failure, with a
// command for `program` that reproduces it.
WorkloadResult verify_workload(const Workload& workload, const std::vector<const Solver*>& solvers,
                               bool no_skip, const Progress& progress, std::string_view program);

}  // namespace mazebench::harness
