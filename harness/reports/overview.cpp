// The results for people to read, in a terminal or as Markdown. Counts are for one problem.
#include <algorithm>
#include <cmath>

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

std::vector<std::string> timed_cells(const WorkloadResult& workload, const Row& row,
                                     std::string_view base) {
  const std::string expanded = mean(workload, row.totals->counts.expanded);
  const std::string scanned = mean(workload, row.totals->counts.scanned);
  if (!row.timing) {
    return {"untimed", "-", expanded, scanned, "-", "-"};
  }
  const std::optional<double> ratio = speed_up(row, workload.find(base));
  return {duration_text(row.timing->time_ns()),
          fmt::format("±{:.1f}%", 100 * row.timing->spread()),
          expanded,
          scanned,
          ratio ? fmt::format("{:.1f}×", *ratio) : "-",
          duration_text(row.timing->prepare_ns)};
}

std::vector<std::string> untimed_cells(const WorkloadResult& workload, const Row& row) {
  const Totals& totals = *row.totals;
  const auto per_path = [&](double total) {
    return totals.solved == 0 ? "-"
                              : fmt::format("{:.1f}", total / static_cast<double>(totals.solved));
  };
  return {fmt::format("{}/{}", totals.solved, workload.origin.count),
          per_path(static_cast<double>(totals.moves)), per_path(totals.cost.value()),
          mean(workload, totals.counts.expanded), mean(workload, totals.counts.scanned)};
}

}  // namespace

Page overview(const Results& results) {
  const bool timed = !results.machines.empty();
  const bool several_machines = results.machines.size() > 1;
  const std::string base = yardstick(solvers_in(results));
  Page page{{{{"workload", Align::left}, {"solver", Align::left}}}, notes(results)};
  for (const char* heading :
       timed ? std::vector{"time", "spread", "expanded", "scanned", "speed-up", "prepare"}
             : std::vector{"solved", "moves", "cost", "expanded", "scanned"}) {
    page.table.columns.push_back({heading});
  }
  if (several_machines) {
    page.table.columns.push_back({"machine"});
  }

  for (const WorkloadResult& workload : results.workloads) {
    for (const Row& row : workload.rows) {
      std::vector<std::string> cells{row.status == Status::failed ? "FAILED" : "skipped"};
      if (row.status == Status::ok) {
        cells = timed ? timed_cells(workload, row, base) : untimed_cells(workload, row);
      }
      cells.insert(cells.begin(), {workload.name, row.solver});
      if (several_machines && row.timing) {
        cells.push_back(fmt::to_string(row.timing->machine + 1));
      }
      page.table.rows.push_back(std::move(cells));
    }
  }
  page.notes.insert(
      page.notes.begin(),
      timed ? fmt::format("Times and counts are for one problem, and prepare is for one maze. "
                          "Speed-up is over {}.",
                          base)
            : "Moves and cost are for one path, and counts are for one problem.");
  page.notes.push_back(verification_summary(results));
  return page;
}

std::string table_report(const Results& results) {
  return as_text(overview(results));
}

std::string markdown_report(const Results& results) {
  return as_markdown(overview(results));
}

}  // namespace mazebench::harness
