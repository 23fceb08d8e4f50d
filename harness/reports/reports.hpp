// The formats of results.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "harness/results/results.hpp"
#include "harness/results/results_file.hpp"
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

struct ReportFormat {
  std::string_view name;
  std::string (*write)(const Results&);
};

inline constexpr std::array report_formats{
    ReportFormat{"table", table_report},
    ReportFormat{"csv", csv_report},
    ReportFormat{"problems", problems_report},
    ReportFormat{"markdown", markdown_report},
    ReportFormat{"json", to_json},
    ReportFormat{"gbench", gbench_report},
    ReportFormat{"junit", junit_report},
    ReportFormat{"github-benchmark", github_benchmark_report},
};

}  // namespace mazebench::harness
