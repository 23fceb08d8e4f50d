// The part of a maze that a generator fills: all of it, or the junctions within a mask.
#pragma once

#include <mazebench/maze.hpp>

#include "generators/lattice.hpp"
#include "generators/random.hpp"

namespace mazebench::generation {

// Stretches the walls of a picture to a mask with one cell for each junction of a maze of that
// size. Throws std::invalid_argument unless they make one piece of at least two junctions.
Maze fit_mask(const Maze& picture, Size size);

struct Region {
  Size size;
  const Maze* mask = nullptr;  // from `fit_mask`

  bool has(Cell junction) const {
    return is_inside(size, junction) &&
           (mask == nullptr || !mask->is_free({junction.x / 2, junction.y / 2}));
  }

  // In reading order.
  void for_each_junction(auto visit) const {
    for_each_cell(junctions(size), [&](Cell place) {
      if (const Cell junction = junction_at(place.x, place.y); has(junction)) {
        visit(junction);
      }
    });
  }

  Cell random_junction(Random& random) const {
    Cell junction;
    while (!has(junction)) {
      junction = first_junction + 2 * Cell{random.below(junctions(size).width),
                                           random.below(junctions(size).height)};
    }
    return junction;
  }

  // Picks a side on which the next junction is still wall, or returns null if there is none.
  const Cell* random_new_side(const Maze& maze, Cell junction, Random& random) const {
    return random_side(random, [&](Cell side) {
      return has(junction + 2 * side) && !maze.is_free(junction + 2 * side);
    });
  }
};

}  // namespace mazebench::generation
