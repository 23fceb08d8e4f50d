// What a chart shows, in one sentence.
#include <fmt/format.h>

#include <algorithm>

#include "harness/text/numbers.hpp"
#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {
namespace {

bool is_clearly_below(const Datum& a, const Datum& b) {
  return a.range && b.range && a.method == b.method && a.range->high < b.range->low;
}

struct Highest {
  double score = 0;
  const Datum* datum = nullptr;
  const Datum* in_first_run = nullptr;
  std::string where{};  // "astar on hard"
};

// The datum of the last run that scores the highest. `score` is also given that of the first run.
Highest highest(const Chart& chart, const auto& score) {
  Highest best;
  for (std::size_t s = chart.runs.size() - 1; s < chart.series.size(); s += chart.runs.size()) {
    for (std::size_t i = 0; i < chart.categories.size(); ++i) {
      const Datum& datum = chart.series[s].data[i];
      const Datum& first = chart.series[s + 1 - chart.runs.size()].data[i];
      if (datum.value && chart.categories[i].is_comparable && score(datum, first) > best.score) {
        best = {score(datum, first), &datum, &first,
                chart.series[s].solver + " on " + chart.categories[i].label};
      }
    }
  }
  return best;
}

std::string largest_change(const Chart& chart) {
  const Highest top = highest(chart, [](const Datum& last, const Datum& first) {
    const bool differs = is_clearly_below(first, last) || is_clearly_below(last, first);
    return differs ? std::max(*first.value / *last.value, *last.value / *first.value) : 0;
  });
  return top.datum == nullptr ? "No change between the runs can be shown."
                              : fmt::format("The largest change is {}, from {} to {}.", top.where,
                                            top.in_first_run->label, top.datum->label);
}

// The categories in which it has rivals, and is clearly below them all.
std::size_t leads_of(const Chart& chart, const Series& series) {
  std::size_t leads = 0;
  for (std::size_t i = 0; i < chart.categories.size(); ++i) {
    const auto is_behind = [&](const Series& other) {
      return is_clearly_below(series.data[i], other.data[i]);
    };
    const auto is_rival = [&](const Series& other) {
      return &other != &series && (other.data[i].value || other.data[i].label == "0");
    };
    const auto rivals = std::ranges::count_if(chart.series, is_rival);
    leads += rivals > 0 && std::ranges::count_if(chart.series, is_behind) == rivals ? 1 : 0;
  }
  return leads;
}

std::string leader(const Chart& chart) {
  const auto leads = [&](const Series& series) { return leads_of(chart, series); };
  const Series& best = *std::ranges::max_element(chart.series, {}, leads);
  if (leads(best) == 0 || std::ranges::count(chart.series, leads(best), leads) > 1) {
    return "No one solver can be shown to be ahead.";
  }
  const std::size_t all = chart.categories.size();
  const std::string where =
      all == 1 ? chart.categories[0].label : fmt::format("{} of {} workloads", leads(best), all);
  const std::string price =
      ", with paths up to " + excess_text(best.cost_ratio) + " more expensive";
  return fmt::format("{} {} on {}{}.", best.solver, info_of(chart.choice.measure).leads, where,
                     best.cost_ratio > 1 ? price : "");
}

}  // namespace

std::string finding_of(const Chart& chart) {
  const Measure measure = chart.choice.measure;
  if (!chart.has_values()) {
    return "";
  }
  if (chart.runs.size() > 1) {
    return largest_change(chart);
  }
  if (!info_of(measure).leads.empty() && chart.series.size() > 1) {
    return leader(chart);
  }
  const Highest top = highest(chart, [&](const Datum& datum, const Datum& /*first*/) {
    const double most = datum.problems.empty() ? *datum.value : datum.problems.back().time_ns;
    return measure == Measure::spread ? most / *datum.value : most;
  });
  switch (measure) {
    case Measure::cost:
      if (top.score > 1) {
        return fmt::format("The paths of {} cost {} more than the optimum.", top.where,
                           excess_text(top.score));
      }
      return chart.failed[0] ? "The solvers that passed found optimal paths."
                             : "Every path here is optimal.";
    case Measure::spread:
      return fmt::format("The slowest problem of {} takes {:.1f} times its median.", top.where,
                         top.score);
    case Measure::by_length:
      return fmt::format("The slowest search is {}: {} for {} moves.", top.where,
                         harness::duration_text(top.score),
                         three_figures(top.datum->problems.back().moves));
    default:
      return fmt::format("The highest value is {}, for {}.", top.datum->label, top.where);
  }
}

}  // namespace mazebench::viewer
