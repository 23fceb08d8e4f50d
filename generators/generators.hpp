// The generators, and the steps that rework what they make. Each is in the file of its name.
#pragma once

#include <mazebench/generate.hpp>
#include <mazebench/maze.hpp>
#include <mazebench/solver.hpp>

#include <memory>
#include <string_view>
#include <utility>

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

  // A built-in solver's answer with 4 moves.
  Answer solve(std::string_view solver) const {
    return builtin_solvers().at(solver).instantiate()(maze, Rules{})(start, goal, nullptr);
  }

  Problem finish() && { return {std::make_shared<const Maze>(std::move(maze)), start, goal}; }
};

Draft backtracker(Size size, Random& random, const GeneratorOptions& options);
Draft kruskal(Size size, Random& random, const GeneratorOptions& options);
Draft scatter(Size size, Random& random, const GeneratorOptions& options);

// Opens the given share of the dead ends into loops.
void braid(Maze& maze, double share, Random& random);

// In a maze of corridors, opens one wall to make a short loop on the solution.
void bypass(Draft& draft, Random& random);

// Opens the fewest walls that join the start to the goal by straight moves.
void join_ends(Draft& draft);

}  // namespace mazebench::generation
