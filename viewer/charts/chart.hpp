// A chart as data: what is drawn, and what is said about it. Nothing here knows Qt.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "viewer/charts/measure.hpp"
#include "viewer/explore/colours.hpp"

namespace mazebench::viewer {

// One results file. Several are shown against each other.
struct NamedResults {
  std::string name;
  harness::Results results;
};

// Groups of bars or dots compare the families at one size; lines follow one family as it grows.
// Time by length is instead a scatter plot of the problems of the same workloads.
enum class ChartKind : std::uint8_t { groups, lines };

struct ChartChoice {
  Measure measure = Measure::time;
  ChartKind kind = ChartKind::groups;
  std::string subject{};              // one of `subjects(runs, kind)`
  std::string baseline{};             // the solver that a speed-up is over
  std::vector<std::string> hidden{};  // solvers

  bool draws(ChartKind marks) const { return kind == marks && measure != Measure::by_length; }
  friend bool operator==(const ChartChoice&, const ChartChoice&) = default;
};

// A workload on the horizontal axis.
struct Category {
  std::string workload;
  std::string label;
  double cells = 0;
  bool is_comparable = true;  // every run had the same problems and rules
};

struct Series {
  std::string solver;
  std::size_t run = 0;
  Colour colour = 0;
  std::vector<Datum> data{};         // one for each category
  std::optional<double> exponent{};  // for lines: the k of the best fit to cells^k
  double cost_ratio = 1;             // the highest of its data
};

struct Chart {
  ChartChoice choice;
  std::string title{};
  std::string subtitle{};
  std::vector<std::string> runs{};
  std::vector<std::string> solvers{};  // the hidden ones too, which have no series
  std::vector<Colour> solver_colours{};
  std::vector<Category> categories{};
  std::vector<Series> series{};  // for each solver, one for each run
  std::string finding{};
  std::vector<std::string> notes{};  // each run's verification status first
  std::vector<bool> failed{};        // for each run: some answer, on this chart or not, was wrong

  bool has_values() const;
  // The last run is in full colour, and those before it are paler.
  Colour shade(Colour colour, std::size_t run) const;
  // " in old.json", where there are several.
  std::string in_run(std::size_t run) const { return runs.size() > 1 ? " in " + runs[run] : ""; }
};

// In the order in which they first appear.
std::vector<std::string> solvers_of(const std::vector<NamedResults>& runs);

// For groups: the sizes from small to large, then pages of files. For lines: the families and
// generators.
std::vector<std::string> subjects(const std::vector<NamedResults>& runs, ChartKind kind);

// What to show first: time if there is any, at the largest size.
ChartChoice first_choice(const std::vector<NamedResults>& runs);

Chart make_chart(const std::vector<NamedResults>& runs, const ChartChoice& choice);

// That measure for each subject of the kind. A line needs two sizes.
std::vector<Chart> make_charts(const std::vector<NamedResults>& runs, Measure measure,
                               ChartKind kind);

// One short sentence that claims no difference within the spread. Empty for a chart with no values.
std::string finding_of(const Chart& chart);

}  // namespace mazebench::viewer
