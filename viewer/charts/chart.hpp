// A chart as data: what is drawn, and what is said about it. Nothing here knows Qt.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "viewer/charts/measure.hpp"

namespace mazebench::viewer {

// One results file. Several are shown against each other.
struct Run {
  std::string name;
  harness::Results results;
};

// Grouped bars compare the families at one size; lines follow one family as it grows. Time by
// length is a dot for each problem of the same workloads.
enum class Shape : std::uint8_t { bars, lines };

struct Question {
  Measure measure = Measure::time;
  Shape shape = Shape::bars;
  std::string subject{};              // one of `subjects(runs, shape)`
  std::string baseline{};             // the solver that a speed-up is over
  std::vector<std::string> hidden{};  // solvers
};

struct Range {
  double low = 0;
  double high = 0;
};

// One solver on one problem.
struct Sample {
  std::size_t problem = 0;
  double moves = 0;  // 0 where there is no path
  double time_ns = 0;
};

// One solver on one workload.
struct Datum {
  std::optional<double> value{};  // positive; what a logarithmic axis cannot show has only a label
  std::string label{};            // "12.3 µs", "0", "skipped"
  std::string details{};          // the exact figures, or the reason that there are none
  std::optional<Range> spread{};  // the whisker
  bool failed = false;
  // Where the true value may lie. Empty for a time whose spread is not known.
  std::optional<Range> doubt{};
  std::string clock{};  // how and where it was timed; times by different clocks do not compare
  double dearer = 1;    // what its paths cost in all, against the cheapest
  double worst = 1;     // the same for its worst path, where that is known
  std::vector<Sample> samples{};  // for the measures of single problems, from fast to slow
};

// A place on the horizontal axis.
struct Place {
  std::string workload;
  std::string label;
  double cells = 0;
};

struct Series {
  std::string solver;
  std::size_t run = 0;
  std::vector<Datum> data{};         // one for each place
  std::optional<double> exponent{};  // for lines: the k of the best fit to cells^k
};

struct Chart {
  Question question;
  std::string title{};
  std::string subtitle{};
  std::string axis_title{};
  std::vector<std::string> runs{};
  std::vector<std::string> solvers{};  // the hidden ones too, which have no series
  std::vector<Place> places{};
  std::vector<Series> series{};
  std::vector<std::string> takeaways{};  // at most two sentences on what it shows
  std::vector<std::string> notes{};      // each run's verification status first
  std::vector<bool> failed{};  // for each run: some answer, on this chart or not, was wrong

  bool has_values() const;
  // The most that the solver's paths cost on this chart, against the cheapest.
  double dearest(const std::string& solver) const;
};

// In the order in which they first appear.
std::vector<std::string> solvers_of(const std::vector<Run>& runs);

// For bars: the sizes from small to large, then pages of files. For lines: the families and
// generators.
std::vector<std::string> subjects(const std::vector<Run>& runs, Shape shape);

// What to show first: time if there is any, at the largest size, over the yardstick.
Question first_question(const std::vector<Run>& runs);

Chart make_chart(const std::vector<Run>& runs, const Question& question);

}  // namespace mazebench::viewer
