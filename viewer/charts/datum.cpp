#include "viewer/charts/datum.hpp"

#include <algorithm>
#include <cmath>

#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::viewer {
namespace {

using namespace harness;

Datum absent(const std::string& label, const std::string& reason = {}) {
  return {.label = label, .details = reason.empty() ? label : label + ": " + reason};
}

// To three figures, or whole: "0.512", "12.3", "4,567", "1.23 M".
std::string rounded(double value) {
  if (value >= 999'500) {
    return value >= 999.5e6 ? rounded(value / 1e9) + " G" : rounded(value / 1e6) + " M";
  }
  return value >= 99.95 ? grouped(std::llround(value)) : fmt::format("{:.3g}", value);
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
  return {each, rounded(each),
          fmt::format("{} cells for one problem\n{} over {}", exact(each), grouped(*total),
                      counted(workload.origin.count, "problem"))};
}

Datum time_of(const Timing& timing) {
  const auto [fastest, slowest] = std::ranges::minmax(timing.repetitions_ns);
  return {timing.time_ns(), duration_text(timing.time_ns()),
          fmt::format("{} ns for one problem, the median of {}\nfrom {} to {} (±{:.1f}%)",
                      exact(timing.time_ns()), counted(timing.repetitions_ns.size(), "repetition"),
                      duration_text(fastest), duration_text(slowest), 100 * timing.spread()),
          Range{fastest, slowest}};
}

Datum speed_up_of(const WorkloadResult& workload, const Row& row, const std::string& baseline) {
  const Datum base = read_datum(&workload, baseline, {Measure::time});
  const Datum own = time_of(*row.timing);
  if (!base.value) {
    return absent("no baseline", baseline + ": " + base.details);
  }
  if (*own.value <= 0) {
    return absent("no ratio", "its time is zero");
  }
  if (workload.find(baseline)->timing->machine != row.timing->machine) {
    return absent("no baseline", baseline + " was timed on another machine");
  }
  const double ratio = *base.value / *own.value;
  Datum datum{ratio, rounded(ratio) + "×",
              fmt::format("{:.3f} times as fast as {}\n{} against {}", ratio, baseline, own.label,
                          base.label)};
  if (row.solver != baseline && own.spread->low > 0) {
    datum.spread = {base.spread->low / own.spread->high, base.spread->high / own.spread->low};
  }
  return datum;
}

Datum measure(const WorkloadResult& workload, const Row& row, const Question& question) {
  const Counts counts = row.totals.value_or(Totals{}).counts;
  if (question.measure == Measure::expanded) {
    return count_of(workload, counts.expanded);
  }
  if (question.measure == Measure::scanned) {
    return count_of(workload, counts.scanned);
  }
  if (!row.timing) {
    return absent("not timed");
  }
  return question.measure == Measure::time ? time_of(*row.timing)
                                           : speed_up_of(workload, row, question.baseline);
}

}  // namespace

Datum read_datum(const WorkloadResult* workload, const std::string& solver,
                 const Question& question) {
  const Row* const row = workload == nullptr ? nullptr : workload->find(solver);
  if (row == nullptr) {
    return absent("not run");
  }
  if (row->status != Status::ok) {
    Datum datum = absent(std::string(word(row->status)), row->reason);
    datum.failed = row->status == Status::failed;
    return datum;
  }
  Datum datum = measure(*workload, *row, question);
  if (datum.value && !std::isnormal(*datum.value)) {
    datum.value.reset();
  }
  if (!datum.value || (datum.spread && !std::isnormal(datum.spread->high / datum.spread->low))) {
    datum.spread.reset();
  }
  return datum;
}

}  // namespace mazebench::viewer
