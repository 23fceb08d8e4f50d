// The generators, and the steps that rework what they make.
#pragma once

#include <mazebench/generate.hpp>
#include <mazebench/maze.hpp>

#include <cstddef>

#include "generators/lattice.hpp"
#include "generators/random.hpp"

namespace mazebench::generation {

// A problem that can still be changed.
struct Draft {
  Maze maze;
  Cell start;
  Cell goal;

  // Solid rock, with its ends at opposite corners of the lattice.
  static Draft of_corridors(Size size) {
    return {Maze(size, Tile::wall), first_junction, last_junction(size)};
  }
};

Draft backtracker(Size size, Random& random, const GeneratorOptions& options);
Draft prim(Size size, Random& random, const GeneratorOptions& options);
Draft kruskal(Size size, Random& random, const GeneratorOptions& options);
Draft wilson(Size size, Random& random, const GeneratorOptions& options);
Draft eller(Size size, Random& random, const GeneratorOptions& options);
Draft division(Size size, Random& random, const GeneratorOptions& options);
Draft scatter(Size size, Random& random, const GeneratorOptions& options);
Draft rooms(Size size, Random& random, const GeneratorOptions& options);
Draft caves(Size size, Random& random, const GeneratorOptions& options);

// Opens the given share of the dead ends into loops.
void braid(Maze& maze, double share, Random& random);

// In a maze of corridors, opens one wall to make a short loop on the solution.
void bypass(Draft& draft, Random& random);

// Adds the doors and the terrain that the options ask for.
Problem finish(Draft draft, Random& random, const GeneratorOptions& options);

// The straight moves from start to goal that cross the fewest walls. Where no wall need be
// crossed, it is a shortest path.
Path easiest_route(const Draft& draft);

// How many cells a search expands if it always goes on from the one nearest the goal.
std::size_t greedy_effort(Draft draft);

}  // namespace mazebench::generation
