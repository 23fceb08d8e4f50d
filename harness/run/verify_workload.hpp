// Verifies solvers on a workload, and adds up their answers.
#pragma once

#include <mazebench/solver.hpp>

#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/run/settings.hpp"
#include "harness/text/progress.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {

// The rows are in the order of the solvers. A failed row tells of a failure, with a command that
// reproduces it. Each solver gets the problems in order, whatever the number of jobs.
WorkloadResult verify_workload(const Workload& workload, const std::vector<const Solver*>& solvers,
                               const Plan& plan, const RunSettings& settings,
                               const Progress& progress);

// How many generated mazes to hold at a time.
std::size_t mazes_at_once(Size size);
// The problems of the slice.
std::vector<Problem> problems_of(const Workload& workload, Slice slice, int jobs);

// The command that runs one solver on problem i.
std::string command_to_solve(const Workload& workload, std::size_t i, const Problem& problem,
                             const std::string& solver, const Plan& plan,
                             const RunSettings& settings);

// Leaves the row only its promise, and a reason that ends in the command.
void fail_row(Row& row, const std::string& label, std::string_view fault, std::string_view command);

}  // namespace mazebench::harness
