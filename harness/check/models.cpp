#include "harness/check/models.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <utility>

#include "harness/verify/legal_moves.hpp"

namespace mazebench::harness {
namespace {

constexpr double unseen = std::numeric_limits<double>::infinity();
constexpr double rounding = 1e-6;
constexpr std::size_t longest_trace = 20'000;  // each step looks at every waiting cell

double estimate_of(Metric estimate, Cell way, Rules rules) {
  const double straight = cost_of(rules.cost, 1, 0).value();
  const double longer = std::max(std::abs(way.x), std::abs(way.y));
  const double shorter = std::min(std::abs(way.x), std::abs(way.y));
  switch (estimate) {
    case Metric::manhattan:
      return straight * (longer + shorter);
    case Metric::octile:
      return straight * (longer - shorter) +
             shorter * (rules.cost == CostModel::ten_fourteen ? 14 : std::numbers::sqrt2);
    case Metric::chebyshev:
      return straight * longer;
    case Metric::euclidean:
      return straight * std::sqrt(longer * longer + shorter * shorter);
    case Metric::squared:
      break;
  }
  return straight * (longer * longer + shorter * shorter);
}

// What a model knows in the middle of a search. Someone else chooses the cells to expand.
class Frontier {
 public:
  struct Waiting {
    std::size_t cell;
    double g;  // as the priority has it
    double h;
  };

  Frontier(const Model& model, const Problem& problem, Rules rules, const LegalMoves& moves)
      : model_(&model),
        problem_(&problem),
        rules_(rules),
        moves_(&moves),
        g_(moves.cells(), unseen) {
    reach(moves.index(problem.start), 0);
  }

  // In the order in which they were first seen.
  const std::vector<Waiting>& waiting() const { return waiting_; }
  // Null unless the cell waits.
  const Waiting* find(std::size_t cell) const {
    const auto found = std::ranges::find(waiting_, cell, &Waiting::cell);
    return found == waiting_.end() ? nullptr : &*found;
  }
  double cost_to(std::size_t cell) const { return g_[cell]; }

  void expand(std::size_t cell) {
    std::erase_if(waiting_, [&](const Waiting& each) { return each.cell == cell; });
    moves_->for_each(cell, [&](std::size_t to, bool is_diagonal) {
      const int weight = problem_->maze->weight(moves_->cell(to));
      reach(to,
            g_[cell] +
                cost_of(rules_.cost, is_diagonal ? 0 : weight, is_diagonal ? weight : 0).value());
    });
  }

 private:
  void reach(std::size_t cell, double g) {
    if (g_[cell] == unseen) {
      g_[cell] = g;
      waiting_.push_back(
          {cell, model_->is_greedy ? 0 : g,
           estimate_of(model_->estimate, problem_->goal - moves_->cell(cell), rules_)});
    } else if (g < g_[cell] - rounding && model_->update != Update::nothing) {
      g_[cell] = g;
      const auto entry = std::ranges::find(waiting_, cell, &Waiting::cell);
      if (entry != waiting_.end() && model_->update == Update::all) {
        entry->g = g;
      }
    }
  }

  const Model* model_;
  const Problem* problem_;
  Rules rules_;
  const LegalMoves* moves_;
  std::vector<double> g_;
  std::vector<Waiting> waiting_;
};

// Keeps the weights at which no waiting cell comes before the chosen one. False if none is left.
bool narrow(Model& model, const Frontier& frontier, std::size_t cell) {
  const Frontier::Waiting* const chosen = frontier.find(cell);
  if (chosen == nullptr) {
    return frontier.cost_to(cell) != unseen;  // it may be expanded again at any time
  }
  for (const Frontier::Waiting& other : frontier.waiting()) {
    const double room = other.g - chosen->g + rounding;
    const double slope = chosen->h - other.h;
    if (slope > rounding) {
      model.highest_weight = std::min(model.highest_weight, room / slope);
    } else if (slope < -rounding) {
      model.lowest_weight = std::max(model.lowest_weight, room / slope);
    } else if (room < 0) {
      return false;
    }
  }
  return model.lowest_weight <= model.highest_weight;
}

bool fits(Model& model, const Attempt& attempt, const LegalMoves& moves) {
  Frontier frontier(model, attempt.problem, attempt.rules, moves);
  const std::size_t goal = moves.index(attempt.problem.goal);
  for (const Expansion& expansion : attempt.trace) {
    const std::size_t cell = moves.index(expansion.cell);
    const bool is_late = model.ending == Ending::on_sight && frontier.cost_to(goal) != unseen &&
                         attempt.problem.start != attempt.problem.goal;
    if (is_late || !narrow(model, frontier, cell)) {
      return false;
    }
    frontier.expand(cell);
  }
  if (attempt.answer.path.empty()) {
    return true;
  }
  if (model.ending != Ending::on_sight && !narrow(model, frontier, goal)) {
    return false;
  }
  return model.is_greedy || model.ending == Ending::with_wrong_parents || attempt.violation ||
         attempt.length().cost.value() <= frontier.cost_to(goal) + rounding;
}

std::vector<Model> all_models() {
  std::vector<Model> models;
  for (const Metric estimate :
       {Metric::manhattan, Metric::octile, Metric::chebyshev, Metric::euclidean, Metric::squared}) {
    for (const Ending ending : {Ending::at_the_goal, Ending::on_sight}) {
      for (const Update update : {Update::all, Update::nothing, Update::not_the_priority}) {
        models.push_back({estimate, update, ending});
      }
    }
    models.push_back({estimate, Update::all, Ending::with_wrong_parents});
    models.push_back({estimate, Update::nothing, Ending::at_the_goal, true, 1});
  }
  return models;
}

// Of equal cells, the one with the lowest rank goes first. `place` is its place in the line.
double rank_of(const Frontier::Waiting& waiting, std::size_t place, int rule) {
  const double sign = rule % 2 == 0 ? 1 : -1;
  if (rule < 2) {
    return sign * static_cast<double>(place);
  }
  return sign * (rule < 4 ? waiting.g : static_cast<double>(waiting.cell));
}

}  // namespace

bool Model::overestimates(Rules rules) const {
  const auto is_over = [&](Cell way, Cost cost) {
    return lowest_weight * estimate_of(estimate, way, rules) > cost.value() * (1 + rounding);
  };
  constexpr int far = 1000;
  const bool has_diagonals = rules.moves == Moves::eight;
  return is_over({far, 0}, cost_of(rules.cost, far, 0)) ||
         is_over({far, far},
                 cost_of(rules.cost, has_diagonals ? 0 : far + far, has_diagonals ? far : 0));
}

std::vector<Model> models_that_fit(const Attempts& attempts) {
  std::vector<Model> models = all_models();
  bool has_evidence = false;
  for (const Attempt* attempt : attempts) {
    if (!attempt->answered() || attempt->trace.size() > longest_trace) {
      continue;
    }
    has_evidence = has_evidence || attempt->trace.size() > 1;
    const LegalMoves moves(*attempt->problem.maze, attempt->rules);
    std::vector<Model> left;
    for (Model& model : models) {
      if (fits(model, *attempt, moves)) {
        left.push_back(model);
      }
    }
    models = std::move(left);
  }
  return has_evidence ? models : std::vector<Model>{};
}

std::vector<double> costs_by(const Model& model, const Problem& problem, Rules rules) {
  const LegalMoves moves(*problem.maze, rules);
  const std::size_t goal = moves.index(problem.goal);
  std::vector<double> costs;
  for (int rule = 0; rule < 6; ++rule) {
    Frontier frontier(model, problem, rules, moves);
    for (std::size_t next = moves.index(problem.start); next != goal;) {
      frontier.expand(next);
      std::pair<double, double> lowest{unseen, 0};
      for (std::size_t place = 0; const Frontier::Waiting& each : frontier.waiting()) {
        const std::pair key{std::round((each.g + model.lowest_weight * each.h) / rounding),
                            rank_of(each, place++, rule)};
        if (key < lowest) {
          lowest = key;
          next = each.cell;
        }
      }
    }
    costs.push_back(frontier.cost_to(goal));
  }
  return costs;
}

}  // namespace mazebench::harness
