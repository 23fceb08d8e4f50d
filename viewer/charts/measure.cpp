#include "viewer/charts/measure.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "harness/text/numbers.hpp"

namespace mazebench::viewer {
namespace {

using namespace harness;

Datum absent(const std::string& label, const std::string& reason = {}) {
  return {.label = label, .details = reason.empty() ? label : label + ": " + reason};
}

std::string ratio_text(double ratio) {
  return three_figures(ratio) + "×";
}

Datum count_of(const WorkloadResult& workload, std::optional<std::uint64_t> total) {
  if (!total) {
    return absent("not reported");
  }
  const double each = workload.per_problem(*total);
  return {each, three_figures(each),
          fmt::format("{:.2f} cells for one problem\n{} over {}", each, grouped(*total),
                      counted(workload.origin.count, "problem")),
          Range{each, each}};
}

// Empty where there is no path to cost anything.
std::optional<double> cost_ratio_of(const WorkloadResult& workload, const Row& row) {
  std::optional<double> ratio = workload.cost_ratio(row);
  // A file that holds only totals tells the optimum through a solver that was held to it.
  for (const Row& other : workload.rows) {
    if (!ratio && workload.is_held_to_cheapest(other) && other.totals && row.totals &&
        other.totals->cost.value() > 0) {
      ratio = row.totals->cost.value() / other.totals->cost.value();
    }
  }
  // Costs are kept to six decimals, so a smaller excess is only rounding.
  return ratio && (*ratio <= 1 + 1e-6 || !std::isfinite(*ratio)) ? 1 : ratio;
}

Datum cost_of(const WorkloadResult& workload, const Row& row) {
  const std::optional<double> ratio = cost_ratio_of(workload, row);
  if (!ratio) {
    return absent(row.totals && row.totals->moves == 0 ? "no path" : "not recorded");
  }
  const std::optional<double> worst = workload.worst_ratio(row);
  return {ratio, *ratio > 1 ? "+" + excess_text(*ratio) : "1×",
          fmt::format("its paths cost {:.4f} times the optimum, in all", *ratio) +
              (worst ? fmt::format("\nand its worst, {:.4f} times", *worst) : ""),
          Range{*ratio, *ratio}};
}

// Divided by `share`.
Datum time_of(const Timing& timing, double share = 1, std::string_view what = "problem") {
  const double time = timing.time_ns() / share;
  Datum datum{time, duration_text(time), fmt::format("{:.2f} ns for one {}", time, what)};
  if (timing.has_spread()) {
    const auto [fastest, slowest] = std::ranges::minmax(timing.repetitions_ns);
    datum.details += fmt::format(", ±{:.1f}%\n{}, from {} to {}", 100 * timing.spread(),
                                 counted(timing.repetitions_ns.size(), "sample"),
                                 duration_text(fastest / share), duration_text(slowest / share));
    constexpr double least_share = 0.1;  // a logarithmic axis has no zero
    const double low = std::min(time * (1 - timing.spread()), fastest / share);
    datum.range = {std::max(low, time * least_share),
                   std::max(time * (1 + timing.spread()), slowest / share)};
  }
  return datum;
}

Datum speed_up_of(const WorkloadResult& workload, const Row& row, const std::string& baseline) {
  const Row* const base_row = workload.find(baseline);
  const std::optional<double> ratio = speed_up(row, base_row);
  if (!ratio) {
    return absent("no baseline", baseline + " was not timed in the same way on the same machine");
  }
  const Datum base = time_of(*base_row->timing);
  const Datum own = time_of(*row.timing);
  Datum datum{ratio, ratio_text(*ratio),
              fmt::format("{:.3f} times as fast as {}\n{} against {}", *ratio, baseline, own.label,
                          base.label)};
  if (row.solver != baseline && base.range && own.range) {
    datum.range = {base.range->low / own.range->high, base.range->high / own.range->low};
  }
  return datum;
}

// The median problem, among all or among those that have a path.
Datum problems_of(const Row& row, bool needs_path) {
  const std::vector<double>& times = row.timing->problems_ns;
  if (times.empty() || (needs_path && row.details.size() != times.size())) {
    return absent("not recorded");
  }
  std::vector<ProblemTime> all;
  for (std::size_t i = 0; i < times.size(); ++i) {
    const std::uint64_t moves = i < row.details.size() ? row.details[i].moves.value_or(0) : 0;
    if (std::isnormal(times[i]) && (moves > 0 || !needs_path)) {
      all.push_back({i, static_cast<double>(moves), times[i]});
    }
  }
  if (all.empty()) {
    return absent(needs_path ? "no path" : "0");
  }
  std::ranges::sort(all, {}, &ProblemTime::time_ns);
  std::vector<ProblemTime> drawn(std::min<std::size_t>(all.size(), 200));  // spread evenly
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    drawn[i] = all[i * (all.size() - 1) / std::max<std::size_t>(drawn.size() - 1, 1)];
  }
  const double middle = (all[(all.size() - 1) / 2].time_ns + all[all.size() / 2].time_ns) / 2;
  const Range range{all.front().time_ns, all.back().time_ns};
  return {middle, duration_text(middle),
          fmt::format("{} for the median of {}\nfrom {} to {}, for problem {}",
                      duration_text(middle), counted(all.size(), "problem"),
                      duration_text(range.low), duration_text(range.high), all.back().problem),
          range, drawn};
}

Datum memory_of(const Timing& timing) {
  if (!timing.memory_bytes) {
    return absent("not recorded");
  }
  const auto bytes = static_cast<double>(*timing.memory_bytes);
  const double error = bytes / 10 + 8192;  // it is measured in pages, and to within a tenth
  // A program's runtime is in the figure, so its search may use next to nothing.
  return {bytes, bytes > 0 ? bytes_text(bytes) : "0",
          grouped(*timing.memory_bytes) + " bytes at the most",
          Range{timing.is_program ? 0 : bytes - error, bytes + error}};
}

Datum measured(const WorkloadResult& workload, const Row& row, Measure measure,
               const std::string& baseline) {
  if (row.status != Status::ok) {
    return absent(std::string(word(row.status)), row.reason);
  }
  if (info_of(measure).is_timed && !row.timing) {
    return absent("not timed");
  }
  const Counts counts = row.totals.value_or(Totals{}).counts;
  switch (measure) {
    case Measure::time:
      return time_of(*row.timing);
    case Measure::speed_up:
      return speed_up_of(workload, row, baseline);
    case Measure::expanded:
      return count_of(workload, counts.expanded);
    case Measure::scanned:
      return count_of(workload, counts.scanned);
    case Measure::per_expansion:
      return counts.expanded.value_or(0) == 0
                 ? absent(counts.expanded ? "no expansions" : "not reported")
                 : time_of(*row.timing, workload.per_problem(*counts.expanded), "expansion");
    case Measure::cost:
      return cost_of(workload, row);
    case Measure::memory:
      return memory_of(*row.timing);
    default:
      return problems_of(row, measure == Measure::by_length);
  }
}

}  // namespace

std::span<const MeasureInfo> measures() {
  using enum Measure;
  constexpr std::string_view each = "time for one problem";
  constexpr std::string_view count = "cells for one problem";
  constexpr std::string_view whiskers = "whiskers show the spread";
  static constexpr auto table = std::to_array<MeasureInfo>({
      {time, "time", "Time to solve", each, duration_text, true, whiskers, "is the fastest"},
      {speed_up, "speed-up", "Speed-up", "times as fast", ratio_text, true, whiskers},
      {expanded, "expanded", "Cells expanded", count, three_figures, false, "",
       "expands the fewest cells"},
      {scanned, "scanned", "Cells scanned", count, three_figures, false, "",
       "scans the fewest cells"},
      {per_expansion, "time-per-expansion", "Time for each expansion", "time ÷ cells expanded",
       duration_text, true, whiskers, "has the fastest expansions"},
      {cost, "cost", "Cost against the optimum", "times the optimal cost", ratio_text, false},
      {spread, "spread", "Spread of times over problems", each, duration_text, true,
       "the median problem; whiskers span all the problems"},
      {by_length, "time-by-length", "Time against path length", each, duration_text, true},
      {memory, "memory", "Memory", "peak memory", bytes_text, true, "", "uses the least memory"},
  });
  return table;
}

Datum read_datum(const Results& results, const std::string& workload, const std::string& solver,
                 Measure measure, const std::string& baseline) {
  const WorkloadResult* const found = results.find(workload);
  const Row* const row = found == nullptr ? nullptr : found->find(solver);
  if (row == nullptr) {
    return absent("not run");
  }
  Datum datum = measured(*found, *row, measure, baseline);
  datum.cost_ratio = cost_ratio_of(*found, *row).value_or(1);
  datum.failed = row->status == Status::failed;
  datum.is_program = row->timing && row->timing->is_program;
  if (info_of(measure).is_timed && row->timing) {
    datum.method = {row->timing->method, results.machines.at(row->timing->machine)};
  }
  if (!std::isnormal(datum.value.value_or(0))) {
    datum.value.reset();
    datum.range.reset();
  }
  return datum;
}

std::string three_figures(double value) {
  if (value >= 999'500) {
    return value >= 999.5e6 ? three_figures(value / 1e9) + " G" : three_figures(value / 1e6) + " M";
  }
  return value >= 99.95 ? harness::grouped(std::llround(value)) : fmt::format("{:.3g}", value);
}

std::string excess_text(double ratio) {
  const double percent = 100 * (ratio - 1);
  return percent < 9.95 ? fmt::format("{:.2g}%", percent)
                        : three_figures(std::round(percent)) + "%";
}

}  // namespace mazebench::viewer
