// Reads one measure of one solver out of a workload's results.
#pragma once

#include <string>

#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {

Datum read_datum(const harness::Results& results, const std::string& workload,
                 const std::string& solver, const Question& question);

// Whether the first is less than the second, beyond all doubt.
bool is_below(const Datum& a, const Datum& b);

}  // namespace mazebench::viewer
