// The rules as far as flags, or a file's header, chose them.
#pragma once

#include <mazebench/rules.hpp>

#include <optional>

namespace mazebench::harness {

// The published lengths of a Moving AI scenario hold under these rules only.
inline constexpr Rules scenario_rules{Moves::eight, Corners::avoid, CostModel::octile};

struct RulesChoice {
  std::optional<Moves> moves{};
  std::optional<Corners> corners{};
  std::optional<CostModel> cost{};

  static RulesChoice of(Rules rules) { return {rules.moves, rules.corners, rules.cost}; }

  // These choices, and those of `other` where these make none.
  RulesChoice over(const RulesChoice& other) const {
    return {moves ? moves : other.moves, corners ? corners : other.corners,
            cost ? cost : other.cost};
  }

  Rules resolve() const {
    if (moves.value_or(Moves::four) == Moves::four) {
      // Corners mean nothing without diagonals, so they do not tell two such workloads apart.
      return {Moves::four, Corners::avoid, cost.value_or(CostModel::unit)};
    }
    return {Moves::eight, corners.value_or(Corners::avoid), cost.value_or(CostModel::ten_fourteen)};
  }

  Rules resolve_for_scenario() const { return over(of(scenario_rules)).resolve(); }

  friend bool operator==(const RulesChoice&, const RulesChoice&) = default;
};

}  // namespace mazebench::harness
