// The formats of results.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "harness/results/results.hpp"
#include "harness/results/results_file.hpp"
#include "harness/text/formats.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {

// The table that people read, with its notes.
Page overview(const Results& results);

std::string table_report(const Results& results);
std::string markdown_report(const Results& results);
std::string csv_report(const Results& results);
std::string problems_report(const Results& results);
std::string gbench_report(const Results& results);
std::string junit_report(const Results& results);
std::string github_benchmark_report(const Results& results);

inline constexpr auto report_formats = std::to_array<Format<Results>>({
    {"table", table_report},
    {"csv", csv_report},
    {"problems", problems_report},
    {"markdown", markdown_report},
    {"json", to_json},
    {"gbench", gbench_report},
    {"junit", junit_report},
    {"github-benchmark", github_benchmark_report},
});

}  // namespace mazebench::harness
