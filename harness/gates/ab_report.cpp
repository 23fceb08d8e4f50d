#include "harness/gates/ab_report.hpp"

#include <algorithm>
#include <tuple>

#include "harness/text/json.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {
namespace {

Page page_of(const AbSettings& settings, std::vector<AbRow> rows) {
  std::ranges::stable_sort(rows, {}, [](const AbRow& row) {
    return std::tuple(row.speed, row.speed == Speed::slower ? -row.estimate->ratio : 0);
  });
  Page page{{{{"workload", Align::left},
              {"solver", Align::left},
              {"old"},
              {"new"},
              {"new ÷ old"},
              {"interval"},
              {"verdict", Align::left}}}};
  for (const AbRow& row : rows) {
    std::vector<std::string> cells{"-", "-", "-", "-"};
    if (row.estimate) {
      cells = {duration_text(row.old_ns), duration_text(row.new_ns),
               fmt::format("{:.3f}", row.estimate->ratio),
               fmt::format("{:.3f} to {:.3f}", row.estimate->low, row.estimate->high)};
    }
    cells.insert(cells.begin(), {row.workload, row.solver});
    cells.emplace_back(word(row.speed));
    page.table.rows.push_back(std::move(cells));
    if (!row.reason.empty()) {
      page.notes.push_back(fmt::format("{} on {}: {}", row.solver, row.workload, row.reason));
    }
  }
  page.notes.push_back(fmt::format(
      "Times are processor time for one problem. Each bound holds for all rows together at {}%.",
      100 - 100 * false_alarm_risk));
  const auto count = [&](Speed speed) { return std::ranges::count(rows, speed, &AbRow::speed); };
  page.notes.push_back(fmt::format(
      "The time gate {}: {} slower by more than {}%, {} faster, {} the same, {} inconclusive{}.",
      std::ranges::any_of(rows, &AbRow::fails) ? "FAILED" : "passed", count(Speed::slower),
      settings.threshold_percent, count(Speed::faster), count(Speed::same),
      count(Speed::inconclusive),
      count(Speed::failed) > 0 ? fmt::format(", {} with wrong answers", count(Speed::failed))
                               : ""));
  return page;
}

}  // namespace

std::string ab_table(const AbSettings& settings, const std::vector<AbRow>& rows) {
  return as_text(page_of(settings, rows));
}

std::string ab_markdown(const AbSettings& settings, const std::vector<AbRow>& rows) {
  return as_markdown(page_of(settings, rows));
}

std::string ab_json(const AbSettings& settings, const std::vector<AbRow>& rows) {
  Json list = Json::array();
  for (const AbRow& row : rows) {
    const Estimate estimate = row.estimate.value_or(Estimate{});
    const auto if_timed = [&](double value) { return row.estimate ? Json(value) : Json(); };
    list.push_back({{"workload", row.workload},
                    {"solver", row.solver},
                    {"verdict", word(row.speed)},
                    {"reason", row.reason},
                    {"ratio", if_timed(estimate.ratio)},
                    {"low", if_timed(estimate.low)},
                    {"high", if_timed(estimate.high)},
                    {"old_ns", if_timed(row.old_ns)},
                    {"new_ns", if_timed(row.new_ns)},
                    {"rounds", row.rounds}});
  }
  return dump({{"format", "mazebench-ab"},
               {"version", 1},
               {"old", settings.old_program},
               {"new", settings.new_program},
               {"threshold_percent", settings.threshold_percent},
               {"passed", std::ranges::none_of(rows, &AbRow::fails)},
               {"rows", std::move(list)}});
}

}  // namespace mazebench::harness
