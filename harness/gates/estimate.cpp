#include "harness/gates/estimate.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>
#include <vector>

namespace mazebench::harness {

Estimate estimate(std::span<const double> olds, std::span<const double> news, Risks risks) {
  std::vector<double> logs(olds.size());
  std::ranges::transform(olds, news, logs.begin(),
                         [](double before, double after) { return std::log(after / before); });
  std::ranges::sort(logs);
  const std::size_t left_out = logs.size() / 5;
  const std::span kept = std::span(logs).subspan(left_out, logs.size() - 2 * left_out);
  const auto count = static_cast<double>(kept.size());
  const double middle = std::reduce(kept.begin(), kept.end()) / count;

  // For the variance, each value that was left out counts as the nearest one that was kept.
  std::fill_n(logs.begin(), left_out, kept.front());
  std::fill_n(logs.rbegin(), left_out, kept.back());
  const double mean = std::reduce(logs.begin(), logs.end()) / static_cast<double>(logs.size());
  double squares = 0;
  for (const double value : logs) {
    squares += (value - mean) * (value - mean);
  }
  const auto margin = [&](double risk) {
    return quantile(complement(boost::math::students_t(count - 1), risk)) *
           std::sqrt(squares / count / (count - 1));
  };
  return {std::exp(middle), std::exp(middle - margin(risks.low)),
          std::exp(middle + margin(risks.high))};
}

}  // namespace mazebench::harness
