#include "tests/check/mutants.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <numbers>
#include <tuple>
#include <utility>

namespace mazebench::tests {
namespace {

constexpr std::array guides{Guide::zero, Guide::chebyshev, Guide::euclidean, Guide::octile,
                            Guide::manhattan};
constexpr int ties = 6;
constexpr int orders = 24;
constexpr double rounding = 1e-9;

using Steps = std::array<Cell, 8>;

// Each order of the straight moves. The diagonals are in the same order, turned by an eighth, and
// come after them, before them or between them.
const Steps& steps_in(int order) {
  static const std::array<Steps, orders> table = [] {
    constexpr Steps clockwise{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    std::array<Steps, orders> all{};
    std::array<std::size_t, 4> turn{0, 2, 4, 6};
    for (std::size_t n = 0; n < all.size(); ++n) {
      for (std::size_t i = 0; i < turn.size(); ++i) {
        const std::array straight_at{2 * i, i, i + 4};
        const std::array diagonal_at{2 * i + 1, i + 4, i};
        all[n][straight_at[n % 3]] = clockwise[turn[i]];
        all[n][diagonal_at[n % 3]] = clockwise[turn[i] + 1];
      }
      std::ranges::next_permutation(turn);
    }
    return all;
  }();
  return table[order];
}

class MutantSearch {
 public:
  MutantSearch(const Mutant& mutant, const Maze& maze, Cell goal)
      : mutant_(mutant),
        maze_(&maze),
        goal_(goal),
        straight_(cost_of(mutant.rules.cost, 1, 0).value()),
        diagonal_(cost_of(mutant.rules.cost, 0, 1).value()),
        nodes_(maze.size().cells()) {
    heap_.reserve(64);
  }

  Path from(Cell start, Observer* observer) {
    reach(start, start, 0);
    while (!heap_.empty()) {
      std::ranges::pop_heap(heap_, std::greater<>{});
      const Cell cell{std::get<3>(heap_.back()), std::get<4>(heap_.back())};
      heap_.pop_back();
      if (cell != goal_ && !std::exchange(at(cell).is_closed, true)) {
        if (observer != nullptr) {
          observer->cell_expanded(cell, {});
        }
        expand(cell);
      }
      if (cell == goal_ || (mutant_.bug == Bug::stops_on_sight && at(goal_).is_seen)) {
        Path back{goal_};
        while (back.back() != start) {
          back.push_back(at(back.back()).parent);
        }
        return {back.rbegin(), back.rend()};
      }
    }
    return {};
  }

 private:
  struct Node {
    double g = 0;
    Cell parent;
    bool is_seen = false;
    bool is_closed = false;
  };

  Node& at(Cell cell) { return nodes_[maze_->index(cell)]; }

  double estimate(Cell cell) const {
    const double across = std::abs(cell.x - goal_.x);
    const double down = std::abs(cell.y - goal_.y);
    const double diagonal = mutant_.rules.cost == CostModel::unit ? std::numbers::sqrt2 : diagonal_;
    switch (mutant_.guide) {
      case Guide::zero:
        return 0;
      case Guide::chebyshev:
        return straight_ * std::max(across, down);
      case Guide::euclidean:
        return straight_ * std::sqrt(across * across + down * down);
      case Guide::octile:
        return straight_ * std::abs(across - down) + diagonal * std::min(across, down);
      case Guide::manhattan:
        break;
    }
    return straight_ * (across + down);
  }

  void expand(Cell cell) {
    const int sides_needed = 2 - static_cast<int>(mutant_.rules.corners);
    for (const Cell step : steps_in(mutant_.order)) {
      const Cell to = cell + step;
      const bool is_diagonal = step.x != 0 && step.y != 0;
      if ((is_diagonal && mutant_.rules.moves == Moves::four) || !maze_->is_free(to)) {
        continue;
      }
      if (!is_diagonal ||
          (maze_->is_free({to.x, cell.y}) ? 1 : 0) + (maze_->is_free({cell.x, to.y}) ? 1 : 0) >=
              sides_needed) {
        reach(to, cell, at(cell).g + maze_->weight(to) * (is_diagonal ? diagonal_ : straight_));
      }
    }
  }

  void reach(Cell cell, Cell parent, double g) {
    const Bug bug = mutant_.bug;
    Node& node = at(cell);
    const bool was_seen = std::exchange(node.is_seen, true);
    const bool never_updates =
        bug == Bug::closes_on_push || bug == Bug::greedy || bug == Bug::depth_first;
    if (was_seen && (node.is_closed || never_updates || g > node.g - rounding)) {
      return;
    }
    node.g = g;
    node.parent = was_seen && bug == Bug::keeps_the_parent ? node.parent : parent;
    if (was_seen && bug == Bug::keeps_the_priority) {
      return;
    }
    const double h = estimate(cell);
    const double f = (bug == Bug::greedy ? 0 : g) + (bug == Bug::overestimates ? 1.5 * h : h);
    ++pushed_;
    const std::array<double, ties> ranks{0,  -1.0 * pushed_,        h,
                                         -h, cell.x * 1e5 + cell.y, cell.y * 1e5 + cell.x};
    heap_.emplace_back(bug == Bug::depth_first ? -pushed_ : std::llround(f * 1e7),
                       ranks[static_cast<std::size_t>(mutant_.tie)], pushed_, cell.x, cell.y);
    std::ranges::push_heap(heap_, std::greater<>{});
  }

  Mutant mutant_;
  const Maze* maze_;
  Cell goal_;
  double straight_;
  double diagonal_;
  std::vector<Node> nodes_;
  std::vector<std::tuple<long long, double, int, int, int>> heap_;
  int pushed_ = 0;
};

}  // namespace

bool Mutant::is_misguided() const {
  if (rules.moves == Moves::four || guide <= Guide::chebyshev) {
    return false;
  }
  return guide == Guide::manhattan || rules.cost == CostModel::unit ||
         (guide == Guide::euclidean && rules.cost == CostModel::ten_fourteen);
}

std::string Mutant::name() const {
  constexpr std::array bug_names{"no bug",           "closes on push", "keeps the priority",
                                 "keeps the parent", "stops on sight", "overestimates",
                                 "greedy",           "depth-first"};
  constexpr std::array guide_names{"zero", "chebyshev", "euclidean", "octile", "manhattan"};
  return std::string(bug_names.at(static_cast<std::size_t>(bug))) + ", " +
         guide_names.at(static_cast<std::size_t>(guide)) + ", tie " +
         std::to_string(static_cast<int>(tie)) + ", order " + std::to_string(order);
}

Path Mutant::search(const Maze& maze, Cell start, Cell goal, Observer* observer) const {
  return MutantSearch(*this, maze, goal).from(start, observer);
}

Solver Mutant::solver() const {
  const Prepare prepare = [mutant = *this](const Maze& maze, Rules /*rules*/) -> Search {
    return [mutant, &maze](Cell start, Cell goal, Observer* observer) {
      return Answer{mutant.search(maze, start, goal, observer)};
    };
  };
  return {{.name = "The mutant", .terrain = TerrainUse::reads},
          [prepare] { return Prepare(prepare); }};
}

std::vector<Rules> mutants_rules() {
  return {{},
          {Moves::eight, Corners::avoid, CostModel::ten_fourteen},
          {Moves::eight, Corners::avoid, CostModel::octile},
          {Moves::eight, Corners::cut, CostModel::octile},
          {Moves::eight, Corners::squeeze, CostModel::unit}};
}

std::vector<Mutant> subtle_mutants(Rules rules) {
  std::vector<Mutant> mutants;
  for (const Bug bug :
       {Bug::closes_on_push, Bug::keeps_the_priority, Bug::keeps_the_parent, Bug::stops_on_sight}) {
    for (const Guide guide : guides) {
      for (int i = 0; i < ties * orders; ++i) {
        const Mutant mutant{rules, bug, guide, static_cast<Tie>(i / orders), i % orders};
        // Where ties go by the cell, the order of neighbours changes nothing.
        if (!mutant.is_misguided() && (mutant.tie < Tie::lower_x || mutant.order == 0)) {
          mutants.push_back(mutant);
        }
      }
    }
  }
  return mutants;
}

std::vector<Mutant> sample_of_mutants(Rules rules, int variant) {
  std::vector<Mutant> mutants;
  for (int bug = 0; bug <= static_cast<int>(Bug::depth_first); ++bug) {
    for (const Guide guide : guides) {
      const int n = variant + static_cast<int>(mutants.size());
      mutants.push_back({rules, static_cast<Bug>(bug), guide, static_cast<Tie>(n % ties),
                         (n * 7 + variant / ties) % orders});
    }
  }
  return mutants;
}

bool is_true_of(const Mutant& mutant, const std::string& cause) {
  const Bug bug = mutant.bug;
  const bool is_guided = mutant.guide != Guide::zero && bug != Bug::depth_first;
  const bool is_too_large = is_guided && (bug == Bug::overestimates || mutant.is_misguided());
  // A greedy search with nothing to go by takes cells in the order of its ties.
  const bool is_by_ties = bug == Bug::greedy && !is_guided;
  const bool is_by_coordinate = is_by_ties && mutant.tie >= Tie::lower_x;
  const bool is_stack = bug == Bug::depth_first || (is_by_ties && mutant.tie == Tie::newest);
  const bool is_queue = is_by_ties && !is_stack && !is_by_coordinate;
  const std::array<std::pair<const char*, bool>, 11> truths{{
      {"a priority is never updated", bug == Bug::closes_on_push ||
                                          bug == Bug::keeps_the_priority ||
                                          bug == Bug::keeps_the_parent},
      {"the search is right, but the path is traced", bug == Bug::keeps_the_parent},
      {"the search stops when it first sees", bug == Bug::stops_on_sight},
      {"Manhattan distance", is_too_large && mutant.guide == Guide::manhattan},
      {"the heuristic overestimates", is_too_large},
      {"the order is greedy", is_guided && bug == Bug::greedy},
      {"the order is depth-first", is_stack},
      {"cells are taken in the order of their coordinates",
       mutant.tie == Tie::lower_x && is_by_ties},
      {"no heuristic guides", !is_guided},
      {"the solver finds the fewest moves", is_queue},
      {"the solver ignores the weights", is_queue},
  }};
  return std::ranges::any_of(
      truths, [&](const auto& truth) { return truth.second && cause.starts_with(truth.first); });
}

}  // namespace mazebench::tests
