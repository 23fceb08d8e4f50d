// What the table of families and the table of generators have in common.
#pragma once

#include <mazebench/generate.hpp>

#include <stdexcept>
#include <string>

#include "algorithms/look_up.hpp"
#include "generators/generators.hpp"

namespace mazebench::generation {

enum class Masks : bool { no, yes };

struct Recipe : Described {
  Draw* draw;
  Masks masks = Masks::no;
};

inline void require_size(Size size, int min_side, const std::string& kind,
                         const GeneratorOptions& options = {}) {
  const std::string given = std::to_string(size.width) + "x" + std::to_string(size.height);
  if (size.width < min_side || size.height < min_side || size.width > max_side ||
      size.height > max_side) {
    throw std::invalid_argument("a " + kind + " takes " + std::to_string(min_side) + " to " +
                                std::to_string(max_side) + " cells a side, not " + given);
  }
  if (options.terrain && size.cells() > max_terrain_cells) {
    throw std::invalid_argument("a maze with terrain has at most 4096x4096 cells, not " + given);
  }
}

}  // namespace mazebench::generation
