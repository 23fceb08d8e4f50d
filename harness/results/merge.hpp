// Joins the parts of a run that was split over several machines or processes.
#pragma once

#include <optional>
#include <string>

#include "harness/results/results.hpp"

namespace mazebench::harness {

// Says how the problems or the rules of two workloads differ, if they do.
std::optional<std::string> difference(const WorkloadResult& a, const WorkloadResult& b);

// Adds a part, named `name` in messages. Throws InputError for a row that comes twice, and for a
// workload whose problems or rules are not those of its namesake.
void merge(Results& into, std::string_view name, Results part);

}  // namespace mazebench::harness
