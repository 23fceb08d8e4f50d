#include "harness/gates/ab_report.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "harness/reports/summary.hpp"
#include "harness/text/json.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {
namespace {

struct OutcomeWords {
  std::string_view name;
  std::string_view in_headline;
};

OutcomeWords outcome_of(const AbRows& rows) {
  const AbVerdict worst = worst_verdict(rows);
  if (worst == AbVerdict::inconclusive) {
    return {"inconclusive", "is INCONCLUSIVE"};
  }
  return worst < AbVerdict::inconclusive ? OutcomeWords{"failed", "FAILED"}
                                         : OutcomeWords{"passed", "passed"};
}

std::string headline(const AbSettings& settings, const AbRows& rows) {
  std::vector<std::string> counts;
  for (const auto& [verdict, name] : words_of(AbVerdict{})) {
    if (const auto count = std::ranges::count(rows, verdict, &AbRow::verdict); count > 0) {
      counts.push_back(fmt::format("{} {}", count, name));
    }
  }
  return fmt::format("The {} gate {}: {}. The threshold is {}%.",
                     settings.counts_instructions ? "instruction" : "time",
                     outcome_of(rows).in_headline, fmt::join(counts, ", "),
                     settings.gates[search_gate].threshold_percent);
}

// A ratio of amounts that differ by less than the floor would be mostly noise.
bool differs(const Gate& gate, const std::optional<GateResult>& result) {
  return result && std::abs(result->new_value - result->old_value) >= gate.floor;
}

std::string ratio_text(double ratio) {
  return ratio < 1000 ? fmt::format("{:.3f}", ratio) : fmt::format("{:.3g}", ratio);
}

std::string interval_text(const Estimate& estimate) {
  return fmt::format("{} to {}", ratio_text(estimate.low), ratio_text(estimate.high));
}

void add_notes(std::vector<std::string>& notes, const AbSettings& settings, const AbRow& row) {
  std::vector<std::string> parts;
  if (!row.reason.empty()) {
    parts.push_back(row.reason);
  }
  for (std::size_t g = 0; g < settings.gates.size(); ++g) {
    const Gate& gate = settings.gates[g];
    const std::optional<GateResult>& result = row.results[g];
    if (result && result->fails(gate)) {
      parts.push_back(fmt::format(
          "{} grew from {} to {}, and by at least {:.1f}%; --{}threshold allows {}%.", gate.what,
          gate.text(result->old_value), gate.text(result->new_value),
          std::floor(1000 * (result->estimate.low - 1)) / 10,
          g <= processor_gate ? "" : fmt::format("{}-", gate.name), gate.threshold_percent));
    } else if (result && !result->passes(gate) && row.verdict == AbVerdict::inconclusive) {
      parts.push_back(
          fmt::format("{} is {} times the old one.", gate.what, interval_text(result->estimate)));
    }
  }
  if (row.is_round_trip) {
    parts.emplace_back(
        "a side gave no time that could be believed, so both were timed from outside, with their "
        "reading and printing.");
  }
  for (const std::string& part : parts) {
    notes.push_back(fmt::format("{} on {}: {}", row.solver, row.workload, part));
  }
  notes.insert(notes.end(), row.causes.begin(), row.causes.end());
  if (!parts.empty()) {
    notes.emplace_back();
  }
}

Page page_of(const AbSettings& settings, AbRows rows) {
  std::ranges::stable_sort(rows, {}, [](const AbRow& row) {
    return std::tuple(row.verdict, row.verdict == AbVerdict::slower
                                       ? -row.results[search_gate]->estimate.ratio
                                       : 0);
  });
  Page page;
  page.table.rows.resize(rows.size());
  const auto add_column = [&](Column column, const std::function<std::string(const AbRow&)>& cell) {
    page.table.columns.push_back(std::move(column));
    for (std::size_t r = 0; r < rows.size(); ++r) {
      page.table.rows[r].push_back(cell(rows[r]));
    }
  };
  const auto add_figure = [&](std::string_view heading, std::size_t g,
                              const std::function<std::string(const GateResult&)>& cell) {
    add_column({std::string(heading)}, [&](const AbRow& row) {
      const std::string otherwise = row.results[g] ? "=" : "-";
      return differs(settings.gates[g], row.results[g]) ? cell(*row.results[g]) : otherwise;
    });
  };
  std::string legend = fmt::format(
      "Old and new are {} for one problem. The other figures are new ÷ old, and '=' marks a "
      "difference too small to count.",
      settings.counts_instructions ? "instructions" : "elapsed time");
  const auto text = settings.gates[search_gate].text;
  add_column({"workload", Align::left}, &AbRow::workload);
  add_column({"solver", Align::left}, &AbRow::solver);
  add_figure("old", search_gate, [&](const GateResult& result) { return text(result.old_value); });
  add_figure("new", search_gate, [&](const GateResult& result) { return text(result.new_value); });
  for (std::size_t g = 0; g < settings.gates.size(); ++g) {
    if (std::ranges::any_of(
            rows, [&](const AbRow& row) { return differs(settings.gates[g], row.results[g]); })) {
      add_figure(g == search_gate ? "new ÷ old" : settings.gates[g].name, g,
                 [](const GateResult& result) { return ratio_text(result.estimate.ratio); });
      legend += g <= processor_gate || g == memory_gate
                    ? ""
                    : fmt::format(" '{}' is {}.", settings.gates[g].name, settings.gates[g].what);
    }
    if (g == search_gate && !settings.counts_instructions) {
      add_figure("interval", g,
                 [](const GateResult& result) { return interval_text(result.estimate); });
    }
  }
  add_column({"verdict", Align::left},
             [](const AbRow& row) { return std::string(word(row.verdict)); });
  for (const AbRow& row : rows) {
    add_notes(page.notes, settings, row);
  }
  page.notes.push_back(legend);
  return page;
}

template <std::string (*write)(const Page&)>
std::string report(const AbSettings& settings, const AbRows& rows) {
  Page page = page_of(settings, rows);
  page.notes.emplace_back(rare_work_note);
  if (!settings.counts_instructions &&
      std::ranges::count(rows, AbVerdict::inconclusive, &AbRow::verdict) > 0) {
    page.notes.push_back(
        fmt::format("To decide, raise the --budget of {} s, choose fewer rows, or use a quieter "
                    "machine or --instructions.",
                    settings.budget.count()));
  }
  return write({{}, {headline(settings, rows)}}) + '\n' + write(page);
}

std::string ab_json(const AbSettings& settings, const AbRows& rows) {
  const std::string unit = settings.counts_instructions ? "instructions" : "ns";
  Json list = Json::array();
  for (const AbRow& row : rows) {
    const GateResult search = row.results[search_gate].value_or(GateResult{});
    const auto if_measured = [&](double value) {
      return row.results[search_gate] ? Json(value) : Json();
    };
    list.push_back({{"workload", row.workload},
                    {"solver", row.solver},
                    {"verdict", word(row.verdict)},
                    {"reason", row.reason},
                    {"ratio", if_measured(search.estimate.ratio)},
                    {"low", if_measured(search.estimate.low)},
                    {"high", if_measured(search.estimate.high)},
                    {"old_" + unit, if_measured(search.old_value)},
                    {"new_" + unit, if_measured(search.new_value)},
                    {"rounds", row.samples},
                    {"problems_timed", row.results[search_gate] ? row.problems : 0},
                    {"round_trip", row.is_round_trip},
                    {"threads", row.uses_threads},
                    {"causes", row.causes}});
    for (std::size_t g = processor_gate; g < settings.gates.size(); ++g) {
      Json& json = list.back()[std::string(settings.gates[g].name)];
      if (const std::optional<GateResult>& result = row.results[g]) {
        json = {{"old", result->old_value},        {"new", result->new_value},
                {"ratio", result->estimate.ratio}, {"low", result->estimate.low},
                {"high", result->estimate.high},   {"fails", result->fails(settings.gates[g])}};
      }
    }
  }
  return dump({{"format", "mazebench-ab"},
               {"version", 1},
               {"verdict", outcome_of(rows).name},
               {"summary", headline(settings, rows)},
               {"passed", worst_verdict(rows) > AbVerdict::inconclusive},
               {"old", settings.sides[0].program},
               {"new", settings.sides[1].program},
               {"threshold_percent", settings.gates[search_gate].threshold_percent},
               {"method", settings.counts_instructions ? "instructions" : "time"},
               {"rows", std::move(list)}});
}

std::string ab_github_benchmark(const AbSettings& settings, const AbRows& rows) {
  Json entries = Json::array();
  for (const AbRow& row : rows) {
    // Any value for a row that was not measured would read as a win.
    if (const std::optional<GateResult>& result = row.results[search_gate]) {
      const bool counts = settings.counts_instructions;
      entries.push_back(
          {{"name",
            fmt::format("{}/{} {}", row.workload, row.solver, counts ? "instructions" : "time")},
           {"unit", counts ? "instructions" : "new ÷ old"},
           {"value", counts ? result->new_value : result->estimate.ratio},
           {"range", counts ? "± 0" : interval_text(result->estimate)},
           {"extra", fmt::format("{}\n{}", word(row.verdict), headline(settings, rows))}});
    }
  }
  return dump(entries);
}

}  // namespace

AbVerdict worst_verdict(const AbRows& rows) {
  return rows.empty() ? AbVerdict::same : std::ranges::min(rows, {}, &AbRow::verdict).verdict;
}

const std::array<Format<AbSettings, AbRows>, 4> ab_formats{
    {{"table", report<as_text>},
     {"markdown", report<as_markdown>},
     {"json", ab_json},
     {"github-benchmark", ab_github_benchmark}}};

std::string ab_partial_table(const AbSettings& settings, AbRows rows) {
  std::erase_if(rows, [](const AbRow& row) {
    return row.verdict == AbVerdict::inconclusive || row.verdict >= AbVerdict::only_new;
  });
  return rows.empty() ? ""
                      : as_text(page_of(settings, rows)) +
                            "STOPPED EARLY: these are only the rows that were finished, and "
                            "nothing was saved.\n";
}

}  // namespace mazebench::harness
