// The last run of a chart as a table of solvers and places, and the phrases that its sentences
// are made of.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {

// Indices of a chart's places.
using Places = std::vector<std::size_t>;

class Comparison {
 public:
  // The chart's solvers and places, but in any measure. The chart must outlive it.
  Comparison(const Chart& chart, const Run& run, Measure measure);

  std::size_t solvers() const { return series_.size(); }
  std::size_t places() const { return chart_->places.size(); }
  const std::string& name(std::size_t solver) const { return series_[solver].solver; }
  const Datum& at(std::size_t solver, std::size_t place) const {
    return series_[solver].data[place];
  }

  // Those that have a value there, from the lowest to the highest.
  std::vector<std::size_t> ranking(std::size_t place) const;
  // "on easy and hard", "at 32×32", "everywhere"
  std::string where(const Places& places) const;

 private:
  const Chart* chart_;
  std::vector<Series> series_;
};

// "a", "a and b", "a, b and c"
std::string listed(const std::vector<std::string>& items);
// To two figures, but never rounded to 1: "1.04", "2.5", "830".
std::string ratio_text(double ratio);
// "3 to 12", or "3". There is at least one.
std::string ratios_text(const std::vector<double>& ratios);

}  // namespace mazebench::viewer
