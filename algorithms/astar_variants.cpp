#include "algorithms/astar_variants.hpp"

#include <algorithm>
#include <stdexcept>

#include "algorithms/look_up.hpp"

namespace mazebench::algorithms {
namespace {

int hundredths_in(std::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view whole = text.substr(0, point);
  const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
  if (whole.size() <= 2 && decimals.size() <= 2) {
    const std::string digits = std::string(whole).append(decimals).append(2 - decimals.size(), '0');
    if (digits.find_first_not_of("0123456789") == std::string::npos) {
      const int hundredths = std::stoi(digits);
      if (hundredths >= AStarSettings::lightest && hundredths <= AStarSettings::heaviest) {
        return hundredths;
      }
    }
  }
  throw std::invalid_argument(
      "the weight of astar is from 1 to 10, with at most two decimals, not '" + std::string(text) +
      "'");
}

std::string weight_text(int hundredths) {
  std::string text = std::to_string(hundredths);
  text.insert(text.size() - 2, ".");
  text.erase(text.find_last_not_of('0') + 1);
  return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

}  // namespace

bool is_admissible(Heuristic heuristic, Rules rules) {
  if (rules.moves == Moves::four) {
    return true;
  }
  // All that matters is what each makes of one diagonal move. The straight line makes it 14.14.
  switch (heuristic) {
    case Heuristic::zero:
    case Heuristic::chebyshev:
    case Heuristic::landmarks:
      return true;
    case Heuristic::euclidean:
      return rules.cost == CostModel::octile;
    case Heuristic::octile:
      return rules.cost != CostModel::unit;
    case Heuristic::manhattan:
      break;
  }
  return false;
}

Heuristic AStarSettings::heuristic_under(Rules rules) const {
  const Heuristic with_diagonals =
      rules.cost == CostModel::unit ? Heuristic::chebyshev : Heuristic::octile;
  return heuristic.value_or(rules.moves == Moves::four ? Heuristic::manhattan : with_diagonals);
}

std::string astar_name(AStarSettings settings) {
  std::string name = "astar";
  if (settings.heuristic) {
    name.append(":h=").append(name_of(*settings.heuristic));
  }
  if (settings.hundredths != AStarSettings::lightest) {
    name.append(":w=").append(weight_text(settings.hundredths));
  }
  return name;
}

std::optional<AStarSettings> astar_settings(std::string_view name) {
  if (name == "astar" || name == "astar-plain") {
    return AStarSettings{};
  }
  if (name == "astar-manhattan") {
    return AStarSettings{Heuristic::manhattan};
  }
  if (!name.starts_with("astar:")) {
    return std::nullopt;
  }
  std::optional<Heuristic> heuristic;
  std::optional<int> hundredths;
  for (std::string_view rest = name.substr(name.find(':')); !rest.empty();) {
    const std::string_view parameter = rest.substr(0, rest.find(':', 1));
    rest.remove_prefix(parameter.size());
    if (parameter.starts_with(":h=") && !heuristic) {
      heuristic = look_up(heuristics, "heuristic", parameter.substr(3)).value;
    } else if (parameter.starts_with(":w=") && !hundredths) {
      hundredths = hundredths_in(parameter.substr(3));
    } else {
      throw std::invalid_argument(
          "astar takes h and w, once each, as in astar:h=octile:w=1.5, not '" + std::string(name) +
          "'");
    }
  }
  return AStarSettings{heuristic, hundredths.value_or(AStarSettings::lightest)};
}

}  // namespace mazebench::algorithms
