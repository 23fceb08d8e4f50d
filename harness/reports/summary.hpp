// What must be said about results beside their numbers. The sentences are plain text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/text/notation.hpp"

namespace mazebench::harness {

// It stands under every table of times.
inline constexpr std::string_view rare_work_note =
    "Rare slow work may fall outside these problems; a larger --count is more likely to include "
    "it.";

// Failures, skips, and the reasons to distrust the times.
std::vector<std::string> notes(const Results& results);

// For each solver, its slowest problem and the command that shows it.
std::vector<std::string> slowest_problems(const Results& results);

// One line on what was verified.
std::string verification_summary(const Results& results);

// A few sentences on how such times are taken.
std::string to_text(Method method);

// "host: processor, 2 cores, GNU 12.2.0, Release"
std::string to_text(const Machine& machine);

}  // namespace mazebench::harness
