#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "harness/gates/compare.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {

Page compare_report(const std::vector<RowChange>& rows, std::string_view base_path,
                    std::string_view next_path) {
  const bool timed =
      std::ranges::any_of(rows, [](const RowChange& row) { return !row.time_advice.empty(); });
  Page page{{{{"workload", Align::left}, {"solver", Align::left}, {"verdict", Align::left}}}};
  if (timed) {
    page.table.columns.push_back({"time"});
    page.notes.emplace_back(
        "Time is new ÷ base. It is advice only: runs made apart differ by noise.");
  }
  page.table.columns.push_back({"totals", Align::left});

  std::set<std::string_view> without_counts;
  for (const RowChange& row : rows) {
    if (!row.has_counts) {
      without_counts.insert(row.solver);
    }
    if (row.change != Change::same || !row.details.empty() || timed) {
      std::vector<std::string> cells{row.workload, row.solver, std::string(word(row.change))};
      if (timed) {
        cells.push_back(row.time_advice);
      }
      cells.push_back(fmt::to_string(fmt::join(row.details, "; ")));
      page.table.rows.push_back(std::move(cells));
    }
  }
  if (!without_counts.empty()) {
    page.notes.push_back(
        fmt::format("No counts from {}: cost only. Gate the speed with mazebench ab.",
                    fmt::join(without_counts, ", ")));
  }

  const auto count = [&](Change change) {
    return std::ranges::count(rows, change, &RowChange::change);
  };
  const auto failing = std::ranges::count_if(rows, &RowChange::fails);
  const auto differs = [](const RowChange& row) { return row.change < Change::cost_only; };
  if (count(Change::failed) == 0 && std::ranges::any_of(rows, differs)) {
    page.notes.push_back(
        fmt::format("To accept this as the new baseline, commit the result of: cp -- {} {}",
                    shell_word(next_path), shell_word(base_path)));
  }
  std::string others;
  for (const Change change : {Change::tolerated, Change::fewer_counts}) {
    others += count(change) > 0 ? fmt::format(" {} {},", count(change), word(change)) : "";
  }
  page.notes.push_back(
      fmt::format("The count gate {}: of {}, {} worse, {} improved, {} new,{} {} the same.",
                  failing > 0 ? "FAILED" : "passed", counted(rows.size(), "row"), failing,
                  count(Change::improved), count(Change::added), others,
                  count(Change::same) + count(Change::cost_only) + count(Change::skipped)));
  return page;
}

}  // namespace mazebench::harness
