#include "viewer/charts/scale.hpp"

#include <algorithm>

#include "harness/text/numbers.hpp"

namespace mazebench::viewer {

Scale scale_of(const Chart& chart, double headroom) {
  const bool is_speed_up = chart.question.measure == Measure::speed_up;
  std::vector<double> values(is_speed_up ? 1 : 0, 1.0);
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
  const double lowest =
      is_speed_up
          ? std::log10(least) - (least < 1 || chart.question.shape == Shape::lines ? 0.1 : 0)
          : std::floor(std::log10(least) - 0.15);
  const double span = std::max(std::log10(most) - lowest, 0.5) / (1 - headroom);

  Scale scale{is_speed_up ? 1 : std::pow(10, lowest)};
  scale.range.low = is_speed_up ? lowest : 0;
  scale.range.high = scale.range.low + span;
  const std::vector<double> steps = span < 3 ? std::vector{1.0, 2.0, 5.0} : std::vector{1.0};
  const int stride = 1 + static_cast<int>(span / 12);
  for (auto power = static_cast<int>(std::floor(lowest)); power <= lowest + span; power += stride) {
    for (const double step : steps) {
      const double value = step * std::pow(10, power);
      const double height = scale.height(value);
      if (height >= scale.range.low - 1e-9 && height <= scale.range.high) {
        scale.ticks.push_back(value);
      }
    }
  }
  return scale;
}

std::string tick_text(Measure measure, double value) {
  if (measure == Measure::time) {
    constexpr std::array units{"ns", "µs", "ms", "s"};
    const int unit = std::clamp(static_cast<int>(std::log10(value) / 3 + 1e-6), 0, 3);
    return fmt::format("{:g} {}", value / std::pow(1000, unit), units[unit]);
  }
  const std::string number = value < 1 || value > 1e15 ? fmt::format("{:g}", value)
                                                       : harness::grouped(std::llround(value));
  return measure == Measure::speed_up ? number + "×" : number;
}

}  // namespace mazebench::viewer
