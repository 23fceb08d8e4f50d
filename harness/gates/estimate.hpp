// From paired measurements to a ratio with a confidence interval.
#pragma once

#include <span>

namespace mazebench::harness {

// NEW ÷ OLD.
struct Estimate {
  double ratio = 1;
  double low = 1;
  double high = 1;
};

// The probability that the true ratio is below `low`, and that it is above `high`.
struct Risks {
  double low;
  double high;
};

// For two or more independent pairs of positive values. The ratio is the mean of the logarithms of
// the pairs' ratios without their highest and lowest fifth, so that a few disturbed samples do not
// move it. The interval is that of Tukey and McLaughlin for such a trimmed mean.
Estimate estimate(std::span<const double> olds, std::span<const double> news, Risks risks);

}  // namespace mazebench::harness
