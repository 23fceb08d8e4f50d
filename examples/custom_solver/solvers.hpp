// Wraps the pathfinder as a mazebench solver.
#pragma once

#include <mazebench/solver.hpp>

#include "pathfinder.hpp"

struct GameSolver {
  static game::Level prepare(const mazebench::Maze& maze, mazebench::Rules /*rules*/) {
    game::Level level(maze.width(), maze.height());
    for (int y = 0; y < maze.height(); ++y) {
      for (int x = 0; x < maze.width(); ++x) {
        if (maze.is_free({x, y})) {
          level.open({x, y});
        }
      }
    }
    level.label_regions();
    return level;
  }

  static mazebench::Answer search(game::Level& level, mazebench::Cell start, mazebench::Cell goal) {
    const game::Route route = level.find_route({start.x, start.y}, {goal.x, goal.y});
    mazebench::Answer answer{.counts = {.expanded = route.visited}};  // counts are optional
    for (const game::Point point : route.points) {
      answer.path.push_back({point.column, point.row});
    }
    return answer;
  }
};

inline mazebench::Registry solvers() {
  mazebench::Registry registry = mazebench::builtin_solvers();
  registry.add<GameSolver>({
      .name = "game",
      .summary = "the game's own pathfinder",
      .promise = mazebench::Promise::cheapest,
      .accepts = [](mazebench::Rules rules) { return rules.moves == mazebench::Moves::four; },
  });
  return registry;
}
