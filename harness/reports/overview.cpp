// The results for people to read, in a terminal or as Markdown. Counts are for one problem.
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "harness/reports/reports.hpp"
#include "harness/reports/summary.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {
namespace {

using Headings = std::vector<std::string_view>;

// By their headings, for a row that is `ok`. What is not known is left out.
std::map<std::string_view, std::string> figures_of(const WorkloadResult& workload, const Row& row,
                                                   const std::string& base) {
  const Totals& totals = *row.totals;
  std::map<std::string_view, std::string> cells{
      {"solved", fmt::format("{}/{}", totals.solved, workload.origin.count)}, {"time", "untimed"}};
  if (const auto paths = static_cast<double>(totals.solved); paths > 0) {
    cells["moves"] = fmt::format("{:.1f}", static_cast<double>(totals.moves) / paths);
    cells["cost"] = fmt::format("{:.1f}", totals.cost.value() / paths);
  }
  for (const auto& [name, member] : count_fields) {
    if (const std::optional<std::uint64_t> total = totals.counts.*member) {
      cells[name] = grouped(static_cast<std::uint64_t>(std::round(workload.per_problem(*total))));
    }
  }
  if (const std::optional<double> ratio = speed_up(row, workload.find(base))) {
    cells["speed-up"] = fmt::format("{:.{}f}×", *ratio, *ratio < 0.1 ? 3 : 1);
  }
  if (const std::optional<Timing>& timing = row.timing) {
    const std::optional<std::size_t> slowest = timing->slowest();
    const std::optional<std::uint64_t> memory = timing->memory_bytes;
    cells["time"] = duration_text(timing->time_ns());
    cells["spread"] = timing->has_spread() ? fmt::format("±{:.1f}%", 100 * timing->spread()) : "-";
    cells["slowest"] = slowest ? duration_text(timing->problems_ns[*slowest]) : "-";
    cells["prepare"] = duration_text(timing->prepare_ns);
    cells["memory"] = memory ? bytes_text(static_cast<double>(*memory)) : "-";
    cells["machine"] = fmt::to_string(timing->machine + 1);
  }
  return cells;
}

Table table_of(const Results& results, const Headings& headings, const std::string& base) {
  Table table{{{"workload", Align::left}, {"solver", Align::left}}};
  for (const std::string_view heading : headings) {
    table.columns.push_back({std::string(heading)});
  }
  for (const auto& [workload, row] : results.rows()) {
    std::vector<std::string>& line =
        table.rows.emplace_back(std::vector{workload.name, row.solver});
    if (row.status != Status::ok) {
      line.emplace_back(row.status == Status::failed ? "FAILED" : "skipped");
      continue;
    }
    const auto cells = figures_of(workload, row, base);
    for (const std::string_view heading : headings) {
      line.push_back(cells.contains(heading) ? cells.at(heading) : "-");
    }
  }
  return table;
}

bool costs_differ(const WorkloadResult& workload) {
  const auto first = std::ranges::find(workload.rows, Status::ok, &Row::status);
  return std::any_of(first, workload.rows.end(), [&](const Row& row) {
    return row.totals && row.totals->cost != first->totals->cost;
  });
}

// Columns are left out until the table fits the width.
Page timed_page(const Results& results, std::size_t width) {
  std::vector<std::string> solvers;
  for (const WorkloadRow each : results.rows()) {
    solvers.push_back(each.row.solver);
  }
  const std::string base = baseline_solver(solvers);
  Headings headings{"time",    "spread",   "slowest", "expanded",
                    "scanned", "speed-up", "prepare", "memory"};
  if (std::ranges::any_of(results.workloads, costs_differ)) {
    headings.insert(headings.begin() + 3, "cost");
  }
  if (results.machines.size() > 1) {
    headings.emplace_back("machine");
  }
  Page page{table_of(results, headings, base),
            {fmt::format("Times and counts are for one problem, and prepare is for one maze. "
                         "Speed-up is over {}.",
                         base),
             std::string(rare_work_note)}};
  Headings left_out;
  for (const std::string_view heading : {"scanned", "slowest", "prepare", "expanded"}) {
    if (width_of(page.table) > width) {
      left_out.push_back(heading);
      std::erase(headings, heading);
      page.table = table_of(results, headings, base);
    }
  }
  if (!left_out.empty()) {
    page.notes.push_back(fmt::format("There is no room for {}; --format csv has every column.",
                                     fmt::join(left_out, ", ")));
  }
  return page;
}

Page page_of(const Results& results, std::size_t width) {
  Page page = results.machines.empty()
                  ? Page{table_of(results, {"solved", "moves", "cost", "expanded", "scanned"}, ""),
                         {"Moves and cost are for one path, and counts are for one problem."}}
                  : timed_page(results, width);
  for (const std::vector<std::string>& lines : {notes(results), slowest_problems(results)}) {
    page.notes.insert(page.notes.end(), lines.begin(), lines.end());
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
