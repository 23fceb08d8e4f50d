#include "harness/check/behaviour.hpp"

#include <algorithm>
#include <cmath>

#include "harness/check/probes.hpp"

namespace mazebench::harness {
namespace {

constexpr const char* never_updated =
    "a priority is never updated. When a cheaper way to a waiting cell is found, its cost, its "
    "parent and its place in the queue must all change. Close a cell when it is taken from the "
    "queue, not when it is put in.";
constexpr const char* manhattan_with_diagonals =
    "Manhattan distance overestimates once there are diagonals: it counts one as two straight "
    "moves. Use octile distance, or Chebyshev's where a diagonal costs no more.";
constexpr const char* depth_first =
    "the order is depth-first: the search follows one way to its end before it tries another. Look "
    "for a stack, recursion, or a queue that gives the largest first.";

// False where there are none.
bool all_of(const std::vector<Model>& models, const auto& holds) {
  return !models.empty() && std::ranges::all_of(models, holds);
}

bool is_greedy(const std::vector<Model>& models) {
  return std::ranges::any_of(models, &Model::is_greedy);
}

bool is_informed(const std::vector<Model>& models) {
  return all_of(models, [](const Model& model) { return model.lowest_weight > 0; });
}

// Whether the solver pays what the model may, however that breaks its ties, and shares enough of
// the model's mistakes for that to be no accident.
bool pays_like(const Model& model, const Attempts& probes) {
  constexpr int most_surprises = 1;
  constexpr int fewest_shared_mistakes = 4;
  int surprises = 0;
  int shared_mistakes = 0;
  for (const Attempt* probe : probes) {
    if (!probe->answered() || probe->violation) {
      return false;
    }
    const std::vector<double> costs = costs_by(model, probe->problem, probe->rules);
    const auto [least, most] = std::ranges::minmax(costs);
    const double cost = probe->length().cost.value();
    const bool is_surprise = cost < least - 1e-6 || cost > most + 1e-6;
    surprises += is_surprise ? 1 : 0;
    shared_mistakes += probe->failed() && !is_surprise ? 1 : 0;
    if (surprises > most_surprises) {
      return false;
    }
  }
  return shared_mistakes >= fewest_shared_mistakes;
}

Behaviour uninformed(bool by_moves, bool by_cost) {
  if (by_moves && by_cost) {
    return {
        {Algorithm::bfs, Algorithm::dijkstra},
        "bfs or dijkstra",
        "The search behaves like breadth-first search or Dijkstra's algorithm. Where all moves "
        "cost the same they cannot be told apart; --terrain or --cost 10-14 with --moves 8 can."};
  }
  return by_moves
             ? Behaviour{{Algorithm::bfs}, "bfs", "The search behaves like breadth-first search."}
             : Behaviour{{Algorithm::dijkstra},
                         "dijkstra",
                         "The search behaves like Dijkstra's algorithm."};
}

}  // namespace

Behaviour behaviour_of(Examiner& examiner, const std::vector<Model>& models) {
  Attempts attempts = examiner.evidence();
  std::erase_if(attempts, [](const Attempt* attempt) { return !attempt->answered(); });
  if (attempts.empty()) {
    return {};
  }
  if (std::ranges::all_of(attempts, [](const Attempt* each) { return each->trace.empty(); })) {
    return {.sentence = "The program lists no expansions, so its algorithm cannot be told."};
  }
  if (is_greedy(models)) {
    // It is also what A* becomes by one slip: no cost so far, or a heuristic in the wrong units.
    return {
        {Algorithm::astar}, "greedy", "The search behaves like greedy best-first search.", true};
  }
  const auto holds = [&](Algorithm algorithm) {
    return std::ranges::none_of(attempts, [&](const Attempt* each) {
      return out_of_order(algorithm, *each, each->trace).has_value();
    });
  };
  const bool by_moves = holds(Algorithm::bfs);
  const bool by_cost = holds(Algorithm::dijkstra);
  const bool is_directed = holds(Algorithm::astar);
  // A search that hardly begins keeps every rule, and is none of the three.
  if ((by_moves || by_cost) && !is_directed) {
    return uninformed(by_moves, by_cost);
  }
  if (!by_moves && !by_cost) {
    if (is_directed || is_informed(models)) {
      return {{Algorithm::astar}, "astar", "The search behaves like A*."};
    }
    if (!models.empty()) {
      return uninformed(false, true);
    }
    if (goes_the_long_way(examiner)) {
      return {{}, "depth-first", "The search behaves like depth-first search."};
    }
  }
  return {.sentence = "The search behaves like none of breadth-first search, Dijkstra's and A*."};
}

std::optional<std::string> flaw_in_search(std::vector<Model> models, Rules rules) {
  if (is_greedy(models)) {
    return "the order is greedy: the search takes the cell that looks nearest to the goal. The "
           "cost "
           "so far is left out, or is swamped by a heuristic that is far too large.";
  }
  // Wrong parents explain any path at all, so they count only if nothing else does.
  const auto is_vague = [](const Model& model) {
    return model.ending == Ending::with_wrong_parents;
  };
  if (!std::ranges::all_of(models, is_vague)) {
    std::erase_if(models, is_vague);
  }
  if (all_of(models, [](const Model& model) { return model.update != Update::all; })) {
    return never_updated;
  }
  if (all_of(models, [&](const Model& model) { return model.overestimates(rules); })) {
    const bool is_manhattan = all_of(models, [](const Model& model) {
      return model.estimate == Metric::manhattan && model.lowest_weight <= 1 &&
             model.highest_weight >= 1;
    });
    if (all_of(models, [](const Model& model) {
          return model.estimate == Metric::euclidean && model.lowest_weight <= 1;
        })) {
      return "the heuristic overestimates: straight-line distance counts a diagonal as 1.4142 "
             "straight moves, and here it costs less.";
    }
    return is_manhattan ? manhattan_with_diagonals
                        : "the heuristic overestimates. It must never be more than the true cost "
                          "of the rest of the way.";
  }
  if (all_of(models, [](const Model& model) { return model.ending == Ending::on_sight; })) {
    return "the search stops when it first sees the goal. A cheaper way may yet be found, so stop "
           "when the goal is taken from the queue.";
  }
  if (all_of(models,
             [](const Model& model) { return model.ending == Ending::with_wrong_parents; })) {
    return "the search is right, but the path is traced back through the wrong parents. Set a "
           "cell's parent whenever its cost falls, and at no other time.";
  }
  return std::nullopt;
}

std::optional<std::string> flaw_in_paths(Examiner& examiner, const Attempts& probes) {
  // A solver that lacks a move, or that misreads the maze, also takes strange ways.
  if (std::ranges::any_of(probes, [](const Attempt* probe) {
        return probe->failed() && probe->verdict != Verdict::not_optimal;
      })) {
    return std::nullopt;
  }
  if (goes_the_long_way(examiner)) {
    return depth_first;
  }
  if (follows_a_lure(examiner)) {
    return "the heuristic counts for too much: it overestimates the rest of the way, or the order "
           "is greedy and leaves out the cost so far.";
  }
  if (const Model manhattan{.lowest_weight = 1};
      manhattan.overestimates(examiner.rules()) && pays_like(manhattan, probes)) {
    // Where a diagonal costs 1, other heuristics are too large in much the same places.
    return examiner.rules().cost == CostModel::unit
               ? "the heuristic overestimates where a diagonal costs no more than a straight move. "
                 "Use Chebyshev distance."
               : manhattan_with_diagonals;
  }
  for (const Update update : {Update::nothing, Update::not_the_priority}) {
    for (const Metric estimate :
         {Metric::octile, Metric::manhattan, Metric::euclidean, Metric::chebyshev}) {
      if (pays_like({.estimate = estimate, .update = update, .lowest_weight = 1}, probes)) {
        return never_updated;
      }
    }
  }
  return pays_like({.update = Update::nothing}, probes) ? std::optional<std::string>(never_updated)
                                                        : std::nullopt;
}

std::optional<std::string> why_not(Algorithm expected, const Behaviour& behaviour,
                                   const std::vector<Model>& models, Rules rules) {
  if (behaviour.name == "depth-first") {
    return depth_first;
  }
  if (behaviour.like.empty() || std::ranges::count(behaviour.like, expected) > 0) {
    const bool is_unscaled = expected == Algorithm::astar && is_informed(models) &&
                             all_of(models, [](const Model& model) {
                               return model.estimate != Metric::squared && model.highest_weight < 1;
                             });
    return is_unscaled ? "the heuristic is too small to guide the search. Give it in the units of "
                         "the costs: multiply a distance in moves by a straight move's cost."
                       : flaw_in_search(models, rules);
  }
  if (expected == Algorithm::astar) {
    return "no heuristic guides the search. A* takes the cell with the lowest cost so far plus an "
           "estimate of the rest.";
  }
  if (behaviour.like.front() == Algorithm::astar) {
    return "a heuristic guides the search, as in A*.";
  }
  return expected == Algorithm::bfs
             ? "cells are taken in order of cost. Breadth-first search takes them as they came."
             : "cells are taken as they came. Dijkstra's algorithm takes the cheapest first.";
}

}  // namespace mazebench::harness
