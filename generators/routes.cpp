// The searches that steer the recipes. They are not the solvers', so that a change to a solver
// can never change the problems that it is measured on.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <queue>
#include <tuple>
#include <vector>

#include "generators/generators.hpp"

namespace mazebench::generation {

// Floods the free cells from the start, then all that lies one wall away, and so on to the goal.
Path easiest_route(const Draft& draft) {
  const Maze& maze = draft.maze;
  constexpr std::uint8_t unreached = sides.size();
  std::vector<std::uint8_t> entered_by(maze.size().cells(), unreached);
  entered_by[maze.index(draft.start)] = 0;

  std::deque<Cell> flood{draft.start};
  std::deque<Cell> one_wall_further;
  while (entered_by[maze.index(draft.goal)] == unreached) {
    if (flood.empty()) {
      flood.swap(one_wall_further);
    }
    const Cell here = flood.front();
    flood.pop_front();
    for (std::size_t side = 0; side < sides.size(); ++side) {
      const Cell next = here + sides[side];
      if (maze.contains(next) && entered_by[maze.index(next)] == unreached) {
        entered_by[maze.index(next)] = static_cast<std::uint8_t>(side);
        (maze.is_free(next) ? flood : one_wall_further).push_back(next);
      }
    }
  }
  Path route{draft.goal};
  while (route.back() != draft.start) {
    route.push_back(route.back() - sides[entered_by[maze.index(route.back())]]);
  }
  std::ranges::reverse(route);
  return route;
}

std::size_t greedy_effort(Draft draft) {
  using Entry = std::tuple<int, int, int>;  // the distance to the goal, y and x: never a tie
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto visit = [&](Cell cell) {
    if (draft.maze.is_free(cell)) {
      draft.maze.set(cell, Tile::wall);
      open.emplace(manhattan(cell, draft.goal), cell.y, cell.x);
    }
  };
  std::size_t expanded = 0;
  for (visit(draft.start); !open.empty() && draft.maze.is_free(draft.goal); ++expanded) {
    const Cell here{std::get<2>(open.top()), std::get<1>(open.top())};
    open.pop();
    for (const Cell side : sides) {
      visit(here + side);
    }
  }
  return expanded;
}

}  // namespace mazebench::generation
