// Random mazes under every rule set, with Boost.Graph's Dijkstra as an oracle from outside.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <mazebench/solver.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <numbers>

#include "harness/verify/referee.hpp"

namespace mazebench {
namespace {

using harness::length_of;

constexpr double no_path = std::numeric_limits<double>::max();

// The rules are written out once more here, so that the oracle shares nothing with the product.
double oracle(const Problem& problem, Rules rules, double straight, double diagonal) {
  using Graph =
      boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                            boost::property<boost::edge_weight_t, double>>;
  const Maze& maze = *problem.maze;
  Graph graph(maze.size().cells());
  const auto join = [&](Cell a, Cell b, double weight) {
    if (maze.is_free(a) && maze.is_free(b)) {
      boost::add_edge(maze.index(a), maze.index(b), weight, graph);
    }
  };
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      join({x, y}, {x + 1, y}, straight);
      join({x, y}, {x, y + 1}, straight);
      for (const int other_x : {x - 1, x + 1}) {
        const int walls = (maze.is_free({other_x, y}) ? 0 : 1) + (maze.is_free({x, y + 1}) ? 0 : 1);
        if (rules.moves == Moves::eight && walls <= static_cast<int>(rules.corners)) {
          join({x, y}, {other_x, y + 1}, diagonal);
        }
      }
    }
  }
  std::vector<double> distances(maze.size().cells());
  boost::dijkstra_shortest_paths(graph, maze.index(problem.start),
                                 boost::distance_map(distances.data()));
  return distances[maze.index(problem.goal)];
}

int pick(int from, int below) {
  return *rc::gen::resize(100, rc::gen::inRange(from, below));
}

Problem random_problem(int widest, int tallest) {
  Size size{pick(1, widest + 1), pick(1, tallest + 1)};
  if (pick(0, 2) == 1) {
    std::swap(size.width, size.height);
  }
  Maze maze(size);
  const auto any_cell = [&] { return Cell{pick(0, size.width), pick(0, size.height)}; };
  const int percent = *rc::gen::element(0, 1, 3, 15, 30, 50);
  for (std::size_t walls = size.cells() * percent / 100; walls > 0; --walls) {
    maze.set(any_cell(), Tile::wall);
  }
  const Cell start = any_cell();
  const Cell goal = any_cell();
  maze.set(start, Tile::free);
  maze.set(goal, Tile::free);
  return {std::make_shared<Maze>(maze), start, goal};
}

void agrees_with_the_oracle(const Problem& problem, Rules rules) {
  const double straight = rules.cost == CostModel::ten_fourteen ? 10 : 1;
  const double diagonal = std::array{1.0, 14.0, std::numbers::sqrt2}[static_cast<int>(rules.cost)];
  const double fewest = oracle(problem, rules, 1, 1);
  const double cheapest = oracle(problem, rules, straight, diagonal);
  const auto keeps = [&](Promise promise, const Path& path) {
    if (path.empty() || fewest == no_path) {
      return path.empty() && fewest == no_path;
    }
    const harness::Length length = length_of(*problem.maze, path, rules);
    return !harness::first_illegal_step(problem, rules, path) &&
           (promise != Promise::fewest_moves || static_cast<double>(length.moves) == fewest) &&
           (promise != Promise::cheapest || std::abs(length.cost.value() - cheapest) < 1e-9);
  };

  const Registry registry = builtin_solvers();
  for (const Solver& solver : registry.solvers()) {
    RC_LOG() << solver.name << '\n';
    RC_ASSERT((!solver.accepts(rules) ||
               keeps(solver.promise_under(rules), solver.solve(problem, rules).path)));
  }
  const harness::Reference reference =
      harness::Referee(*problem.maze, rules).reference(problem.start, problem.goal);
  RC_ASSERT(keeps(Promise::fewest_moves, reference.fewest_moves));
  RC_ASSERT(keeps(Promise::cheapest, reference.cheapest));

  // Lee's two solvers differ in `scanned` alone, and the reference knows their waves.
  const Answer naive = registry.at("lee-naive").solve(problem, rules);
  Answer queued = registry.at("lee-bfs").solve(problem, rules);
  RC_ASSERT(queued.counts.scanned.value() == queued.counts.expanded.value());
  queued.counts.scanned =
      harness::Referee(*problem.maze, rules).waves(problem.start, problem.goal) *
      problem.maze->size().cells();
  RC_ASSERT((naive.counts == queued.counts && naive.path == queued.path));
}

void expect_property(const std::function<void()>& property) {
  setenv("RC_PARAMS", "seed=1 max_success=80", 0);  // unless the environment asks for others
  EXPECT_TRUE(rc::check(property));
}

TEST(Properties, EverySolverAgreesWithBoostUnderEveryRuleSet) {
  for (const Moves moves : {Moves::four, Moves::eight}) {
    for (const Corners corners : {Corners::avoid, Corners::cut, Corners::squeeze}) {
      for (const CostModel cost : {CostModel::unit, CostModel::ten_fourteen, CostModel::octile}) {
        expect_property(
            [&] { agrees_with_the_oracle(random_problem(16, 16), {moves, corners, cost}); });
      }
    }
  }
}

TEST(Properties, JumpsLongerThanAMachineWordAgreeWithBoost) {
  for (const CostModel cost : {CostModel::ten_fourteen, CostModel::octile}) {
    expect_property([&] {
      agrees_with_the_oracle(random_problem(200, 6), {Moves::eight, Corners::avoid, cost});
    });
  }
}

}  // namespace
}  // namespace mazebench
