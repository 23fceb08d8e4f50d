// CSV as in RFC 4180, of totals or of each problem. A value that is not known is left empty.
#include <fmt/ranges.h>

#include "harness/reports/reports.hpp"
#include "harness/text/names.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

std::string cell(std::optional<double> value, int decimals) {
  return value ? fmt::format("{:.{}f}", *value, decimals) : "";
}

std::string cell(std::optional<std::uint64_t> count) {
  return count ? fmt::to_string(*count) : "";
}

std::string tail_cells(const Timing& timing) {
  const std::optional<std::size_t> slowest = timing.slowest();
  return fmt::format("{},{},{},{},{}", cell(timing.percentile_ns(50), 2),
                     cell(timing.percentile_ns(99), 2),
                     slowest ? cell(timing.problems_ns[*slowest], 2) : "", cell(slowest),
                     cell(timing.memory_bytes));
}

std::string csv_row(const Results& results, const WorkloadResult& workload, const Row& row) {
  std::vector<std::string> totals(3 + count_fields.size());
  if (row.totals) {
    totals = {fmt::to_string(row.totals->solved), fmt::to_string(row.totals->moves),
              fmt::format("{:.6f}", row.totals->cost.value())};
    for (const CountField& field : count_fields) {
      totals.push_back(cell(row.totals->counts.*field.member));
    }
  }
  const Timing timing = row.timing.value_or(Timing{});
  const std::string times =
      row.timing
          ? fmt::format("{:.2f},{:.2f},{:.4f},{}", row.timing->time_ns(), row.timing->prepare_ns,
                        row.timing->spread(), csv_text(results.machines[row.timing->machine].host))
          : ",,,";
  return fmt::format("{},{},{},{},{},{},{},{},{},{},{},{}\n", csv_text(workload.name),
                     csv_text(row.solver), word(row.status), workload.origin.count,
                     fmt::join(totals, ","), times, workload.origin.size.cells(),
                     csv_text(row.reason), tail_cells(timing), cell(workload.worst_ratio(row), 6),
                     timing.processor_ns.empty() ? "" : cell(median(timing.processor_ns), 2),
                     cell(timing.start_ns, 2));
}

}  // namespace

std::string csv_report(const Results& results) {
  std::string text =
      "workload,solver,status,problems,solved,moves,cost,expanded,generated,scanned,peak_open,"
      "time_ns,prepare_ns,spread,machine,cells,reason,"
      "p50_ns,p99_ns,max_ns,slowest,memory_bytes,worst_ratio,processor_ns,start_ns\n";
  for (const auto& [workload, row] : results.rows()) {
    text += csv_row(results, workload, row);
  }
  return text;
}

std::string problems_report(const Results& results) {
  std::string text =
      "workload,solver,problem,start_x,start_y,goal_x,goal_y,moves,cost,expanded,time_ns\n";
  for (const auto& [workload, row] : results.rows()) {
    if (row.status == Status::ok && row.details.empty()) {
      throw InputError("these results hold only totals for {} on {}; run or verify it again",
                       row.solver, workload.name);
    }
    const bool is_timed = row.timing && !row.timing->problems_ns.empty();
    for (std::size_t i = 0; i < row.details.size(); ++i) {
      const ProblemFacts& problem = workload.problems[i];
      const Detail& detail = row.details[i];
      text +=
          fmt::format("{},{},{},{},{},{},{},{},{}\n", csv_text(workload.name), csv_text(row.solver),
                      i, to_text(problem.start), to_text(problem.goal), cell(detail.moves),
                      detail.moves ? cell(detail.cost, 6) : "", cell(detail.expanded),
                      is_timed ? cell(row.timing->problems_ns[i], 2) : "");
    }
  }
  return text;
}

}  // namespace mazebench::harness
