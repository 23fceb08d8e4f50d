// The best fit of y = c × x^k, by least squares on the logarithms.
#pragma once

#include <cmath>
#include <optional>

namespace mazebench::viewer {

class PowerFit {
 public:
  // Both are positive.
  void add(double x, double y) {
    const double u = std::log(x);
    const double v = std::log(y);
    n_ += 1;
    u_ += u;
    v_ += v;
    uu_ += u * u;
    uv_ += u * v;
    vv_ += v * v;
  }

  double points() const { return n_; }
  // It takes two different values of x.
  std::optional<double> exponent() const {
    return variance() > 1e-9 * n_ * n_ ? std::optional(covariance() / variance()) : std::nullopt;
  }
  // The share of the variance of y that it explains, where it has an exponent.
  double explained() const {
    const double total = n_ * vv_ - v_ * v_;
    return total > 1e-9 * n_ * n_ ? covariance() * covariance() / variance() / total : 0;
  }

 private:
  double variance() const { return n_ * uu_ - u_ * u_; }
  double covariance() const { return n_ * uv_ - u_ * v_; }

  double n_ = 0;
  double u_ = 0;
  double v_ = 0;
  double uu_ = 0;
  double uv_ = 0;
  double vv_ = 0;
};

}  // namespace mazebench::viewer
