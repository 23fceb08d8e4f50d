// Models of a search, each of which takes its waiting cells in one order. A solver's expansions are
// replayed in a model, which tells whether it could have made them, however it broke its ties.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "harness/check/expansions.hpp"

namespace mazebench::harness {

// What a waiting cell's priority holds, beside the estimate.
enum class Rank : std::uint8_t { cost, moves, nothing, last_found, first_found, coordinates };

enum class Metric : std::uint8_t { manhattan, octile, chebyshev, euclidean, squared };

// What changes when a cheaper way to a waiting cell is found.
enum class Update : std::uint8_t { all, nothing, not_the_priority };

// When the search ends, and whether the path is then the one that it found.
enum class Ending : std::uint8_t { at_the_goal, on_sight, with_wrong_parents };

struct SearchModel {
  Rank rank = Rank::cost;
  Metric estimate = Metric::manhattan;
  // What the estimate may be multiplied by. At 1, it counts a straight move at its true cost.
  double lowest_weight = 0;
  double highest_weight = std::numeric_limits<double>::infinity();
  Update update = Update::all;
  Ending ending = Ending::at_the_goal;
  bool is_two_way = false;      // each end has a queue of its own, until they meet
  bool aims_at_origin = false;  // the estimate is of the distance to the wrong end
  bool sums_estimates = false;  // a cell hands on its priority as if that were its cost

  bool overestimates(Rules rules) const;
};

// A model for each metric at each weight.
std::vector<SearchModel> weighted_models(SearchModel model, const std::vector<double>& weights);

struct OrderTest {
  std::size_t choices = 0;  // steps at which several cells were waiting
  std::size_t wrong = 0;    // those at which the model, at its lowest weight, takes another
  std::size_t first_wrong = 0;
  Cell passed_over{};  // at that step
};

OrderTest test_order(const SearchModel& model, const SearchView& search);

// Of A* with each of the usual bugs, those that fit every search exactly, with their weights
// narrowed. None, if no expansions were listed.
std::vector<SearchModel> models_that_fit(const std::vector<SearchView>& searches);

}  // namespace mazebench::harness
