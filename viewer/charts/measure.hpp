// What a chart can show: each measure, with its words, and how it is read out of the results.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/results/results.hpp"

namespace mazebench::viewer {

enum class Measure : std::uint8_t {
  time,
  speed_up,
  expanded,
  scanned,
  per_expansion,
  cost,
  spread,
  by_length,
  memory
};

struct MeasureInfo {
  Measure measure;
  std::string_view name;  // in the window's list, and in the names of files
  std::string_view title;
  std::string_view axis;
  std::string (*text)(double value);
  bool is_timed;
  std::string_view whiskers{};  // what they show; empty where none are drawn
  std::string_view leads{};     // what the best solver does: "is the fastest"
};

std::span<const MeasureInfo> measures();  // in the order of the enumeration
inline const MeasureInfo& info_of(Measure measure) {
  return measures()[static_cast<std::size_t>(measure)];
}

struct Range {
  double low = 0;
  double high = 0;
};

struct ProblemTime {
  std::size_t problem = 0;
  double moves = 0;  // 0 where there is no path
  double time_ns = 0;
};

// One measure of one solver on one workload.
struct Datum {
  std::optional<double> value{};        // positive; a zero has only a label
  std::string label{};                  // "12.3 µs", "0", "skipped"
  std::string details{};                // the exact figures, or the reason that there are none
  std::optional<Range> range{};         // where the true value may lie, if that is known
  std::vector<ProblemTime> problems{};  // to be drawn singly, from the fastest to the slowest
  std::pair<harness::Method, harness::Machine> method{};  // values by two methods do not compare
  double cost_ratio = 1;  // what its paths cost in all, against the optimum
  bool failed = false;
  bool is_program = false;
};

// `baseline` is the solver that a speed-up is over.
Datum read_datum(const harness::Results& results, const std::string& workload,
                 const std::string& solver, Measure measure, const std::string& baseline);

// To three figures, or whole: "0.512", "12.3", "4,567", "1.23 M".
std::string three_figures(double value);
// What a ratio is above 1: "41%".
std::string excess_text(double ratio);

}  // namespace mazebench::viewer
