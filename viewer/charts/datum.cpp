#include "viewer/charts/datum.hpp"

#include <algorithm>
#include <cmath>

#include "harness/reports/summary.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::viewer {
namespace {

using namespace harness;

Datum absent(const std::string& label, const std::string& reason = {}) {
  return {.label = label, .details = reason.empty() ? label : label + ": " + reason};
}

std::string exact(double value) {
  const auto hundredths = static_cast<std::uint64_t>(std::llround(100 * value));
  return fmt::format("{}.{:02}", grouped(hundredths / 100), hundredths % 100);
}

Datum count_of(const WorkloadResult& workload, std::optional<std::uint64_t> total) {
  if (!total) {
    return absent("not reported");
  }
  const double each = workload.per_problem(*total);
  return {.value = each,
          .label = rounded(each),
          .details = fmt::format("{} cells for one problem\n{} over {}", exact(each),
                                 grouped(*total), counted(workload.origin.count, "problem")),
          .doubt = Range{each, each}};
}

// Empty where there is no path to cost anything.
std::optional<double> cost_ratio_of(const WorkloadResult& workload, const Row& row) {
  if (!row.details.empty()) {
    return workload.cost_ratio(row);
  }
  // A file that holds only totals tells the cheapest through a solver that was held to it.
  for (const Row& other : workload.rows) {
    if (workload.is_held_to_cheapest(other) && other.totals && row.totals &&
        other.totals->cost.value() > 0) {
      return row.totals->cost.value() / other.totals->cost.value();
    }
  }
  return std::nullopt;
}

Datum cost_of(const WorkloadResult& workload, const Row& row, double dearer) {
  if (!cost_ratio_of(workload, row)) {
    return absent(row.totals && row.totals->moves == 0 ? "no path" : "not recorded");
  }
  Datum datum{.value = dearer,
              .label = dearer > 1 ? "+" + excess_text(dearer) : "1×",
              .details = fmt::format("its paths cost {:.4f} times the cheapest, in all", dearer),
              .doubt = Range{dearer, dearer}};
  if (const std::optional<double> worst = workload.worst_ratio(row)) {
    datum.details += fmt::format("\nand its worst, {:.4f} times", *worst);
  }
  return datum;
}

// Divided by `share`.
Datum time_of(const Timing& timing, double share = 1, std::string_view what = "problem") {
  const auto [fastest, slowest] = std::ranges::minmax(timing.repetitions_ns);
  const double time = timing.time_ns() / share;
  constexpr double least_share = 0.1;  // a logarithmic axis has no zero
  const Range whisker{std::min(fastest / share, time * std::max(1 - timing.spread(), least_share)),
                      std::max(slowest / share, time * (1 + timing.spread()))};
  Datum datum{time, duration_text(time), fmt::format("{} ns for one {}", exact(time), what)};
  if (timing.has_spread()) {
    datum.details += fmt::format(", ±{:.1f}%\n{}, from {} to {}", 100 * timing.spread(),
                                 counted(timing.repetitions_ns.size(), "repetition"),
                                 duration_text(fastest / share), duration_text(slowest / share));
    datum.spread = datum.doubt = whisker;
  }
  return datum;
}

Datum per_expansion_of(const WorkloadResult& workload, const Row& row) {
  const std::optional<std::uint64_t> expanded = row.totals.value_or(Totals{}).counts.expanded;
  if (expanded.value_or(0) == 0) {
    return absent(expanded ? "no expansions" : "not reported");
  }
  return time_of(*row.timing, workload.per_problem(*expanded), "expansion");
}

Datum speed_up_of(const WorkloadResult& workload, const Row& row, const std::string& baseline) {
  const Row* const base_row = workload.find(baseline);
  const std::optional<double> ratio = speed_up(row, base_row);
  if (!ratio) {
    return absent("no baseline", baseline + " was not timed in the same way on the same machine");
  }
  const Datum base = time_of(*base_row->timing);
  const Datum own = time_of(*row.timing);
  Datum datum{ratio, value_text(Unit::times, *ratio),
              fmt::format("{:.3f} times as fast as {}\n{} against {}", *ratio, baseline, own.label,
                          base.label)};
  if (row.solver != baseline && base.spread && own.spread && own.spread->low > 0) {
    datum.spread = {base.spread->low / own.spread->high, base.spread->high / own.spread->low};
  }
  return datum;
}

// The median problem, among all or among those that have a path.
Datum samples_of(const Row& row, bool needs_path) {
  const std::vector<double>& times = row.timing->problems_ns;
  if (times.empty() || (needs_path && row.details.size() != times.size())) {
    return absent("not recorded");
  }
  std::vector<Sample> samples;
  std::vector<double> kept;
  for (std::size_t i = 0; i < times.size(); ++i) {
    const std::uint64_t moves = i < row.details.size() ? row.details[i].moves.value_or(0) : 0;
    if (std::isnormal(times[i]) && (moves > 0 || !needs_path)) {
      samples.push_back({i, static_cast<double>(moves), times[i]});
      kept.push_back(times[i]);
    }
  }
  if (samples.empty()) {
    return absent(needs_path ? "no path" : "0");
  }
  std::ranges::sort(samples, {}, &Sample::time_ns);
  const double middle = median(kept);
  const Range all{samples.front().time_ns, samples.back().time_ns};
  return {.value = middle,
          .label = duration_text(middle),
          .details =
              fmt::format("{} for the median of {}\nfrom {} to {}, for problem {}",
                          duration_text(middle), counted(samples.size(), "problem"),
                          duration_text(all.low), duration_text(all.high), samples.back().problem),
          .spread = all,
          .samples = std::move(samples)};
}

Datum memory_of(const Timing& timing) {
  // It is measured in pages, and to within a tenth.
  constexpr double share = 0.1;
  constexpr double pages = 8192;
  if (!timing.memory_bytes) {
    return absent("not recorded");
  }
  const auto bytes = static_cast<double>(*timing.memory_bytes);
  // A program's runtime is in the figure, so its search may hold next to nothing.
  const double least = timing.is_program ? 0 : bytes * (1 - share) - pages;
  return {.value = bytes,
          .label = bytes > 0 ? value_text(Unit::bytes, bytes) : "0",
          .details = grouped(*timing.memory_bytes) + " bytes at the most",
          .doubt = Range{least, bytes * (1 + share) + pages}};
}

Datum measure(const WorkloadResult& workload, const Row& row, const Question& question,
              double dearer) {
  if (about(question.measure).is_timed && !row.timing) {
    return absent("not timed");
  }
  const Counts counts = row.totals.value_or(Totals{}).counts;
  switch (question.measure) {
    case Measure::time:
      return time_of(*row.timing);
    case Measure::speed_up:
      return speed_up_of(workload, row, question.baseline);
    case Measure::expanded:
      return count_of(workload, counts.expanded);
    case Measure::scanned:
      return count_of(workload, counts.scanned);
    case Measure::per_expansion:
      return per_expansion_of(workload, row);
    case Measure::cost:
      return cost_of(workload, row, dearer);
    case Measure::memory:
      return memory_of(*row.timing);
    case Measure::spread:
    case Measure::by_length:
      break;
  }
  return samples_of(row, question.measure == Measure::by_length);
}

}  // namespace

Datum read_datum(const Results& results, const std::string& workload, const std::string& solver,
                 const Question& question) {
  const WorkloadResult* const found = results.find(workload);
  const Row* const row = found == nullptr ? nullptr : found->find(solver);
  if (row == nullptr) {
    return absent("not run");
  }
  if (row->status != Status::ok) {
    Datum datum = absent(std::string(word(row->status)), row->reason);
    datum.failed = row->status == Status::failed;
    return datum;
  }
  // Costs are kept to six decimals, so a smaller excess is only rounding.
  const double ratio = cost_ratio_of(*found, *row).value_or(1);
  const double dearer = ratio > 1 + 1e-6 && std::isfinite(ratio) ? ratio : 1;
  Datum datum = measure(*found, *row, question, dearer);
  datum.dearer = dearer;
  datum.worst = found->worst_ratio(*row).value_or(1);
  if (about(question.measure).is_timed && row->timing) {
    datum.clock = fmt::format("{} {}", word(row->timing->method),
                              to_text(results.machines.at(row->timing->machine)));
  }
  if (datum.value && !std::isnormal(*datum.value)) {
    datum.value.reset();
  }
  if (!datum.value || (datum.spread && !std::isnormal(datum.spread->high / datum.spread->low))) {
    datum.spread.reset();
  }
  return datum;
}

bool is_below(const Datum& a, const Datum& b) {
  return a.value && b.value && a.doubt && b.doubt && a.clock == b.clock &&
         a.doubt->high < b.doubt->low;
}

}  // namespace mazebench::viewer
