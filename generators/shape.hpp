// What kind of maze a problem is, in figures. All are for 4 moves.
#pragma once

#include <mazebench/maze.hpp>

#include <cstddef>
#include <optional>

namespace mazebench::generation {

struct Shape {
  // Fewest moves ÷ Manhattan distance; none where there is no path.
  std::optional<double> detour{};
  // Free cells with one free neighbour.
  std::size_t dead_ends = 0;
  // Independent cycles: the passages that could be closed without cutting any cell off.
  std::size_t loops = 0;
  // The share of the free cells that goes when dead ends, other than the start and the goal, are
  // filled in again and again.
  double blind_alleys = 0;
};

Shape shape_of(const Problem& problem);

}  // namespace mazebench::generation
