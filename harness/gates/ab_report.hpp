// What `ab` prints. The tables open with the verdict, and have the worst row first.
#pragma once

#include <string>
#include <vector>

#include "harness/gates/ab.hpp"

namespace mazebench::harness {

// `same` if there are no rows.
AbVerdict worst_verdict(const std::vector<AbRow>& rows);

std::string ab_table(const AbSettings& settings, const std::vector<AbRow>& rows);
std::string ab_markdown(const AbSettings& settings, const std::vector<AbRow>& rows);
std::string ab_json(const AbSettings& settings, const std::vector<AbRow>& rows);
std::string ab_github_benchmark(const AbSettings& settings, const std::vector<AbRow>& rows);
// The rows that have a verdict, of a run that was stopped. Empty if there are none.
std::string ab_partial_table(const AbSettings& settings, std::vector<AbRow> rows);

}  // namespace mazebench::harness
