#include "generators/region.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "generators/area.hpp"
#include "generators/catalogue.hpp"
#include "generators/disjoint_sets.hpp"

namespace mazebench::generation {
namespace {

// The pixels that one cell of a mask covers: at least one.
Area pixels_of(Cell cell, Size mask, Size picture) {
  const auto corner = [&](Cell at) {
    return Cell{at.x * picture.width / mask.width, at.y * picture.height / mask.height};
  };
  const Cell first = corner(cell);
  const Cell end = corner(cell + right + down);
  return {first, {std::max(first.x, end.x - 1), std::max(first.y, end.y - 1)}};
}

// A cell is wall if any of its pixels are, and at least the given share of them.
Maze stretched(const Maze& picture, Size size, double share) {
  Maze mask(size);
  for_each_cell(size, [&](Cell cell) {
    const Area area = pixels_of(cell, size, picture.size());
    const Size pixels{area.length(right), area.length(down)};
    double dark = 0;
    for_each_cell(pixels, [&](Cell pixel) { dark += picture.is_free(area.first + pixel) ? 0 : 1; });
    if (dark > 0 && dark >= share * static_cast<double>(pixels.cells())) {
      mask.set(cell, Tile::wall);
    }
  });
  return mask;
}

struct Pieces {
  std::size_t cells = 0;
  std::size_t count = 0;
  Cell last{};  // the first cell, in reading order, of the last piece

  explicit Pieces(const Maze& mask) {
    DisjointSets sets(mask.size().cells());
    const auto number = [&](Cell cell) { return static_cast<std::int32_t>(mask.index(cell)); };
    const auto is_dark = [&](Cell cell) { return mask.contains(cell) && !mask.is_free(cell); };
    for_each_cell(mask.size(), [&](Cell cell) {
      for (const Cell next : {cell + right, cell + down}) {
        if (is_dark(cell) && is_dark(next)) {
          sets.unite(number(cell), number(next));
        }
      }
    });
    std::vector<bool> is_counted(mask.size().cells());
    for_each_cell(mask.size(), [&](Cell cell) {
      cells += is_dark(cell) ? 1 : 0;
      if (is_dark(cell) && !is_counted[sets.find(number(cell))]) {
        is_counted[sets.find(number(cell))] = true;
        ++count;
        last = cell;
      }
    });
  }
};

}  // namespace

// Cells that are half dark follow the outline best, but they may break a thin stroke or cut off a
// tip. Cells with any dark pixel never do, so if those are in pieces, the picture is too.
Maze fit_mask(const Maze& picture, Size size) {
  require_size(size, min_generator_side, "generator");
  Maze mask = stretched(picture, junctions(size), 0.5);
  if (const Pieces pieces(mask); pieces.count == 1 && pieces.cells > 1) {
    return mask;
  }
  mask = stretched(picture, junctions(size), 0);
  const Pieces pieces(mask);
  if (pieces.count > 1) {
    const Cell pixel = pixels_of(pieces.last, mask.size(), picture.size()).middle();
    throw std::invalid_argument(
        "the dark part of the mask is in " + std::to_string(pieces.count) +
        " pieces, and a maze needs one; join or erase the others, such as that near pixel " +
        std::to_string(pixel.x) + "," + std::to_string(pixel.y));
  }
  if (pieces.cells < 2) {
    throw std::invalid_argument(pieces.cells == 0
                                    ? "the mask has no dark part"
                                    : "the dark part of the mask is too small; give a larger size");
  }
  return mask;
}

}  // namespace mazebench::generation
