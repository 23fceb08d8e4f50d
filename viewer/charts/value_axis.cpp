#include "viewer/charts/value_axis.hpp"

#include <algorithm>
#include <array>

#include "harness/text/numbers.hpp"

namespace mazebench::viewer {
namespace {

// The shortest bar is then still about as tall as a line of text.
constexpr double widest_ratio_of_bars = 30;

std::vector<double> ticks_within(Range logarithms);

// At most 7, a round step apart.
std::vector<double> even_ticks(double low, double high) {
  const double step = ticks_within({std::log10((high - low) / 6), std::log10(high - low)}).front();
  std::vector<double> ticks;
  for (int i = 0; i < 7 && (std::ceil(low / step) + i) * step <= high; ++i) {
    ticks.push_back((std::ceil(low / step) + i) * step);
  }
  return ticks;
}

// The round values whose logarithms lie in the range, ascending.
std::vector<double> ticks_within(Range logarithms) {
  const auto [low, high] = logarithms;
  if (high - low < 0.7) {  // too short to hold two of 1, 2 and 5, and nearly linear
    return even_ticks(std::pow(10, low), std::pow(10, high));
  }
  const std::vector<double> steps = high - low < 3 ? std::vector{1.0, 2.0, 5.0} : std::vector{1.0};
  const int stride = 1 + static_cast<int>((high - low) / 12);
  std::vector<double> ticks;
  for (auto power = static_cast<int>(std::floor(low)); power <= high; power += stride) {
    for (const double step : steps) {
      if (power + std::log10(step) >= low && power + std::log10(step) <= high) {
        ticks.push_back(step * std::pow(10, power));
      }
    }
  }
  return ticks;
}

}  // namespace

ValueAxis axis_of(const Chart& chart, double headroom) {
  const Measure measure = chart.choice.measure;
  std::vector<double> values;
  for (const Series& series : chart.series) {
    for (const Datum& datum : series.data) {
      if (datum.range && (!info_of(measure).whiskers.empty() || !datum.problems.empty())) {
        values.insert(values.end(), {datum.range->low, datum.range->high});
      }
      values.push_back(datum.value.value_or(0));
    }
  }
  std::erase_if(values,
                [](double value) { return std::isnan(value) || value < 1e-100 || value > 1e100; });
  if (values.empty()) {
    return {};
  }
  const auto [least, most] = std::ranges::minmax(values);
  const bool is_groups = chart.choice.kind == ChartKind::groups && measure != Measure::by_length;
  if (is_groups && most <= widest_ratio_of_bars * least) {
    return {false, {0, most / (1 - headroom)}, even_ticks(0, most / (1 - headroom))};
  }
  const double span = std::max(std::log10(most / least), 0.03);
  const double low = std::log10(least) - 0.06 * span;
  const Range range{low, low + 1.06 * span / (1 - headroom)};
  return {true, range, ticks_within(range)};
}

ValueAxis logarithmic_axis(double least, double most) {
  const double margin = std::max(0.06 * std::log10(most / least), 0.05);
  const Range range{std::log10(least) - margin, std::log10(most) + margin};
  return {true, range, ticks_within(range)};
}

std::string tick_text(ValueUnit unit, double value) {
  if (value > 0 && (unit == ValueUnit::nanoseconds || unit == ValueUnit::bytes)) {
    const auto names = unit == ValueUnit::bytes ? std::array{"B", "kB", "MB", "GB"}
                                                : std::array{"ns", "µs", "ms", "s"};
    const int power = std::clamp(static_cast<int>(std::log10(value) / 3 + 1e-6), 0, 3);
    return fmt::format("{:g} {}", value / std::pow(1000, power), names[power]);
  }
  const std::string number = value < 1000 || value > 1e15 ? fmt::format("{:g}", value)
                                                          : harness::grouped(std::llround(value));
  return unit == ValueUnit::times ? number + "×" : number;
}

}  // namespace mazebench::viewer
