// The last steps for any family or generator. Doors and terrain come after all others, so that a
// seed gives the same walls with them as without.
#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>

#include "generators/generators.hpp"

namespace mazebench::generation {
namespace {

// Digs from an end to the edge of the maze, and returns the cell there. The doors of a shape are in
// its own outline, which may be far from the edge.
Cell door(Draft& draft, Cell end, Cell outwards) {
  while (draft.maze.contains(end + outwards)) {
    end = end + outwards;
    draft.maze.set(end, Tile::free);
    if (draft.mask) {
      break;
    }
  }
  return end;
}

// Discs are laid until they add up to half the maze. They overlap, so about two fifths is covered.
void lay_discs(Draft& draft, Random& random) {
  const Size size = draft.maze.size();
  const int widest = std::clamp(std::min(size.width, size.height) / 6, 1, 16);
  for (std::size_t covered = 0; covered < size.cells() / 2 || !draft.maze.has_terrain();) {
    const Cell middle{random.below(size.width), random.below(size.height)};
    const int radius = 1 + random.below(widest);
    const int weight = 2 + random.below(max_weight - 1);
    for_each_cell({2 * radius + 1, 2 * radius + 1}, [&](Cell place) {
      const Cell out = place - Cell{radius, radius};
      const Cell cell = middle + out;
      if (out.x * out.x + out.y * out.y <= radius * (radius + 1) && draft.maze.contains(cell)) {
        ++covered;
        if (draft.maze.is_free(cell) && cell != draft.start && cell != draft.goal) {
          draft.maze.set_weight(cell, weight);
        }
      }
    });
  }
}

}  // namespace

Problem finish(Draft draft, Random& random, const GeneratorOptions& options) {
  if (options.braid > 0) {
    braid(draft.maze, options.braid, random);
  }
  if (options.doors) {
    draft.start = door(draft, draft.start, -1 * down);
    draft.goal = door(draft, draft.goal, down);
  }
  if (options.terrain) {
    lay_discs(draft, random);
  }
  return {std::make_shared<const Maze>(std::move(draft.maze)), draft.start, draft.goal};
}

}  // namespace mazebench::generation
