// What `ab` prints. The tables open with the verdict, and have the worst row first.
#pragma once

#include <string>
#include <vector>

#include "harness/gates/ab.hpp"

namespace mazebench::harness {

// `same` if there are no rows.
AbVerdict worst_verdict(const AbRows& rows);

struct AbFormat {
  std::string_view name;
  std::string (*write)(const AbSettings& settings, const AbRows& rows);
};

// The first is the table for a terminal.
extern const std::array<AbFormat, 4> ab_formats;

// The rows that have a verdict, of a run that was stopped. Empty if there are none.
std::string ab_partial_table(const AbSettings& settings, AbRows rows);

}  // namespace mazebench::harness
