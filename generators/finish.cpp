// The last steps for any family or generator. They come after all others, so that a seed gives the
// same walls with them as without.
#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>

#include "generators/generators.hpp"

namespace mazebench::generation {
namespace {

// Digs from an end to the edge of the maze, and returns the cell there.
Cell door(Maze& maze, Cell end, Cell outwards) {
  while (maze.contains(end + outwards)) {
    end = end + outwards;
    maze.set(end, Tile::free);
  }
  return end;
}

// Returns the cells that the disc covers, walls included.
std::size_t lay_disc(Draft& draft, Cell middle, int radius, int weight) {
  std::size_t covered = 0;
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      const Cell cell = middle + Cell{x, y};
      if (x * x + y * y <= radius * (radius + 1) && draft.maze.contains(cell)) {
        ++covered;
        if (draft.maze.is_free(cell) && cell != draft.start && cell != draft.goal) {
          draft.maze.set_weight(cell, weight);
        }
      }
    }
  }
  return covered;
}

// Discs are laid until they add up to half the maze. They overlap, so about two fifths is covered.
void lay_patches(Draft& draft, Random& random) {
  const Size size = draft.maze.size();
  const int widest = std::clamp(std::min(size.width, size.height) / 6, 1, 16);
  for (std::size_t covered = 0; covered < size.cells() / 2 || !draft.maze.has_terrain();) {
    const Cell middle{random.below(size.width), random.below(size.height)};
    const int radius = 1 + random.below(widest);
    const int weight = 2 + random.below(max_weight - 1);
    covered += lay_disc(draft, middle, radius, weight);
  }
}

}  // namespace

Problem finish(Draft draft, Random& random, const GeneratorOptions& options) {
  if (options.doors) {
    draft.start = door(draft.maze, draft.start, -1 * down);
    draft.goal = door(draft.maze, draft.goal, down);
  }
  if (options.terrain) {
    lay_patches(draft, random);
  }
  return {std::make_shared<const Maze>(std::move(draft.maze)), draft.start, draft.goal};
}

}  // namespace mazebench::generation
