#include "generators/shape.hpp"

#include <algorithm>
#include <cstdint>

#include "generators/disjoint_sets.hpp"
#include "generators/generators.hpp"

namespace mazebench::generation {
namespace {

std::optional<double> detour(const Draft& draft) {
  const Path path = easiest_route(draft);
  if (!std::ranges::all_of(path, [&](Cell cell) { return draft.maze.is_free(cell); })) {
    return std::nullopt;
  }
  const int apart = manhattan(draft.start, draft.goal);
  return apart == 0 ? 1 : static_cast<double>(path.size() - 1) / apart;
}

std::size_t loops(const Maze& maze) {
  DisjointSets parts(maze.size().cells());
  const auto number = [&](Cell cell) { return static_cast<std::int32_t>(maze.index(cell)); };
  std::size_t count = 0;
  for_each_cell(maze.size(), [&](Cell here) {
    for (const Cell next : {here + right, here + down}) {
      if (maze.is_free(here) && maze.is_free(next) && !parts.unite(number(here), number(next))) {
        ++count;
      }
    }
  });
  return count;
}

// Returns how many cells it filled.
std::size_t fill_blind_alleys(Draft draft) {
  Maze& maze = draft.maze;
  std::size_t filled = 0;
  for_each_cell(maze.size(), [&](Cell cell) {
    while (cell != draft.start && cell != draft.goal && is_dead_end(maze, cell)) {
      maze.set(cell, Tile::wall);
      ++filled;
      cell =
          cell + *std::ranges::find_if(sides, [&](Cell way) { return maze.is_free(cell + way); });
    }
  });
  return filled;
}

}  // namespace

Shape shape_of(const Problem& problem) {
  const Draft draft{*problem.maze, problem.start, problem.goal};
  Shape shape{.detour = detour(draft), .loops = loops(draft.maze)};
  std::size_t free_cells = 0;
  for_each_cell(draft.maze.size(), [&](Cell cell) {
    free_cells += draft.maze.is_free(cell) ? 1 : 0;
    shape.dead_ends += is_dead_end(draft.maze, cell) ? 1 : 0;
  });
  shape.blind_alleys =
      static_cast<double>(fill_blind_alleys(draft)) / static_cast<double>(free_cells);
  return shape;
}

}  // namespace mazebench::generation
