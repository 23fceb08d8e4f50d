// Verifies solvers on a workload, and adds up their answers.
#pragma once

#include <mazebench/solver.hpp>

#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/run/settings.hpp"
#include "harness/text/progress.hpp"

namespace mazebench::harness {

// The rows are in the order of the solvers. A failed row tells of a failure, with a command that
// reproduces it. Each solver gets the problems in order, whatever the number of jobs.
WorkloadResult verify_workload(const Workload& workload, const std::vector<const Solver*>& solvers,
                               bool no_skip, const RunSettings& settings, const Progress& progress);

// The command that runs one solver on problem i.
std::string command_to_solve(const Workload& workload, std::size_t i, const std::string& solver,
                             const RunSettings& settings);

// The command, `run` or `verify`, that gives one solver all the problems in order.
std::string command_for_all(const Workload& workload, std::string_view verb,
                            const std::string& solver, const RunSettings& settings);

// Leaves the row only its promise, and a reason that ends in the command.
void fail_row(Row& row, const std::string& label, std::string_view fault, std::string_view command);

}  // namespace mazebench::harness
