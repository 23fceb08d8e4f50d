// Floods the free cells from the start, then all that lies one wall away, and so on to the goal.
#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "generators/generators.hpp"

namespace mazebench::generation {

void join_ends(Draft& draft) {
  Maze& maze = draft.maze;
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
  for (Cell cell = draft.goal; cell != draft.start;
       cell = cell - sides[entered_by[maze.index(cell)]]) {
    maze.set(cell, Tile::free);
  }
}

}  // namespace mazebench::generation
