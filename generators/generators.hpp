// The generators, the draft that they work on, and the steps that rework what they make.
#pragma once

#include <mazebench/generate.hpp>
#include <mazebench/maze.hpp>

#include <cstddef>
#include <optional>
#include <utility>

#include "generators/lattice.hpp"
#include "generators/random.hpp"

namespace mazebench::generation {

// A problem that can still be changed.
struct Draft {
  Maze maze;
  Cell start{};
  Cell goal{};
  std::optional<Maze> mask{};  // from `fit_mask`; without one, the draft has every junction

  // All wall, with its ends at the first and the last junction.
  static Draft blank(Size size, std::optional<Maze> mask = std::nullopt) {
    Draft draft{.maze = Maze(size, Tile::wall), .mask = std::move(mask)};
    draft.for_each_junction([&](Cell junction) {
      draft.start = draft.start == Cell{} ? junction : draft.start;
      draft.goal = junction;
    });
    return draft;
  }

  // How many junctions there are across and down.
  Size lattice() const { return junctions(maze.size()); }
  // A junction's place in reading order, for arrays of `lattice().cells()` values.
  int number(Cell junction) const { return junction.y / 2 * lattice().width + junction.x / 2; }
  Cell numbered(int n) const { return junction_at(n % lattice().width, n / lattice().width); }

  bool has(Cell junction) const {
    return is_inside(maze.size(), junction) &&
           !(mask && mask->is_free({junction.x / 2, junction.y / 2}));
  }
  // Whether it has the junction, and no passage leads there yet.
  bool is_new(Cell junction) const { return has(junction) && !maze.is_free(junction); }

  // In reading order.
  void for_each_junction(auto visit) const {
    for_each_cell(lattice(), [&](Cell place) {
      if (const Cell junction = junction_at(place.x, place.y); has(junction)) {
        visit(junction);
      }
    });
  }

  Cell random_junction(Random& random) const {
    Cell junction;
    while (!has(junction)) {
      const int column = random.below(lattice().width);
      junction = junction_at(column, random.below(lattice().height));
    }
    return junction;
  }

  // Opens the way from a junction to the next one on the given side, and returns that one.
  Cell carve(Cell junction, Cell side) {
    maze.set(junction, Tile::free);
    maze.set(junction + side, Tile::free);
    maze.set(junction + 2 * side, Tile::free);
    return junction + 2 * side;
  }
};

// Makes a maze of a blank draft, and may move its ends.
using Draw = void(Draft& draft, Random& random);

Draw backtracker, prim, kruskal, wilson, aldous_broder, hunt_and_kill, growing_tree, eller,
    division, binary_tree, sidewinder, scatter, rooms, caves;

// `scatter`, with another share of walls than its default.
void scatter_at(double density, Draft& draft, Random& random);

// Opens the given share of the dead ends into loops.
void braid(Maze& maze, double share, Random& random);

// In a maze of corridors, opens one wall to make a short loop on the solution.
void bypass(Draft& draft, Random& random);

// Adds the braiding, the doors and the terrain that the options ask for.
Problem finish(Draft draft, Random& random, const GeneratorOptions& options);

// The straight moves from start to goal that cross the fewest walls. Where no wall need be
// crossed, it is a shortest path.
Path easiest_route(const Draft& draft);

// How many cells a search expands if it always goes on from the one nearest the goal.
std::size_t greedy_effort(Draft draft);

// Stretches the walls of a picture to a mask with one cell for each junction of a maze of that
// size. Throws std::invalid_argument unless they make one piece of at least two junctions.
Maze fit_mask(const Maze& picture, Size size);

}  // namespace mazebench::generation
