// Models of a best-first search, each with some of the usual bugs. A solver's expansions rule out
// every model that could not have made them, however it broke its ties.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "harness/check/examiner.hpp"

namespace mazebench::harness {

enum class Metric : std::uint8_t { manhattan, octile, chebyshev, euclidean, squared };

// What changes when a cheaper way to a waiting cell is found.
enum class Update : std::uint8_t { all, nothing, not_the_priority };

// When the search ends, and whether the path is then the one that it found.
enum class Ending : std::uint8_t { at_the_goal, on_sight, with_wrong_parents };

struct Model {
  Metric estimate = Metric::manhattan;
  Update update = Update::all;
  Ending ending = Ending::at_the_goal;
  bool is_greedy = false;  // it orders cells by the estimate alone
  // What the estimate may be multiplied by. At 1, it counts a straight move at its true cost.
  double lowest_weight = 0;
  double highest_weight = std::numeric_limits<double>::infinity();

  bool overestimates(Rules rules) const;
};

// Those that fit every attempt, with their weights narrowed. None, if no expansions were listed.
std::vector<Model> models_that_fit(const Attempts& attempts);

// What the model's path costs at its lowest weight, under each of several rules for ties. There
// must be a path.
std::vector<double> costs_by(const Model& model, const Problem& problem, Rules rules);

}  // namespace mazebench::harness
