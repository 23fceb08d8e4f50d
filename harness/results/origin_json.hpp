// What defines a workload, as JSON: the same in a results file and in a request to a worker.
#pragma once

#include "harness/results/record.hpp"
#include "harness/workloads/origin.hpp"

namespace mazebench::harness {

void definition_fields(const Record& record, std::string& name, Rules& rules, Origin& origin);

}  // namespace mazebench::harness
