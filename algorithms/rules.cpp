#include <mazebench/rules.hpp>

#include <numbers>

namespace mazebench {

double Cost::value() const {
  return static_cast<double>(whole) + static_cast<double>(root2) * std::numbers::sqrt2;
}

std::strong_ordering operator<=>(Cost a, Cost b) {
  // a < b means left < right × √2. Squaring keeps that order if it keeps the signs.
  const auto signed_square = [](__int128_t n) { return n < 0 ? -n * n : n * n; };
  return signed_square(a.whole - b.whole) <=> 2 * signed_square(b.root2 - a.root2);
}

Cost cost_of(CostModel model, std::int64_t straight, std::int64_t diagonal) {
  switch (model) {
    case CostModel::unit:
      return {straight + diagonal, 0};
    case CostModel::ten_fourteen:
      return {10 * straight + 14 * diagonal, 0};
    case CostModel::octile:
      break;
  }
  return {straight, diagonal};
}

}  // namespace mazebench
