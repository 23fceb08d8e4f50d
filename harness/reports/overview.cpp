// The results for people to read, in a terminal or as Markdown. Counts are for one problem.
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

#include "harness/reports/reports.hpp"
#include "harness/reports/summary.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {
namespace {

std::string mean(const WorkloadResult& workload, std::optional<std::uint64_t> total) {
  return total ? grouped(static_cast<std::uint64_t>(std::round(workload.per_problem(*total))))
               : "-";
}

std::vector<std::string> solvers_in(const Results& results) {
  std::vector<std::string> names;
  for (const WorkloadResult& workload : results.workloads) {
    for (const Row& row : workload.rows) {
      names.push_back(row.solver);
    }
  }
  return names;
}

// A column, and how to fill it for a row that is `ok`.
struct ReportColumn {
  std::string heading;
  std::function<std::string(const WorkloadResult&, const Row&)> text;
};

ReportColumn timed(std::string heading, std::string (*text)(const Timing&)) {
  return {std::move(heading), [text](const WorkloadResult& /*workload*/, const Row& row) {
            return row.timing ? text(*row.timing) : "-";
          }};
}

ReportColumn count(std::string heading, std::optional<std::uint64_t> Counts::* member) {
  return {std::move(heading), [member](const WorkloadResult& workload, const Row& row) {
            return mean(workload, row.totals->counts.*member);
          }};
}

std::string per_path(const Row& row, double total) {
  const std::uint64_t paths = row.totals->solved;
  return paths == 0 ? "-" : fmt::format("{:.1f}", total / static_cast<double>(paths));
}

std::string cost_text(const WorkloadResult& /*workload*/, const Row& row) {
  return per_path(row, row.totals->cost.value());
}

std::vector<ReportColumn> untimed_columns() {
  return {{"solved",
           [](const WorkloadResult& workload, const Row& row) {
             return fmt::format("{}/{}", row.totals->solved, workload.origin.count);
           }},
          {"moves",
           [](const WorkloadResult& /*workload*/, const Row& row) {
             return per_path(row, static_cast<double>(row.totals->moves));
           }},
          {"cost", cost_text},
          count("expanded", &Counts::expanded),
          count("scanned", &Counts::scanned)};
}

bool costs_differ(const WorkloadResult& workload) {
  std::optional<Cost> seen;
  return std::ranges::any_of(workload.rows, [&](const Row& row) {
    return row.totals &&
           std::exchange(seen, row.totals->cost).value_or(row.totals->cost) != row.totals->cost;
  });
}

std::vector<ReportColumn> timed_columns(const Results& results, const std::string& base) {
  std::vector<ReportColumn> columns{
      {"time",
       [](const WorkloadResult& /*workload*/, const Row& row) {
         return row.timing ? duration_text(row.timing->time_ns()) : "untimed";
       }},
      timed("spread",
            [](const Timing& timing) {
              return timing.has_spread() ? fmt::format("±{:.1f}%", 100 * timing.spread()) : "-";
            }),
      timed("slowest",
            [](const Timing& timing) {
              return timing.slowest() ? duration_text(timing.problems_ns[*timing.slowest()]) : "-";
            }),
      count("expanded", &Counts::expanded),
      count("scanned", &Counts::scanned),
      {"speed-up",
       [base](const WorkloadResult& workload, const Row& row) {
         const std::optional<double> ratio = speed_up(row, workload.find(base));
         return ratio ? fmt::format("{:.{}f}×", *ratio, *ratio < 0.1 ? 3 : 1) : "-";
       }},
      timed("prepare", [](const Timing& timing) { return duration_text(timing.prepare_ns); }),
      timed("memory", [](const Timing& timing) {
        return timing.memory_bytes ? bytes_text(static_cast<double>(*timing.memory_bytes)) : "-";
      })};
  if (std::ranges::any_of(results.workloads, costs_differ)) {
    columns.insert(columns.begin() + 3, {"cost", cost_text});
  }
  if (results.machines.size() > 1) {
    columns.push_back(
        timed("machine", [](const Timing& timing) { return fmt::to_string(timing.machine + 1); }));
  }
  return columns;
}

Table table_of(const Results& results, const std::vector<ReportColumn>& columns) {
  Table table{{{"workload", Align::left}, {"solver", Align::left}}};
  for (const ReportColumn& column : columns) {
    table.columns.push_back({column.heading});
  }
  for (const WorkloadResult& workload : results.workloads) {
    for (const Row& row : workload.rows) {
      std::vector<std::string>& cells =
          table.rows.emplace_back(std::vector{workload.name, row.solver});
      if (row.status != Status::ok) {
        cells.emplace_back(row.status == Status::failed ? "FAILED" : "skipped");
        continue;
      }
      for (const ReportColumn& column : columns) {
        cells.push_back(column.text(workload, row));
      }
    }
  }
  return table;
}

Page page_of(const Results& results, std::size_t width) {
  const bool is_timed = !results.machines.empty();
  const std::string base = baseline_solver(solvers_in(results));
  std::vector<ReportColumn> columns = is_timed ? timed_columns(results, base) : untimed_columns();
  Page page{table_of(results, columns), notes(results)};
  std::vector<std::string> left_out;
  for (const char* heading : {"scanned", "slowest", "prepare", "expanded"}) {
    if (is_timed && width_of(page.table) > width) {
      left_out.emplace_back(heading);
      std::erase_if(columns, [&](const ReportColumn& column) { return column.heading == heading; });
      page.table = table_of(results, columns);
    }
  }
  std::vector<std::string> key{"Moves and cost are for one path, and counts are for one problem."};
  if (is_timed) {
    key = {fmt::format("Times and counts are for one problem, and prepare is for one maze. "
                       "Speed-up is over {}.",
                       base),
           "A cost that comes less than once in a workload may be missed; a larger --count sees "
           "further."};
  }
  if (!left_out.empty()) {
    key.push_back(fmt::format("There is no room for {}; --format csv has every column.",
                              fmt::join(left_out, ", ")));
  }
  page.notes.insert(page.notes.begin(), key.begin(), key.end());
  for (std::string& line : slowest_problems(results)) {
    page.notes.push_back(std::move(line));
  }
  page.notes.push_back(verification_summary(results));
  return page;
}

}  // namespace

Page overview(const Results& results) {
  return page_of(results, std::numeric_limits<std::size_t>::max());
}

std::string table_report(const Results& results) {
  return as_text(page_of(results, 100));
}

std::string markdown_report(const Results& results) {
  return as_markdown(overview(results));
}

}  // namespace mazebench::harness
