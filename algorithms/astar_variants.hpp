// `astar` with another heuristic or a weight, as named by "astar:h=euclidean:w=1.5".
#pragma once

#include <mazebench/rules.hpp>
#include <mazebench/solver.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazebench::algorithms {

// The formulas, from the lowest estimates to the highest, and then the one that knows the walls.
// `octile` counts a diagonal as 14 where the rules have 10-14, and else as √2 straight moves.
enum class Heuristic : std::uint8_t { zero, chebyshev, euclidean, octile, manhattan, landmarks };

struct NamedHeuristic {
  std::string_view name;
  Heuristic value;
};

inline constexpr std::array<NamedHeuristic, 6> heuristics{{{"zero", Heuristic::zero},
                                                           {"chebyshev", Heuristic::chebyshev},
                                                           {"euclidean", Heuristic::euclidean},
                                                           {"octile", Heuristic::octile},
                                                           {"manhattan", Heuristic::manhattan},
                                                           {"landmarks", Heuristic::landmarks}}};

inline std::string_view name_of(Heuristic heuristic) {
  return heuristics.at(static_cast<std::size_t>(heuristic)).name;
}

// Whether it never overestimates. Each of these that is admissible is also consistent, and terrain
// changes neither, since it only makes moves more expensive.
bool is_admissible(Heuristic heuristic, Rules rules);

// A* orders its cells by f = g + weight × h.
struct AStarSettings {
  static constexpr int lightest = 100;
  static constexpr int heaviest = 1000;

  std::optional<Heuristic> heuristic{};
  int hundredths = lightest;  // the weight

  // By default, the one that is exact where no wall is in the way.
  Heuristic heuristic_under(Rules rules) const;
  double weight() const { return hundredths / 100.0; }

  friend bool operator==(const AStarSettings&, const AStarSettings&) = default;
};

// The shortest name that gives these settings: "astar" for the default ones.
std::string astar_name(AStarSettings settings);

// Empty unless the name is that of a built-in A*, with parameters or without. Throws
// std::invalid_argument for a bad parameter.
std::optional<AStarSettings> astar_settings(std::string_view name);

// The solver of a name with parameters, which lasts as long as the program. Any thread may call it.
const Solver& astar_variant(std::string_view name);

}  // namespace mazebench::algorithms
