#include "generators/shape.hpp"

#include <algorithm>

#include "generators/disjoint_sets.hpp"
#include "generators/generators.hpp"

namespace mazebench::generation {

Shape shape_of(const Problem& problem) {
  Draft draft{*problem.maze, problem.start, problem.goal};
  Maze& maze = draft.maze;
  const auto is_free = [&](Cell cell) { return maze.is_free(cell); };
  Shape shape;
  if (const Path path = easiest_route(draft); std::ranges::all_of(path, is_free)) {
    const int apart = manhattan(draft.start, draft.goal);
    shape.detour = apart == 0 ? 1 : static_cast<double>(path.size() - 1) / apart;
  }

  // A passage closes a loop if the cells at its ends are joined already.
  DisjointSets parts(maze.size().cells());
  const auto number = [&](Cell cell) { return static_cast<int>(maze.index(cell)); };
  double free_cells = 0;
  for_each_cell(maze.size(), [&](Cell here) {
    if (is_free(here)) {
      ++free_cells;
      shape.dead_ends += is_dead_end(maze, here) ? 1 : 0;
      for (const Cell next : {here + right, here + down}) {
        shape.loops += is_free(next) && !parts.unite(number(here), number(next)) ? 1 : 0;
      }
    }
  });

  double filled = 0;
  for_each_cell(maze.size(), [&](Cell cell) {
    while (cell != draft.start && cell != draft.goal && is_dead_end(maze, cell)) {
      maze.set(cell, Tile::wall);
      ++filled;
      cell = cell + *std::ranges::find_if(sides, [&](Cell way) { return is_free(cell + way); });
    }
  });
  shape.blind_alleys = filled / free_cells;
  return shape;
}

}  // namespace mazebench::generation
