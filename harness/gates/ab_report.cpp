#include "harness/gates/ab_report.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "harness/text/json.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {
namespace {

// A ratio of amounts that differ by less than the floor would be mostly noise.
bool differs(const Gate& gate, const std::optional<Finding>& found) {
  return found && std::abs(found->new_value - found->old_value) > gate.floor;
}

std::string ratio_text(const Gate& gate, const std::optional<Finding>& found) {
  if (!differs(gate, found)) {
    return found ? "=" : "-";
  }
  const double ratio = found->new_value / found->old_value;
  return fmt::format("{:.{}f}", ratio, ratio < 100 ? 2 : 0);
}

void add_notes(std::vector<std::string>& notes, const AbSettings& settings, const AbRow& row) {
  const auto note = [&](std::string_view text) {
    notes.push_back(fmt::format("{} on {}: {}", row.solver, row.workload, text));
  };
  if (!row.reason.empty()) {
    note(row.reason);
  }
  for (std::size_t g = 0; g < settings.gates.size(); ++g) {
    const Gate& gate = settings.gates[g];
    if (const std::optional<Finding>& found = row.findings[g]; found && found->fails) {
      note(fmt::format("{} grew from {} to {}; --{}-threshold allows {}%.", gate.what,
                       gate.text(found->old_value), gate.text(found->new_value), gate.name,
                       gate.threshold_percent));
    }
  }
  if (row.habits.remembers) {
    note("it seems to remember answers, so it was started anew for each pass.");
  }
  if (row.habits.is_round_trip) {
    note("a side gave no time that could be believed, so the round trip was timed on both.");
  }
}

Page page_of(const AbSettings& settings, const AbResult& result) {
  std::vector<AbRow> rows = result.rows;
  std::erase_if(rows,
                [](const AbRow& row) { return row.speed == Speed::inconclusive && !row.estimate; });
  std::ranges::stable_sort(rows, {}, [](const AbRow& row) {
    return std::tuple(row.speed, row.speed == Speed::slower ? -row.estimate->ratio : 0);
  });
  Page page{{{{"workload", Align::left},
              {"solver", Align::left},
              {"old"},
              {"new"},
              {"new ÷ old"},
              {"interval"}}}};
  std::vector<std::size_t> shown;
  for (std::size_t g = 0; g < settings.gates.size(); ++g) {
    const Gate& gate = settings.gates[g];
    if (gate.is_always_shown || std::ranges::any_of(rows, [&](const AbRow& row) {
          return differs(gate, row.findings[g]);
        })) {
      shown.push_back(g);
      page.table.columns.push_back({std::string(gate.name)});
    }
  }
  page.table.columns.push_back({"verdict", Align::left});
  for (const AbRow& row : rows) {
    std::vector<std::string> cells{"-", "-", "-", "-"};
    if (row.estimate) {
      cells = {duration_text(row.old_ns), duration_text(row.new_ns),
               fmt::format("{:.3f}", row.estimate->ratio),
               fmt::format("{:.3f} to {:.3f}", row.estimate->low, row.estimate->high)};
    }
    cells.insert(cells.begin(), {row.workload, row.solver});
    for (const std::size_t g : shown) {
      cells.push_back(ratio_text(settings.gates[g], row.findings[g]));
    }
    cells.emplace_back(word(row.speed));
    page.table.rows.push_back(std::move(cells));
    add_notes(page.notes, settings, row);
  }
  if (!result.is_whole) {
    page.notes.emplace_back(
        "STOPPED EARLY: these are only the rows that were finished, and nothing was saved.");
    return page;
  }
  page.notes.push_back(fmt::format(
      "Times are {}for one problem. Each bound holds for all rows together at {}%.",
      settings.new_side.registry ? "" : "processor time ", 100 - 100 * false_alarm_risk));
  page.notes.emplace_back("Every problem of a timed row was timed on both sides, in every round.");
  std::erase_if(rows, [](const AbRow& row) { return !row.estimate; });
  if (!rows.empty()) {
    page.notes.push_back(
        fmt::format("A cost that comes less than once in {} calls may be missed; a larger --count "
                    "sees further.",
                    grouped(std::ranges::min(rows, {}, &AbRow::calls_in_a_row).calls_in_a_row)));
  }
  page.notes.emplace_back(
      result.is_fresh
          ? "Tail, prepare and memory are new ÷ old too; = is a difference too small to count."
          : "One program can only replay problems on one instance, so both were timed that way. "
            "Tail, prepare and memory were not measured, and remembered answers pass for speed.");
  const auto count = [&](Speed speed) {
    return std::ranges::count(result.rows, speed, &AbRow::speed);
  };
  page.notes.push_back(fmt::format(
      "The time gate {}: {} slower by more than {}%, {} faster, {} the same, {} inconclusive{}{}.",
      std::ranges::any_of(result.rows, &AbRow::fails) ? "FAILED" : "passed", count(Speed::slower),
      settings.threshold_percent, count(Speed::faster), count(Speed::same),
      count(Speed::inconclusive),
      count(Speed::worse) > 0 ? fmt::format(", {} worse in other ways", count(Speed::worse)) : "",
      count(Speed::failed) > 0 ? fmt::format(", {} failed", count(Speed::failed)) : ""));
  return page;
}

}  // namespace

std::string ab_table(const AbSettings& settings, const AbResult& result) {
  return as_text(page_of(settings, result));
}

std::string ab_markdown(const AbSettings& settings, const AbResult& result) {
  return as_markdown(page_of(settings, result));
}

std::string ab_json(const AbSettings& settings, const AbResult& result) {
  const std::vector<AbRow>& rows = result.rows;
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
                    {"rounds", row.rounds},
                    {"problems_timed", row.estimate ? row.problems : 0},
                    {"calls_in_a_row", row.calls_in_a_row},
                    {"remembers", row.habits.remembers},
                    {"round_trip", row.habits.is_round_trip}});
    for (std::size_t g = 0; g < settings.gates.size(); ++g) {
      const std::optional<Finding>& found = row.findings[g];
      list.back()[std::string(settings.gates[g].name)] =
          found
              ? Json{{"old", found->old_value}, {"new", found->new_value}, {"fails", found->fails}}
              : Json();
    }
  }
  return dump({{"format", "mazebench-ab"},
               {"version", 1},
               {"old", settings.old_side.program},
               {"new", settings.new_side.program},
               {"threshold_percent", settings.threshold_percent},
               {"method", word(result.is_fresh ? Method::fresh_process : Method::replay)},
               {"passed", std::ranges::none_of(rows, &AbRow::fails)},
               {"rows", std::move(list)}});
}

}  // namespace mazebench::harness
