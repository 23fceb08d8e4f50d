// Random mazes, with terrain and without, under every rule set, against a plain Dijkstra.
#include <mazebench/solver.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "algorithms/astar_variants.hpp"
#include "harness/verify/reference_solver.hpp"
#include "tests/algorithms/oracle.hpp"

namespace mazebench::tests {
namespace {

using harness::length_of;

const Registry& builtin() {
  static const Registry registry = builtin_solvers();
  return registry;
}

// Those that can run, with each heuristic, and with one of them weighted.
std::vector<const Solver*> solvers_for(const Problem& problem, Rules rules) {
  std::vector<const Solver*> solvers;
  for (const Solver& solver : builtin().solvers()) {
    if (solver.runs_on(ground_of(*problem.maze), rules)) {
      solvers.push_back(&solver);
    }
  }
  for (const auto& [name, heuristic] : algorithms::heuristics) {
    solvers.push_back(&builtin().at(algorithms::astar_name({heuristic})));
  }
  const algorithms::AStarSettings weighted{algorithms::heuristics.at(pick(0, 6)).value,
                                           *rc::gen::element(105, 150, 200, 500, 1000)};
  solvers.push_back(&builtin().at(algorithms::astar_name(weighted)));
  return solvers;
}

void agrees_with_the_oracle(const Problem& problem, Rules rules) {
  const double fewest = true_moves(problem, rules);
  const double cheapest = true_cost(problem, rules);
  const auto keeps = [&](const Path& path, Promise promise, std::optional<double> bound = {}) {
    if (path.empty() || fewest == no_path) {
      return path.empty() && fewest == no_path;
    }
    const harness::Length length = length_of(*problem.maze, path, rules);
    return !harness::first_illegal_step(problem, rules, path) &&
           (promise != Promise::fewest_moves || static_cast<double>(length.moves) == fewest) &&
           (promise != Promise::cheapest || std::abs(length.cost.value() - cheapest) < rounding) &&
           (!bound || length.cost.value() < *bound * cheapest + rounding);
  };

  const Ground ground = ground_of(*problem.maze);
  for (const Solver* solver : solvers_for(problem, rules)) {
    RC_LOG() << solver->name << '\n';
    RC_ASSERT(keeps(solver->solve(problem, rules).path, solver->promise_on(ground, rules),
                    solver->bound_on(ground, rules)));
  }
  harness::ReferenceSolver reference_solver(*problem.maze, rules);
  reference_solver.reference(problem.goal, problem.start);  // so that its buffers have been used
  const harness::Reference reference = reference_solver.reference(problem.start, problem.goal);
  RC_ASSERT(keeps(reference.fewest_moves, Promise::fewest_moves));
  RC_ASSERT(keeps(reference.cheapest, Promise::cheapest));
}

TEST(Properties, EverySolverAndTheReferenceSolverAgreeWithAPlainDijkstra) {
  expect_everywhere(agrees_with_the_oracle);
}

TEST(Properties, JumpsLongerThanAMachineWordAgreeWithAPlainDijkstra) {
  for (const CostModel cost : {CostModel::ten_fourteen, CostModel::octile}) {
    expect_property([&] {
      agrees_with_the_oracle(random_problem(200, 6, Ground::plain),
                             {Moves::eight, Corners::avoid, cost});
    });
  }
}

TEST(Properties, LeesSolversDifferInScannedAloneAndTakeTheMovesOfBfs) {
  expect_everywhere([](const Problem& problem, Rules rules) {
    const Answer naive = builtin().at("lee-naive").solve(problem, rules);
    Answer queued = builtin().at("lee-bfs").solve(problem, rules);
    RC_ASSERT(queued.path.size() == builtin().at("bfs").solve(problem, rules).path.size());
    RC_ASSERT(queued.counts.scanned.value() == queued.counts.expanded.value());
    queued.counts.scanned =
        harness::ReferenceSolver(*problem.maze, rules).waves(problem.start, problem.goal) *
        problem.maze->size().cells();
    RC_ASSERT((naive.counts == queued.counts && naive.path == queued.path));
  });
}

// Keeps the open list from the events, and notes what was open at each expansion.
class OpenCells : public Observer {
 public:
  struct Entry {
    Opening opening;
    std::size_t number;
  };
  struct Step {
    Entry taken;
    std::vector<Entry> left;
  };

  void cell_opened(const Opening& opening, const Counts& counts) override {
    open_[{opening.cell.x, opening.cell.y}] = {opening, counts.generated.value()};
  }
  void side_changed(SearchSide /*side*/, const Counts& /*counts*/) override {
    open_.swap(other_side_);
  }
  void cell_expanded(Cell cell, const Counts& /*counts*/) override {
    steps.push_back({open_.at({cell.x, cell.y}), {}});
    open_.erase({cell.x, cell.y});
    for (const auto& [place, entry] : open_) {
      steps.back().left.push_back(entry);
    }
  }

  std::vector<Step> steps;

 private:
  std::map<std::pair<int, int>, Entry> open_;
  std::map<std::pair<int, int>, Entry> other_side_;
};

// The cheapest cost on a maze with no walls or terrain, worked out by the oracle.
std::vector<double> estimates(const Problem& problem, Rules rules) {
  return true_costs(Maze(problem.maze->size()), problem.goal, rules);
}

TEST(Properties, BothAStarsExpandEveryCellWithFBelowTheBestCostAndNoneAbove) {
  expect_everywhere([](const Problem& problem, Rules rules) {
    const Maze& maze = *problem.maze;
    const std::vector<double> g = true_costs(maze, problem.start, rules);
    const std::vector<double> h = estimates(problem, rules);
    const double best = g[maze.index(problem.goal)];
    std::vector<Cost> costs;
    for (const char* name : {"astar", "astar-plain"}) {
      OpenCells watcher;
      const Path path = builtin().at(name).solve(problem, rules, &watcher).path;
      costs.push_back(length_of(maze, path, rules).cost);
      std::vector<int> expansions(g.size());
      for (const OpenCells::Step& step : watcher.steps) {
        const std::size_t cell = maze.index(step.taken.opening.cell);
        ++expansions[cell];
        RC_ASSERT(std::abs(step.taken.opening.g - g[cell]) < rounding);
        RC_ASSERT(std::abs(step.taken.opening.h - h[cell]) < rounding);
      }
      for (std::size_t cell = 0; cell < g.size(); ++cell) {
        const double f = g[cell] + h[cell];
        RC_ASSERT(expansions[cell] >= (f < best - rounding ? 1 : 0));
        RC_ASSERT(expansions[cell] <= (f > best + rounding ? 0 : 1));
      }
    }
    RC_ASSERT((costs[0] == costs[1]));
  });
}

// Its bounds hold on terrain, and for a goal in another part of the maze there are none to break.
TEST(Properties, LandmarksEstimateAtLeastTheEmptyGridsCostAndAtMostTheTrueCost) {
  expect_everywhere([](const Problem& problem, Rules rules) {
    const std::vector<double> least = estimates(problem, rules);
    OpenCells watcher;
    builtin().at("astar:h=landmarks").solve(problem, rules, &watcher);
    for (std::size_t i = 0; i < watcher.steps.size(); i += 7) {
      const Opening& opening = watcher.steps[i].taken.opening;
      RC_ASSERT(opening.h > least[problem.maze->index(opening.cell)] - rounding);
      RC_ASSERT(opening.h <
                true_cost({problem.maze, opening.cell, problem.goal}, rules) + rounding);
    }
  });
}

// The explorer and `serve` rely on these events.
TEST(Properties, BidirectionalSolversExpandNoCellTwiceAndGoThroughTheirLastMeeting) {
  struct Meetings : OpenCells {
    void sides_met(Cell cell, double length, const Counts& /*counts*/) override {
      RC_ASSERT(length < best);
      best = length;
      where = cell;
    }
    double best = no_path;
    Cell where;
  };
  expect_everywhere([](const Problem& problem, Rules rules) {
    for (const char* name : {"bi-bfs", "bi-astar"}) {
      const Solver& solver = builtin().at(name);
      Meetings watcher;
      const Path path = solver.solve(problem, rules, &watcher).path;
      const double best = solver.promise == Promise::cheapest ? true_cost(problem, rules)
                                                              : true_moves(problem, rules);
      RC_ASSERT((watcher.best == best || std::abs(watcher.best - best) < rounding));
      RC_ASSERT(std::ranges::count(path, watcher.where) == (path.empty() ? 0 : 1));
      std::vector<int> expansions(problem.maze->size().cells());
      for (const OpenCells::Step& step : watcher.steps) {
        const int times = ++expansions[problem.maze->index(step.taken.opening.cell)];
        RC_ASSERT(times == 1);
      }
    }
  });
}

double rank_of(const OpenCells::Entry& entry, SearchOrder order) {
  if (order == SearchOrder::newest) {
    return -static_cast<double>(entry.number);
  }
  return (order == SearchOrder::h ? 0 : entry.opening.g) + entry.opening.h;
}

// Which cell goes first, of those that a solver's order ranks alike.
enum class Ties : std::uint8_t { unstated, oldest, reading_order, larger_g };

Ties ties_of(const Solver& solver) {
  if (solver.scans_every_cell || solver.order == SearchOrder::g) {
    return Ties::reading_order;
  }
  if (solver.order == SearchOrder::wave || solver.order == SearchOrder::moves) {
    return Ties::oldest;
  }
  return solver.name.starts_with("astar") ? Ties::larger_g : Ties::unstated;
}

bool loses_tie(const OpenCells::Entry& a, const OpenCells::Entry& b, Ties ties) {
  using enum Ties;
  const auto place = [](const Opening& at) { return std::pair(at.cell.y, at.cell.x); };
  return (ties == oldest && a.number > b.number) ||
         (ties == reading_order && place(a.opening) > place(b.opening)) ||
         (ties == larger_g && a.opening.g < b.opening.g - rounding);
}

TEST(Properties, EverySolverExpandsInTheOrderThatItDeclares) {
  expect_everywhere([](const Problem& problem, Rules rules) {
    for (const Solver* solver : solvers_for(problem, rules)) {
      RC_LOG() << solver->name << '\n';
      OpenCells watcher;
      solver->solve(problem, rules, &watcher);
      const auto goes_first = [&](const OpenCells::Entry& a, const OpenCells::Entry& b) {
        const double lead = rank_of(b, solver->order.value()) - rank_of(a, *solver->order);
        return lead > -1e-12 && (lead > 1e-12 || !loses_tie(a, b, ties_of(*solver)));
      };
      RC_ASSERT(std::ranges::all_of(watcher.steps, [&](const OpenCells::Step& step) {
        return std::ranges::all_of(step.left, [&](const OpenCells::Entry& other) {
          return goes_first(step.taken, other);
        });
      }));
    }
  });
}

}  // namespace
}  // namespace mazebench::tests
