#include "harness/gates/estimate.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace mazebench::harness {

Estimate estimate(std::span<const double> log_ratios, double risk) {
  const auto count = static_cast<double>(log_ratios.size());
  const double mean = std::accumulate(log_ratios.begin(), log_ratios.end(), 0.0) / count;
  double squares = 0;
  for (const double value : log_ratios) {
    squares += (value - mean) * (value - mean);
  }
  const double t = quantile(complement(boost::math::students_t(count - 1), risk));
  const double margin = t * std::sqrt(squares / (count - 1) / count);
  return {std::exp(mean), std::exp(mean - margin), std::exp(mean + margin)};
}

Speed classify(Estimate estimate, double threshold_percent) {
  const double limit = 1 + threshold_percent / 100;
  if (estimate.low > limit) {
    return Speed::slower;
  }
  if (estimate.high < 1 / limit) {
    return Speed::faster;
  }
  return estimate.high <= limit && estimate.low >= 1 / limit ? Speed::same : Speed::inconclusive;
}

}  // namespace mazebench::harness
