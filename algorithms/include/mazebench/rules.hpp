// Which moves are legal, and what they cost.
#pragma once

#include <compare>
#include <cstdint>

namespace mazebench {

enum class Moves : std::uint8_t { four = 4, eight = 8 };

// A diagonal needs both cells beside it free (`avoid`), one (`cut`), or none (`squeeze`).
enum class Corners : std::uint8_t { avoid, cut, squeeze };

// A straight and a diagonal move cost 1 and 1, 10 and 14, or 1 and √2.
enum class CostModel : std::uint8_t { unit, ten_fourteen, octile };

struct Rules {
  Moves moves = Moves::four;
  Corners corners = Corners::avoid;
  CostModel cost = CostModel::unit;

  friend bool operator==(Rules, Rules) = default;
};

// The number `whole` + `root2` × √2, so that sums and comparisons never round.
struct Cost {
  std::int64_t whole = 0;
  std::int64_t root2 = 0;

  double value() const;

  friend Cost operator+(Cost a, Cost b) { return {a.whole + b.whole, a.root2 + b.root2}; }
  friend bool operator==(Cost, Cost) = default;
  friend std::strong_ordering operator<=>(Cost a, Cost b);
};

// The cost of so many straight and diagonal moves.
Cost cost_of(CostModel model, std::int64_t straight, std::int64_t diagonal);

}  // namespace mazebench
