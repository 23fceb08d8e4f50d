// One measure of one solver on one workload, read out of the results.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "viewer/charts/measure.hpp"

namespace mazebench::viewer {

struct Range {
  double low = 0;
  double high = 0;
};

struct ProblemTime {
  std::size_t problem = 0;
  double moves = 0;  // 0 where there is no path
  double time_ns = 0;
};

struct Datum {
  std::optional<double> value{};        // positive; a zero has only a label
  std::string label{};                  // "12.3 µs", "0", "skipped"
  std::string details{};                // the exact figures, or the reason that there are none
  std::optional<Range> range{};         // where the true value may lie, if that is known
  std::vector<ProblemTime> problems{};  // for the measures of single problems, from fast to slow
  std::string method{};   // how and where it was measured; values by two methods do not compare
  double cost_ratio = 1;  // what its paths cost in all, against the optimum
  bool failed = false;
  bool is_program = false;
};

// `baseline` is the solver that a speed-up is over.
Datum read_datum(const harness::Results& results, const std::string& workload,
                 const std::string& solver, Measure measure, const std::string& baseline);

}  // namespace mazebench::viewer
