// What defines a workload, as JSON: the same in a results file and in a request to a worker.
#pragma once

#include "harness/text/json.hpp"
#include "harness/text/json_field.hpp"
#include "harness/workloads/origin.hpp"

namespace mazebench::harness {

Json json_of(Origin origin);
Origin read_origin(const Field& field);
Rules read_rules(const Field& field);

}  // namespace mazebench::harness
