// The rules as far as flags, or a file's header, chose them.
#pragma once

#include <mazebench/rules.hpp>

#include <optional>

#include "harness/text/names.hpp"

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

// A flag, a line of a maze's header, and a key of an assignment.
struct RuleSetting {
  std::string_view name;
  const char* values;
  const char* help;
  void (*read)(RulesChoice& to, std::string_view value);
};

inline constexpr auto rule_settings = std::to_array<RuleSetting>({
    {"moves", "4|8", "Straight moves only (default), or diagonals too",
     [](RulesChoice& to, std::string_view value) { to.moves = parse_word<Moves>(value); }},
    {"corners", "avoid|cut|squeeze",
     "A diagonal needs both cells beside it free (default), one, or none",
     [](RulesChoice& to, std::string_view value) { to.corners = parse_word<Corners>(value); }},
    {"cost", "unit|10-14|octile", "Default: unit with 4 moves, 10-14 with 8",
     [](RulesChoice& to, std::string_view value) { to.cost = parse_word<CostModel>(value); }},
});

}  // namespace mazebench::harness
