// The generators, and the steps that rework what they make.
#pragma once

#include <mazebench/generate.hpp>
#include <mazebench/maze.hpp>

#include <cstddef>

#include "generators/lattice.hpp"
#include "generators/random.hpp"
#include "generators/region.hpp"

namespace mazebench::generation {

// A problem that can still be changed.
struct Draft {
  Maze maze;
  Cell start;
  Cell goal;

  // All wall, with its ends at the region's first and last junctions.
  static Draft of_corridors(Region region) {
    Draft draft{Maze(region.size, Tile::wall), {}, {}};
    region.for_each_junction([&](Cell junction) {
      draft.start = draft.start == Cell{} ? junction : draft.start;
      draft.goal = junction;
    });
    return draft;
  }
};

using MakeDraft = Draft(Region region, Random& random, const GeneratorOptions& options);

MakeDraft backtracker, prim, kruskal, wilson, aldous_broder, hunt_and_kill, growing_tree, eller,
    division, binary_tree, sidewinder, scatter, rooms, caves;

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
