// The part of a maze that a generator fills, when it is given a picture of a shape.
#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include "generators/catalogue.hpp"
#include "generators/generators.hpp"
#include "generators/lattice.hpp"

namespace mazebench::generation {
namespace {

// A cell covers at least one pixel. It is wall if any of them are, and at least the given share.
Maze stretched(const Maze& picture, Size size, double share) {
  const auto corner = [&](Cell at) {
    return Cell{at.x * picture.width() / size.width, at.y * picture.height() / size.height};
  };
  Maze mask(size);
  for_each_cell(size, [&](Cell cell) {
    const Cell first = corner(cell);
    const Cell span = corner(cell + right + down) - first;
    const Size pixels{std::max(span.x, 1), std::max(span.y, 1)};
    double dark = 0;
    for_each_cell(pixels, [&](Cell pixel) { dark += picture.is_free(first + pixel) ? 0 : 1; });
    if (dark > 0 && dark >= share * static_cast<double>(pixels.cells())) {
      mask.set(cell, Tile::wall);
    }
  });
  return mask;
}

// The connected pieces of a picture's walls.
struct Pieces {
  std::size_t count = 0;
  std::vector<Cell> last{};
};

// Leaves out those of fewer than `smallest` cells.
Pieces pieces_of(Maze picture, double smallest) {
  Pieces pieces;
  std::vector<Cell> piece;
  const auto take = [&](Cell cell) {
    if (picture.contains(cell) && !picture.is_free(cell)) {
      picture.set(cell, Tile::free);
      piece.push_back(cell);
    }
  };
  for_each_cell(picture.size(), [&](Cell first) {
    piece.clear();
    take(first);
    for (std::size_t done = 0; done < piece.size();) {
      const Cell here = piece[done++];
      for (const Cell side : sides) {
        take(here + side);
      }
    }
    if (static_cast<double>(piece.size()) >= smallest) {
      ++pieces.count;
      pieces.last.swap(piece);
    }
  });
  return pieces;
}

}  // namespace

Maze fit_mask(const Maze& picture, Size size) {
  require_size(size, min_generator_side, "generator");
  const double pixels_in_cell =
      static_cast<double>(picture.size().cells()) / static_cast<double>(junctions(size).cells());
  const Pieces pieces = pieces_of(picture, pixels_in_cell / 2);  // a smaller one is a speck
  if (pieces.count > 1) {
    throw std::invalid_argument("the dark part of the mask is in " + std::to_string(pieces.count) +
                                " pieces, and a maze needs one; join them, or erase all but one. "
                                "The last begins at pixel " +
                                std::to_string(pieces.last[0].x) + "," +
                                std::to_string(pieces.last[0].y));
  }
  Maze shape(picture.size());
  for (const Cell pixel : pieces.last) {
    shape.set(pixel, Tile::wall);
  }
  // Cells that are half dark follow the outline best, but they may break a thin stroke or cut off a
  // tip. Cells with any dark pixel never do.
  for (const double share : {0.5, 0.0}) {
    Maze mask = stretched(shape, junctions(size), share);
    if (const Pieces cells = pieces_of(mask, 1); cells.count == 1 && cells.last.size() > 1) {
      return mask;
    }
  }
  throw std::invalid_argument(
      "the mask has no dark part that is large enough for a maze of this size");
}

}  // namespace mazebench::generation
