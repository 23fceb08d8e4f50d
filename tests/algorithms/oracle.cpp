#include "tests/algorithms/oracle.hpp"

#include <array>
#include <cstdlib>
#include <memory>
#include <numbers>
#include <random>
#include <set>
#include <tuple>
#include <utility>

namespace mazebench::tests {
namespace {

double move_cost(const Maze& maze, Rules rules, Cell from, Cell to) {
  if (!maze.is_free(to)) {
    return no_path;
  }
  const auto model = static_cast<std::size_t>(rules.cost);
  if (from.x == to.x || from.y == to.y) {
    return std::array{1.0, 10.0, 1.0}[model] * maze.weight(to);
  }
  const int walls = (maze.is_free({to.x, from.y}) ? 0 : 1) + (maze.is_free({from.x, to.y}) ? 0 : 1);
  return rules.moves == Moves::eight && walls <= static_cast<int>(rules.corners)
             ? std::array{1.0, 14.0, std::numbers::sqrt2}[model] * maze.weight(to)
             : no_path;
}

}  // namespace

std::vector<double> true_costs(const Maze& maze, Cell start, Rules rules) {
  std::vector<double> costs(maze.size().cells(), no_path);
  std::set<std::tuple<double, int, int>> open{{0, start.x, start.y}};
  while (!open.empty()) {
    const auto [cost, x, y] = *open.begin();
    open.erase(open.begin());
    if (costs[maze.index({x, y})] != no_path) {
      continue;
    }
    costs[maze.index({x, y})] = cost;
    for (int i = 0; i < 9; ++i) {
      const Cell next{x + i % 3 - 1, y + i / 3 - 1};
      const double step = move_cost(maze, rules, {x, y}, next);
      if (step != no_path && costs[maze.index(next)] == no_path) {
        open.emplace(cost + step, next.x, next.y);
      }
    }
  }
  return costs;
}

double true_cost(const Problem& problem, Rules rules) {
  return true_costs(*problem.maze, problem.start, rules)[problem.maze->index(problem.goal)];
}

double true_moves(const Problem& problem, Rules rules) {
  return true_cost({std::make_shared<Maze>(problem.maze->flattened()), problem.start, problem.goal},
                   {rules.moves, rules.corners, CostModel::unit});
}

int pick(int from, int below) {
  return *rc::gen::resize(100, rc::gen::inRange(from, below));
}

Problem random_problem(int widest, int tallest, Ground ground) {
  Size size{pick(1, widest + 1), pick(1, tallest + 1)};
  if (pick(0, 2) == 1) {
    std::swap(size.width, size.height);
  }
  Maze maze(size);
  const auto any_cell = [&] { return Cell{pick(0, size.width), pick(0, size.height)}; };
  if (ground == Ground::terrain) {
    // From one seed, since a draw for each cell would take most of the tests' time.
    std::mt19937 random(pick(0, 1'000'000));
    const int heaviest = *rc::gen::element(2, 3, max_weight);
    for (auto heavy = size.cells() * pick(1, 9) / 4; heavy > 0; --heavy) {
      const Cell cell{static_cast<int>(random() % size.width),
                      static_cast<int>(random() % size.height)};
      maze.set_weight(cell, 2 + static_cast<int>(random() % (heaviest - 1)));
    }
  }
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

void expect_property(const std::function<void()>& property) {
  setenv("RC_PARAMS", "seed=1 max_success=80", 0);  // unless the environment asks for others
  EXPECT_TRUE(rc::check(property));
}

void expect_everywhere(const std::function<void(const Problem&, Rules)>& property) {
  for (const CostModel cost : {CostModel::unit, CostModel::ten_fourteen, CostModel::octile}) {
    for (const Rules rules :
         {Rules{Moves::four, Corners::avoid, cost}, Rules{Moves::eight, Corners::avoid, cost},
          Rules{Moves::eight, Corners::cut, cost}, Rules{Moves::eight, Corners::squeeze, cost}}) {
      for (const Ground ground : {Ground::plain, Ground::terrain}) {
        expect_property([&] { property(random_problem(14, 14, ground), rules); });
      }
    }
  }
}

}  // namespace mazebench::tests
