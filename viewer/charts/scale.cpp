#include "viewer/charts/scale.hpp"

#include <algorithm>

#include "harness/text/numbers.hpp"

namespace mazebench::viewer {

Scale scale_of(const Chart& chart, double headroom) {
  const bool is_ratio = about(chart.question.measure).unit == Unit::times;
  std::vector<double> values(is_ratio ? 1 : 0, 1.0);
  for (const Series& series : chart.series) {
    for (const Datum& datum : series.data) {
      if (datum.value) {
        const Range spread = datum.spread.value_or(Range{*datum.value, *datum.value});
        values.insert(values.end(), {spread.low, spread.high});
      }
    }
  }
  if (values.empty()) {
    return {1, {0, 1}};
  }
  const auto [least, most] = std::ranges::minmax(values);
  // The shortest bar must still be a bar, and one that points down needs room too.
  const double shortest = chart.question.measure == Measure::cost ? 0.03 : 0.5;
  const bool needs_room = least < 1 || chart.question.shape == Shape::lines;
  const double lowest = is_ratio ? std::log10(least) - (needs_room ? shortest / 5 : 0)
                                 : std::floor(std::log10(least) - 0.15);
  const double span = std::max(std::log10(most) - lowest, shortest) / (1 - headroom);

  Scale scale{is_ratio ? 1 : std::pow(10, lowest)};
  scale.range.low = is_ratio ? lowest : 0;
  scale.range.high = scale.range.low + span;
  scale.ticks = ticks_within({lowest, lowest + span});
  return scale;
}

std::vector<double> ticks_within(Range logarithms) {
  const auto [low, high] = logarithms;
  std::vector<double> ticks;
  const auto offer = [&](double value) {
    if (std::log10(value) >= logarithms.low - 1e-9 && std::log10(value) <= logarithms.high) {
      ticks.push_back(value);
    }
  };
  if (high - low < 0.5) {  // too short to hold enough of 1, 2 and 5, and nearly linear
    const double length = std::pow(10, high) - std::pow(10, low);
    const double step = ticks_within({std::log10(length / 7), std::log10(length)}).front();
    for (auto i = std::llround(std::pow(10, low) / step);
         ticks.size() < 8 && static_cast<double>(i) * step <= std::pow(10, high); ++i) {
      offer(static_cast<double>(i) * step);
    }
    return ticks;
  }
  const std::vector<double> steps = high - low < 3 ? std::vector{1.0, 2.0, 5.0} : std::vector{1.0};
  const int stride = 1 + static_cast<int>((high - low) / 12);
  for (auto power = static_cast<int>(std::floor(low)); power <= high; power += stride) {
    for (const double step : steps) {
      offer(step * std::pow(10, power));
    }
  }
  return ticks;
}

std::string tick_text(Unit unit, double value) {
  if (unit == Unit::nanoseconds || unit == Unit::bytes) {
    const auto names =
        unit == Unit::bytes ? std::array{"B", "kB", "MB", "GB"} : std::array{"ns", "µs", "ms", "s"};
    const int power = std::clamp(static_cast<int>(std::log10(value) / 3 + 1e-6), 0, 3);
    return fmt::format("{:g} {}", value / std::pow(1000, power), names[power]);
  }
  const std::string number = value < 1000 || value > 1e15 ? fmt::format("{:g}", value)
                                                          : harness::grouped(std::llround(value));
  return unit == Unit::times ? number + "×" : number;
}

}  // namespace mazebench::viewer
