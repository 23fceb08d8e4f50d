#include "viewer/charts/comparison.hpp"

#include <algorithm>
#include <cmath>

#include "harness/text/numbers.hpp"
#include "viewer/charts/datum.hpp"

namespace mazebench::viewer {

Comparison::Comparison(const Chart& chart, const Run& run, Measure measure) : chart_(&chart) {
  for (const Series& shown : chart.series) {
    if (shown.run == 0) {
      Series& series = series_.emplace_back(Series{shown.solver});
      for (const Place& place : chart.places) {
        series.data.push_back(read_datum(run.results, place.workload, shown.solver, {measure}));
      }
    }
  }
}

std::vector<std::size_t> Comparison::ranking(std::size_t place) const {
  std::vector<std::size_t> order;
  for (std::size_t solver = 0; solver < solvers(); ++solver) {
    if (at(solver, place).value) {
      order.push_back(solver);
    }
  }
  std::ranges::stable_sort(order, {}, [&](std::size_t solver) { return *at(solver, place).value; });
  return order;
}

std::string Comparison::where(const Places& places) const {
  const bool is_sizes = chart_->question.shape == Shape::lines;
  if (places.size() == this->places() && places.size() > 2) {
    return is_sizes ? "at these sizes" : "on these mazes";
  }
  std::vector<std::string> labels;
  for (const std::size_t place : places) {
    labels.push_back(chart_->places[place].label);
  }
  return (is_sizes ? "at " : "on ") + listed(labels);
}

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) {
      text += i + 1 == items.size() ? " and " : ", ";
    }
    text += items[i];
  }
  return text;
}

std::string ratio_text(double ratio) {
  if (ratio >= 9.95) {
    const double unit = std::pow(10, std::floor(std::log10(ratio)) - 1);
    return rounded(std::round(ratio / unit) * unit);
  }
  int figures = 2;
  while (figures < 6 && fmt::format("{:.{}g}", ratio, figures) == "1") {
    ++figures;
  }
  return fmt::format("{:.{}g}", ratio, figures);
}

std::string ratios_text(const std::vector<double>& ratios) {
  const auto [least, most] = std::ranges::minmax(ratios);
  return ratio_text(least) == ratio_text(most) ? ratio_text(most)
                                               : ratio_text(least) + " to " + ratio_text(most);
}

}  // namespace mazebench::viewer
