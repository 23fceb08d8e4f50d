#include "harness/check/models.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <numbers>

namespace mazebench::harness {
namespace {

constexpr double unseen = std::numeric_limits<double>::infinity();
constexpr double cost_tolerance = 1e-6;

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

// What a model knows in the middle of a search. The solver chooses the cells to expand.
class ModelQueue {
 public:
  struct Waiting {
    std::size_t cell;
    double rank;
    double h;
    bool was_passed_over = false;
  };

  ModelQueue(const SearchModel& model, const SearchView& search)
      : model_(model), search_(search), g_(search.moves.cells(), unseen), end_(g_.size()) {
    reach(origin_, 0, origin_);
    if (model.is_two_way) {
      reach(target_, 0, target_);
    }
  }

  const std::vector<Waiting>& waiting() const { return waiting_; }
  // Null unless the cell waits.
  Waiting* find(std::size_t cell) {
    const auto found = std::ranges::find(waiting_, cell, &Waiting::cell);
    return found == waiting_.end() ? nullptr : &*found;
  }
  double cost_to(std::size_t cell) const { return g_[cell]; }
  // At any time, a search may expand a cell again, or look at the far end.
  bool may_expand(std::size_t cell) const { return g_[cell] != unseen || cell == target_; }

  // A waiting cell that the model would take before this one, or null. Each is passed over only
  // once, so that a cell which is stuck in a faulty heap is one mistake.
  const Waiting* ahead_of(const Waiting& chosen) {
    const auto is_rival = [&](const Waiting& each) { return end_[each.cell] == end_[chosen.cell]; };
    const auto found = std::ranges::find_if(waiting_, [&](const Waiting& other) {
      if (!is_rival(other)) {  // the other end must set out before this wave grows
        return other.cell == end_[other.cell] && std::ranges::count_if(waiting_, is_rival) > 1;
      }
      return !other.was_passed_over && other.cell != target_ &&
             other.rank + model_.lowest_weight * (other.h - chosen.h) <
                 chosen.rank - cost_tolerance;
    });
    if (found == waiting_.end() || have_met_) {
      return nullptr;
    }
    found->was_passed_over = true;
    return &*found;
  }

  void expand(std::size_t cell) {
    if (g_[cell] == unseen) {
      return;
    }
    ++expansions_;
    const double g = g_[cell] + (model_.sums_estimates ? estimate_at(search_.moves.cell(cell)) : 0);
    std::erase_if(waiting_, [&](const Waiting& each) { return each.cell == cell; });
    search_.moves.for_each(cell, [&](std::size_t to, bool is_diagonal) {
      const int weight = search_.attempt->problem.maze->weight(search_.moves.cell(to));
      const Cost cost =
          cost_of(search_.attempt->rules.cost, is_diagonal ? 0 : weight, is_diagonal ? weight : 0);
      reach(to, g + (model_.rank == Rank::cost ? cost.value() : 1), end_[cell]);
    });
  }

 private:
  double estimate_at(Cell cell) const {
    const Cell aim = model_.aims_at_origin ? search_.origin : search_.target;
    return estimate_of(model_.estimate, aim - cell, search_.attempt->rules);
  }

  double rank_of(Cell cell, double g) const {
    if (model_.rank == Rank::last_found || model_.rank == Rank::first_found) {
      return -expansions_;
    }
    if (model_.rank == Rank::coordinates) {
      return cell.x * double{max_side} + cell.y;
    }
    return model_.rank == Rank::nothing ? 0 : g;
  }

  void reach(std::size_t index, double g, std::size_t end) {
    const Cell cell = search_.moves.cell(index);
    if (g_[index] == unseen) {
      g_[index] = g;
      end_[index] = end;
      waiting_.push_back({index, rank_of(cell, g), estimate_at(cell)});
      return;
    }
    have_met_ = have_met_ || end_[index] != end;
    const bool is_cheaper = g < g_[index] - cost_tolerance && model_.update != Update::nothing;
    g_[index] = is_cheaper ? g : g_[index];
    if (model_.rank == Rank::last_found || (is_cheaper && model_.update == Update::all)) {
      if (Waiting* const entry = find(index)) {
        entry->rank = rank_of(cell, g);
      }
    }
  }

  const SearchModel& model_;
  const SearchView& search_;
  std::size_t origin_ = search_.moves.index(search_.origin);
  std::size_t target_ = search_.moves.index(search_.target);
  std::vector<double> g_;
  std::vector<std::size_t> end_;  // the one from which each cell was first reached
  std::vector<Waiting> waiting_;
  double expansions_ = 0;
  bool have_met_ = false;
};

// Keeps the weights at which no waiting cell comes before the chosen one. False if none is left.
bool narrow(SearchModel& model, ModelQueue& queue, std::size_t cell) {
  const ModelQueue::Waiting* const chosen = queue.find(cell);
  if (chosen == nullptr) {
    return queue.may_expand(cell);
  }
  for (const ModelQueue::Waiting& other : queue.waiting()) {
    const double room = other.rank - chosen->rank + cost_tolerance;
    const double slope = chosen->h - other.h;
    if (slope > cost_tolerance) {
      model.highest_weight = std::min(model.highest_weight, room / slope);
    } else if (slope < -cost_tolerance) {
      model.lowest_weight = std::max(model.lowest_weight, room / slope);
    } else if (room < 0) {
      return false;
    }
  }
  return model.lowest_weight <= model.highest_weight;
}

bool fits(SearchModel& model, const SearchView& search) {
  ModelQueue queue(model, search);
  const Attempt& attempt = *search.attempt;
  const std::size_t target = search.moves.index(search.target);
  for (const Expansion& expansion : search.steps) {
    const std::size_t cell = search.moves.index(expansion.cell);
    const bool is_late = model.ending == Ending::on_sight && queue.cost_to(target) != unseen;
    if (is_late || !narrow(model, queue, cell)) {
      return false;
    }
    queue.expand(cell);
  }
  if (attempt.answer.path.empty()) {
    return true;
  }
  if (model.ending != Ending::on_sight && !narrow(model, queue, target)) {
    return false;
  }
  return model.ending == Ending::with_wrong_parents || attempt.violation ||
         attempt.length().cost.value() <= queue.cost_to(target) + cost_tolerance;
}

}  // namespace

bool SearchModel::overestimates(Rules rules) const {
  const auto is_over = [&](Cell way, Cost cost) {
    return lowest_weight * estimate_of(estimate, way, rules) > cost.value() * (1 + cost_tolerance);
  };
  constexpr int far = 1000;
  const bool has_diagonals = rules.moves == Moves::eight;
  return is_over({far, 0}, cost_of(rules.cost, far, 0)) ||
         is_over({far, far},
                 cost_of(rules.cost, has_diagonals ? 0 : far + far, has_diagonals ? far : 0));
}

std::vector<SearchModel> weighted_models(SearchModel model, const std::vector<double>& weights) {
  std::vector<SearchModel> models;
  for (const double weight : weights) {
    for (const Metric estimate : {Metric::manhattan, Metric::octile, Metric::chebyshev,
                                  Metric::euclidean, Metric::squared}) {
      model.estimate = estimate;
      model.lowest_weight = weight;
      models.push_back(model);
    }
  }
  return models;
}

OrderTest test_order(const SearchModel& model, const SearchView& search) {
  OrderTest test;
  ModelQueue queue(model, search);
  const bool is_judged = model.rank != Rank::cost || search.has_known_costs();
  for (std::size_t i = 0; is_judged && i < search.steps.size(); ++i) {
    const std::size_t cell = search.moves.index(search.steps[i].cell);
    const ModelQueue::Waiting* ahead = nullptr;
    if (const ModelQueue::Waiting* const chosen = queue.find(cell)) {
      test.choices += queue.waiting().size() > 1 ? 1 : 0;
      ahead = queue.ahead_of(*chosen);
    } else if (!queue.may_expand(cell) && !queue.waiting().empty()) {
      ++test.choices;
      ahead = &queue.waiting().front();
    }
    if (ahead != nullptr && test.wrong++ == 0) {
      test.first_wrong = i;
      test.passed_over = search.moves.cell(ahead->cell);
    }
    queue.expand(cell);
  }
  return test;
}

std::vector<SearchModel> models_that_fit(const std::vector<SearchView>& searches) {
  std::vector<SearchModel> candidates =
      weighted_models({.ending = Ending::with_wrong_parents}, {0});
  for (const Ending ending : {Ending::at_the_goal, Ending::on_sight}) {
    for (const Update update : {Update::all, Update::nothing, Update::not_the_priority}) {
      std::ranges::copy(weighted_models({.update = update, .ending = ending}, {0}),
                        std::back_inserter(candidates));
    }
  }
  const bool has_evidence =
      std::ranges::any_of(searches, [](const SearchView& each) { return each.steps.size() > 1; });
  std::vector<SearchModel> models;
  for (SearchModel& model : candidates) {
    if (has_evidence &&
        std::ranges::all_of(searches, [&](const SearchView& each) { return fits(model, each); })) {
      models.push_back(model);
    }
  }
  return models;
}

}  // namespace mazebench::harness
