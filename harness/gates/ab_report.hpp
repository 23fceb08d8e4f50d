// What `ab` prints. The tables open with the verdict, and have the worst row first.
#pragma once

#include <string>
#include <vector>

#include "harness/gates/ab.hpp"
#include "harness/text/formats.hpp"

namespace mazebench::harness {

// `same` if there are no rows.
AbVerdict worst_verdict(const AbRows& rows);

// The first is the table for a terminal.
extern const std::array<Format<AbSettings, AbRows>, 4> ab_formats;

// The rows that have a verdict, of a run that was stopped. Empty if there are none.
std::string ab_partial_table(const AbSettings& settings, AbRows rows);

}  // namespace mazebench::harness
