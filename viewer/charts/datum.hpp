// Reads one measure of one solver out of a workload's results.
#pragma once

#include <string>

#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {

// The workload is null where a run does not have it.
Datum read_datum(const harness::WorkloadResult* workload, const std::string& solver,
                 const Question& question);

}  // namespace mazebench::viewer
