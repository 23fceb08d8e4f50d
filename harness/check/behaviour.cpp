#include "harness/check/behaviour.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "harness/text/notation.hpp"
#include "harness/verify/distance_field.hpp"

namespace mazebench::harness {
namespace {

struct KnownSearch {
  std::string_view name;
  std::optional<Algorithm> algorithm;
  std::string_view description;
  std::string_view order;
  std::vector<SearchModel> models;
  std::string_view why_ahead{};  // of a cell that was passed over
  bool finds_best_paths = true;
};

// Of two that explain as many steps, the first is named.
const std::vector<KnownSearch>& known_searches() {
  static const std::vector<KnownSearch> all{
      {"bfs",
       Algorithm::bfs,
       "breadth-first search",
       "no heuristic guides the search, and cells are taken in the order in which they were found.",
       {{Rank::moves}},
       "is fewer moves away"},
      {"dijkstra",
       Algorithm::dijkstra,
       "Dijkstra's algorithm",
       "no heuristic guides the search, and the cell with the lowest cost so far is taken.",
       {{Rank::cost}},
       "costs less to reach"},
      {"bi-bfs",
       Algorithm::bi_bfs,
       "breadth-first search from both ends",
       "no heuristic guides the search, and a wave grows from each end.",
       {{.rank = Rank::moves, .is_two_way = true}},
       "is in an earlier wave"},
      {"depth-first",
       Algorithm::dfs,
       "depth-first search",
       "the order is depth-first: the search follows one way to its end before it tries another. "
       "Look for a stack, or recursion.",
       {{Rank::last_found}, {.rank = Rank::first_found, .update = Update::nothing}},
       "was found later",
       false},
      {"greedy", Algorithm::greedy, "greedy best-first search",
       "the order is greedy: the search takes the cell that looks nearest to the goal. The cost so "
       "far is left out, or the heuristic is far too large.",
       weighted_models({Rank::nothing}, {1}), "looks nearer to the goal", false},
      {"astar", Algorithm::astar, "A*",
       "the cost so far and a heuristic guide the search, as in A*.",
       weighted_models({}, {1, 1.2, 1.5, 2, 4, 10})},
      {"weak-heuristic",
       std::nullopt,
       "A* with a heuristic on too small a scale",
       "the heuristic is too small to guide the search. Give it in the units of the costs: "
       "multiply a distance in moves by a straight move's cost.",
       {{Rank::cost, Metric::manhattan, 0.1},
        {Rank::cost, Metric::manhattan, 0.5},
        {Rank::cost, Metric::chebyshev, 0.1},
        {Rank::cost, Metric::chebyshev, 0.5}}},
      {"wrong-end", std::nullopt, "A* with a heuristic that aims at the wrong end",
       "the heuristic measures the distance to the start. It must measure that to the goal.",
       weighted_models({.aims_at_origin = true}, {1}), "", false},
      {"summed-heuristic", std::nullopt, "A* that adds up its estimates",
       "the cost so far includes the estimates of earlier cells. A neighbour's g is the cell's g "
       "plus the move's cost. Do not use the cell's priority, f, in place of its g.",
       weighted_models({.sums_estimates = true}, {1}), "", false},
      {"by-coordinates",
       std::nullopt,
       "a search in the order of the coordinates",
       "cells are taken in the order of their coordinates. The queue compares the cells "
       "themselves, and not their priorities.",
       {{Rank::coordinates}},
       "",
       false},
  };
  return all;
}

const KnownSearch& known(Algorithm algorithm) {
  return *std::ranges::find(known_searches(), algorithm, &KnownSearch::algorithm);
}

struct Misstep {
  std::size_t index;  // in the trace
  std::string what;   // follows the cell
};

// The step after which none of the algorithm's models is left.
std::optional<Misstep> out_of_turn(Algorithm algorithm, const SearchView& search) {
  OrderTest last;
  for (const SearchModel& model : known(algorithm).models) {
    const OrderTest test = test_order(model, search);
    if (test.wrong == 0) {
      return std::nullopt;
    }
    last = test.first_wrong >= last.first_wrong ? test : last;
  }
  return Misstep{last.first_wrong, fmt::format("before {}, which {}", to_text(last.passed_over),
                                               known(algorithm).why_ahead)};
}

// Holds the first expansion of each cell against its true distance. Any admissible heuristic may
// guide A*, so it is held only to the weakest of the usual ones, Chebyshev's.
std::optional<Misstep> against_distances(Algorithm algorithm, const SearchView& search) {
  const Attempt& attempt = *search.attempt;
  const bool is_bfs = algorithm == Algorithm::bfs;
  const StepLengths lengths = is_bfs ? StepLengths::one_each() : StepLengths(attempt.rules.cost);
  const double unit = is_bfs ? 1 : cost_of(attempt.rules.cost, 1, 0).value();
  const DistanceField field =
      distances_from(search.moves.index(search.origin), search.moves, lengths);
  const auto cost_to = [&](Cell cell) {
    return unit * static_cast<double>(field[search.moves.index(cell)]) /
           static_cast<double>(lengths.straight);
  };
  const double limit = cost_to(search.target) * attempt.bound.value_or(1);
  const bool checks_g = is_bfs || attempt.promise == Promise::cheapest;
  std::vector<bool> is_expanded(field.size());
  for (std::size_t i = 0; i < search.steps.size(); ++i) {
    const auto& [cell, g] = search.steps[i];
    if (cell == search.target || is_expanded[search.moves.index(cell)]) {
      continue;
    }
    is_expanded[search.moves.index(cell)] = true;
    const Cell way = search.target - cell;
    const double f = cost_to(cell) + unit * std::max(std::abs(way.x), std::abs(way.y));
    if (algorithm == Algorithm::astar && f > limit * (1 + 1e-12)) {
      return Misstep{
          i,
          fmt::format(
              "although a path through that cell costs {:.7g} or more, and the best costs {:.7g}",
              f, cost_to(search.target))};
    }
    if (checks_g && g && std::abs(*g - cost_to(cell)) > 1e-6 * cost_to(cell)) {
      return Misstep{i,
                     fmt::format("at g = {:.7g}, though the true g is {:.7g}", *g, cost_to(cell))};
    }
  }
  return std::nullopt;
}

std::optional<Misstep> first_misstep(Algorithm algorithm, const SearchView& search) {
  std::optional<Misstep> misstep =
      algorithm == Algorithm::astar ? std::nullopt : out_of_turn(algorithm, search);
  const bool has_distances = algorithm == Algorithm::bfs || algorithm == Algorithm::dijkstra ||
                             algorithm == Algorithm::astar;
  return misstep || !has_distances || !search.has_known_costs()
             ? misstep
             : against_distances(algorithm, search);
}

// The bug that every model has.
std::optional<std::string> flaw_in(std::vector<SearchModel> models, Rules rules) {
  const auto all = [&](const auto& holds) {
    return !models.empty() && std::ranges::all_of(models, holds);
  };
  // Wrong parents explain any path at all, so they count only if nothing else does.
  const auto has_wrong_parents = [](const SearchModel& model) {
    return model.ending == Ending::with_wrong_parents;
  };
  if (!all(has_wrong_parents)) {
    std::erase_if(models, has_wrong_parents);
  }
  if (all([](const SearchModel& model) { return model.update != Update::all; })) {
    return "a priority is never updated. When a cheaper way to a waiting cell is found, its cost, "
           "its parent and its place in the queue must all change. Close a cell when it is taken "
           "from the queue, not when it is put in.";
  }
  if (all([&](const SearchModel& model) { return model.overestimates(rules); })) {
    const auto is_plain = [&](Metric metric) {
      return all([&](const SearchModel& model) {
        return model.estimate == metric && model.lowest_weight <= 1;
      });
    };
    if (is_plain(Metric::manhattan)) {
      return "Manhattan distance overestimates once there are diagonals: it counts one as two "
             "straight moves. Use octile distance, or Chebyshev's where a diagonal costs no more.";
    }
    return is_plain(Metric::euclidean)
               ? "the heuristic overestimates: straight-line distance counts a diagonal as 1.4142 "
                 "straight moves, and here it costs less."
               : "the heuristic overestimates. It must never be more than the true cost of the "
                 "rest of the way.";
  }
  if (all([](const SearchModel& model) { return model.ending == Ending::on_sight; })) {
    return "the search stops when it first sees the goal. A cheaper way may yet be found, so stop "
           "when the goal is taken from the queue.";
  }
  if (all(has_wrong_parents)) {
    return "the search is right, but the path is traced back through the wrong parents. Set a "
           "cell's parent whenever its cost falls, and at no other time.";
  }
  return std::nullopt;
}

void add_believable(std::vector<SearchView>& searches, const Attempts& attempts) {
  for (const Attempt* attempt : attempts) {
    SearchView search(*attempt);
    if (attempt->answered() && !contradiction_in(search) && search.has_known_costs()) {
      searches.push_back(std::move(search));
    }
  }
}

// Models that fit exactly, bug and all, say more than an order that fits nearly.
const KnownSearch& known_by_weight(const std::vector<SearchModel>& models) {
  if (std::ranges::any_of(models,
                          [](const SearchModel& each) { return each.lowest_weight <= 0; })) {
    return known(Algorithm::dijkstra);
  }
  const bool is_weak = std::ranges::all_of(
      models, [](const SearchModel& each) { return each.highest_weight < 0.75; });
  return is_weak ? *find_named(known_searches(), "weak-heuristic") : known(Algorithm::astar);
}

struct NearestSearch {
  const KnownSearch* search = nullptr;
  OrderTest test{.wrong = SIZE_MAX};
};

NearestSearch nearest_to(const std::vector<SearchView>& searches) {
  NearestSearch nearest;
  for (const KnownSearch& candidate : known_searches()) {
    for (const SearchModel& model : candidate.models) {
      OrderTest sum;
      for (std::size_t i = 0; i < searches.size() && sum.wrong < nearest.test.wrong; ++i) {
        const OrderTest test = test_order(model, searches[i]);
        sum = {sum.choices + test.choices, sum.wrong + test.wrong};
      }
      nearest = sum.wrong < nearest.test.wrong ? NearestSearch{&candidate, sum} : nearest;
    }
  }
  return nearest;
}

}  // namespace

Attempt held_to(Algorithm algorithm, Attempt attempt) {
  const SearchView search(attempt);
  if (!attempt.answered() || contradiction_in(search)) {
    return attempt;
  }
  if (const std::optional<Misstep> misstep = first_misstep(algorithm, search)) {
    attempt.misstep = misstep->index;
    attempt.verdict = Verdict::wrong_algorithm;
    attempt.violation.reset();
    attempt.what =
        fmt::format("The search breaks the rule of {}: it expands {} {}.", word(algorithm),
                    to_text(attempt.trace[misstep->index].cell), misstep->what);
  }
  return attempt;
}

Behaviour behaviour_of(const Attempts& probes, const Attempts& others) {
  std::vector<SearchView> searches;
  add_believable(searches, probes);
  auto [nearest, test] = nearest_to(searches);
  if (test.choices == 0 || 2 * searches.size() < probes.size() || lists_only_its_paths(probes)) {
    return {};
  }
  // A heuristic that no model has is as good as any, if it keeps the rule and finds the best paths.
  const bool is_right_astar =
      test.wrong > 0 && std::ranges::none_of(searches, [](const SearchView& each) {
        return each.attempt->failed() || each.attempt->promise != Promise::cheapest ||
               first_misstep(Algorithm::astar, each);
      });
  add_believable(searches, others);
  const std::vector<SearchModel> models = models_that_fit(searches);
  if (is_right_astar) {
    nearest = &known(Algorithm::astar);
  } else if (test.wrong > 0 && !models.empty()) {
    nearest = &known_by_weight(models);
  }
  const Rules rules = probes.front()->rules;
  const bool has_one_cost =
      (rules.moves == Moves::four || rules.cost == CostModel::unit) &&
      std::ranges::none_of(probes, [](auto* each) { return each->problem.maze->has_terrain(); });

  Behaviour behaviour{.name = std::string(nearest->name), .flaw = flaw_in(models, rules)};
  std::string_view description = nearest->description;
  if (has_one_cost &&
      (nearest->algorithm == Algorithm::bfs || nearest->algorithm == Algorithm::dijkstra)) {
    behaviour.like = {Algorithm::bfs, Algorithm::dijkstra};
    behaviour.name = "bfs or dijkstra";
    description =
        "breadth-first search, which is Dijkstra's algorithm where all moves cost the same";
  } else if (nearest->algorithm) {
    behaviour.like = {*nearest->algorithm};
  }
  if (test.wrong == 0 || !models.empty() || is_right_astar) {
    behaviour.sentence = fmt::format("The search behaves like {}.", description);
    behaviour.order = nearest->order;
    behaviour.flaw = nearest->finds_best_paths ? behaviour.flaw : behaviour.order;
  } else {
    behaviour.is_doubtful = 5 * test.wrong > test.choices;
    behaviour.name = behaviour.is_doubtful ? "unknown" : behaviour.name;
    behaviour.sentence = fmt::format(
        "In {}% of its steps, the search behaves like {}. {}",
        100 * (test.choices - test.wrong) / test.choices, description,
        behaviour.is_doubtful ? "No known search is more like it."
                              : "In the others, it takes the wrong cell from its queue.");
  }
  return behaviour;
}

}  // namespace mazebench::harness
