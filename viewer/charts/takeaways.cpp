#include "viewer/charts/takeaways.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "harness/results/merge.hpp"
#include "viewer/charts/comparison.hpp"
#include "viewer/charts/datum.hpp"
#include "viewer/charts/power_fit.hpp"
#include "viewer/charts/trade_off.hpp"

namespace mazebench::viewer {
namespace {

std::string clauses(const std::vector<std::string>& parts) {
  return parts.empty() ? "" : fmt::format("{}.", fmt::join(parts, "; "));
}

using Solvers = std::vector<std::size_t>;

// The fewest solvers that are all below every other there; none if no line can be drawn.
Solvers leaders(const Comparison& table, std::size_t place) {
  const Solvers order = table.ranking(place);
  for (auto cut = order.begin() + 1; cut < order.end(); ++cut) {
    const auto is_clear = [&](std::size_t low) {
      return std::all_of(cut, order.end(), [&](std::size_t other) {
        return is_below(table.at(low, place), table.at(other, place));
      });
    };
    if (std::all_of(order.begin(), cut, is_clear)) {
      Solvers found(order.begin(), cut);
      std::ranges::sort(found);
      return found;
    }
  }
  return {};
}

std::string dearest_of(const Comparison& table, const Solvers& solvers, const Places& places) {
  std::pair<double, std::size_t> dearest{1, 0};
  for (const std::size_t solver : solvers) {
    for (const std::size_t place : places) {
      dearest = std::max(dearest, {table.at(solver, place).dearer, solver});
    }
  }
  return dearest.first > 1
             ? fmt::format(", but {} costs {}{} more than the cheapest",
                           solvers.size() > 1 ? "the mean path of " + table.name(dearest.second)
                                              : "its mean path",
                           places.size() > 1 ? "up to " : "", excess_text(dearest.first))
             : "";
}

std::string who_leads(const Comparison& table, Measure measure) {
  std::map<std::pair<std::size_t, Solvers>, Places> led;  // lone leaders first
  Places level;
  for (std::size_t place = 0; place < table.places(); ++place) {
    if (table.ranking(place).size() > 1) {
      const Solvers solvers = leaders(table, place);
      (solvers.empty() ? level : led[{solvers.size(), solvers}]).push_back(place);
    }
  }
  std::vector<std::string> parts;
  for (const auto& [key, places] : led) {
    const Solvers& solvers = key.second;
    std::vector<std::string> names(solvers.size());
    std::ranges::transform(solvers, names.begin(), [&](std::size_t i) { return table.name(i); });
    const std::string verb = parts.empty() ? std::string(about(measure).leads) + " " : "";
    parts.push_back(fmt::format("{} {}{}{}", listed(names),
                                names.size() > 1 ? "share the lead " : verb, table.where(places),
                                dearest_of(table, solvers, places)));
  }
  if (!level.empty()) {
    parts.push_back(fmt::format("{} {} {}", parts.empty() ? "No solver" : "none",
                                about(measure).is_timed ? "leads by more than the spread" : "leads",
                                table.where(level)));
  }
  return clauses(parts);
}

// For a solver that has no rival on the chart.
std::string lone_values(const Comparison& table) {
  std::vector<std::string> parts;
  for (std::size_t solver = 0; solver < table.solvers(); ++solver) {
    std::vector<std::string> values;
    for (std::size_t place = 0; place < table.places(); ++place) {
      if (table.at(solver, place).value) {
        values.push_back(table.at(solver, place).label + " " + table.where({place}));
      }
    }
    if (!values.empty()) {
      parts.push_back(fmt::format("{} has no rival here: {}", table.name(solver), listed(values)));
    }
  }
  return clauses(parts);
}

std::string widest_gap(const Comparison& table) {
  double widest = 1;
  std::string sentence;
  for (std::size_t place = 0; place < table.places(); ++place) {
    const std::vector<std::size_t> order = table.ranking(place);
    if (order.empty()) {
      continue;
    }
    const Datum& low = table.at(order.front(), place);
    const Datum& high = table.at(order.back(), place);
    if (is_below(low, high) && *high.value / *low.value > widest) {
      widest = *high.value / *low.value;
      sentence = fmt::format("The widest gap is {} times, {}: {} for {} against {} for {}.",
                             ratio_text(widest), table.where({place}), high.label,
                             table.name(order.back()), low.label, table.name(order.front()));
    }
  }
  return sentence;
}

std::string growth(const Chart& chart, const Comparison& table, Measure measure) {
  const std::size_t last = table.places() - 1;
  std::vector<std::string> parts;
  for (std::size_t solver = 0; solver < table.solvers(); ++solver) {
    const Datum& small = table.at(solver, 0);
    const Datum& large = table.at(solver, last);
    if (is_below(small, large)) {
      parts.push_back(fmt::format("{} times for {}", ratio_text(*large.value / *small.value),
                                  table.name(solver)));
    }
  }
  return parts.empty() || about(measure).noun.empty()
             ? ""
             : fmt::format("With {} times the cells, {} grows about {}.",
                           rounded(chart.places[last].cells / chart.places[0].cells),
                           about(measure).noun, listed(parts));
}

std::vector<std::string> on_cost(const Comparison& table) {
  std::vector<std::string> dear;
  std::vector<std::string> exact;
  for (std::size_t solver = 0; solver < table.solvers(); ++solver) {
    std::optional<std::size_t> dearest;
    double worst = 1;
    for (std::size_t place = 0; place < table.places(); ++place) {
      const Datum& datum = table.at(solver, place);
      worst = std::max(worst, datum.worst);
      if (datum.value && (!dearest || datum.dearer > table.at(solver, *dearest).dearer)) {
        dearest = place;
      }
    }
    if (dearest && table.at(solver, *dearest).dearer > 1) {
      dear.push_back(fmt::format(
          "{}{} {} more {}{}", dear.empty() ? "The mean path of " : "that of ",
          table.name(solver) + (dear.empty() ? " costs" : ""),
          excess_text(table.at(solver, *dearest).dearer),
          (dear.empty() ? "than the cheapest " : "") + table.where({*dearest}),
          worst > 1 ? fmt::format(", and its worst path {} more", excess_text(worst)) : ""));
    } else if (dearest) {
      exact.push_back(table.name(solver));
    }
  }
  return {clauses(dear),
          exact.empty() ? "" : "Every path of " + listed(exact) + " here is a cheapest one."};
}

std::string on_spread(const Comparison& table, const Comparison& times) {
  double widest = 1;
  std::string sentence = "No problem is slower than its median by more than the timing's spread.";
  for (std::size_t solver = 0; solver < table.solvers(); ++solver) {
    for (std::size_t place = 0; place < table.places(); ++place) {
      const Datum& datum = table.at(solver, place);
      const std::optional<Range> doubt = times.at(solver, place).doubt;
      if (!datum.spread || !doubt) {
        continue;
      }
      const double ratio = datum.spread->high / *datum.value;
      if (ratio > widest && ratio * doubt->low > doubt->high) {
        widest = ratio;
        sentence = fmt::format(
            "The longest tail is that of {} {}: its slowest problem takes {}, {} times its median.",
            table.name(solver), table.where({place}),
            value_text(Unit::nanoseconds, datum.spread->high), ratio_text(ratio));
      }
    }
  }
  return sentence;
}

std::vector<std::string> on_length(const Comparison& table) {
  constexpr double fewest_points = 8;
  std::vector<std::string> fitted;
  std::vector<std::string> loose;
  for (std::size_t solver = 0; solver < table.solvers(); ++solver) {
    PowerFit fit;
    for (std::size_t place = 0; place < table.places(); ++place) {
      for (const Sample& sample : table.at(solver, place).samples) {
        fit.add(sample.moves, sample.time_ns);
      }
    }
    if (fit.points() < fewest_points || !fit.exponent()) {
      continue;
    }
    if (fit.explained() >= 0.5) {
      fitted.push_back(fmt::format("{:.1f} for {}", *fit.exponent(), table.name(solver)));
    } else {
      loose.push_back(table.name(solver));
    }
  }
  if (fitted.empty() && loose.empty()) {
    return {"There are too few paths of different lengths to tell how time grows with them."};
  }
  return {
      fitted.empty() ? "" : "Time follows the moves to a power of about " + listed(fitted) + ".",
      loose.empty() ? ""
                    : "The length of the path explains less than half of how the times of " +
                          listed(loose) + " vary."};
}

// The largest change from the first run to the last, on the same problems.
std::string on_change(const Chart& chart, const std::vector<Run>& runs, Measure measure) {
  const Comparison before(chart, runs.front(), measure);
  const Comparison after(chart, runs.back(), measure);
  double largest = 1;
  std::string sentence;
  for (std::size_t place = 0; place < after.places(); ++place) {
    const auto* const first = runs.front().results.find(chart.places[place].workload);
    const auto* const last = runs.back().results.find(chart.places[place].workload);
    if (first == nullptr || last == nullptr || harness::difference(*first, *last)) {
      continue;
    }
    for (std::size_t solver = 0; solver < after.solvers(); ++solver) {
      const Datum& a = before.at(solver, place);
      const Datum& b = after.at(solver, place);
      const double ratio =
          is_below(a, b) || is_below(b, a) ? std::max(*a.value / *b.value, *b.value / *a.value) : 1;
      if (ratio > largest) {
        largest = ratio;
        sentence = fmt::format("The largest change from {} is that of {} {}, from {} to {}.",
                               runs.front().name, after.name(solver), after.where({place}), a.label,
                               b.label);
      }
    }
  }
  return sentence.empty() ? "No change from " + runs.front().name + " can be shown." : sentence;
}

std::vector<std::string> on_last_run(const Chart& chart, const Run& run, Measure measure) {
  const Comparison table(chart, run, measure);
  if (measure == Measure::cost) {
    return on_cost(table);
  }
  if (measure == Measure::spread) {
    return {on_spread(table, Comparison(chart, run, Measure::time))};
  }
  if (measure == Measure::by_length) {
    return on_length(table);
  }
  const std::string lead = who_leads(table, measure);
  const bool has_trade_off = measure == Measure::time || measure == Measure::per_expansion;
  return {lead.empty() ? lone_values(table) : lead,
          chart.question.shape == Shape::lines ? growth(chart, table, measure) : "",
          has_trade_off ? trade_off(chart, run) : "", widest_gap(table)};
}

}  // namespace

std::vector<std::string> takeaways(const Chart& chart, const std::vector<Run>& runs) {
  if (!chart.has_values()) {
    return {};
  }
  // A speed-up is a time seen another way.
  const Measure measure =
      chart.question.measure == Measure::speed_up ? Measure::time : chart.question.measure;
  std::vector<std::string> sentences = on_last_run(chart, runs.back(), measure);
  std::erase(sentences, "");
  sentences.resize(std::min<std::size_t>(sentences.size(), runs.size() > 1 ? 1 : 2));
  if (runs.size() > 1) {
    for (std::string& sentence : sentences) {
      sentence.insert(0, runs.back().name + ": ");
    }
    sentences.push_back(on_change(chart, runs, measure));
  }
  return sentences;
}

}  // namespace mazebench::viewer
