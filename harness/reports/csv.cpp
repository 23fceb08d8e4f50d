// CSV as in RFC 4180, with totals over each workload. A value that is not known is left empty.
#include <fmt/ranges.h>

#include "harness/reports/reports.hpp"
#include "harness/text/csv.hpp"
#include "harness/text/names.hpp"

namespace mazebench::harness {
namespace {

std::string csv_row(const Results& results, const WorkloadResult& workload, const Row& row) {
  std::vector<std::string> totals(3 + count_fields.size());
  if (row.totals) {
    totals = {fmt::to_string(row.totals->solved), fmt::to_string(row.totals->moves),
              fmt::format("{:.6f}", row.totals->cost.value())};
    for (const CountField& field : count_fields) {
      const std::optional<std::uint64_t> count = row.totals->counts.*field.member;
      totals.push_back(count ? fmt::to_string(*count) : "");
    }
  }
  const std::string times =
      row.timing
          ? fmt::format("{:.2f},{:.2f},{:.4f},{}", row.timing->time_ns(), row.timing->prepare_ns,
                        row.timing->spread(), csv_text(results.machines[row.timing->machine].host))
          : ",,,";
  return fmt::format("{},{},{},{},{},{},{},{}\n", csv_text(workload.name), csv_text(row.solver),
                     word(row.status), workload.origin.count, fmt::join(totals, ","), times,
                     workload.origin.size.cells(), csv_text(row.reason));
}

}  // namespace

std::string csv_report(const Results& results) {
  std::string text =
      "workload,solver,status,problems,solved,moves,cost,expanded,generated,scanned,peak_open,"
      "time_ns,prepare_ns,spread,machine,cells,reason\n";
  for (const WorkloadResult& workload : results.workloads) {
    for (const Row& row : workload.rows) {
      text += csv_row(results, workload, row);
    }
  }
  return text;
}

}  // namespace mazebench::harness
