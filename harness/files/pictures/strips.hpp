// Finds the regular lattice on which the edges of a picture's walls lie.
//
// Along each axis, walls begin at a + k·pitch and end at b + k·pitch. These lines cut the picture
// into wide and narrow strips by turns. The narrow ones are thin walls, or ruled lines, or, between
// equal blocks, next to nothing.
#pragma once

#include <string_view>
#include <vector>

#include "harness/files/pictures/shading.hpp"

namespace mazebench::harness {

// Some columns of pixels, or some rows.
struct Strip {
  int begin = 0;
  int end = 0;
  bool is_wide = true;

  int width() const { return end - begin; }
};

// A cell is where a column and a row cross.
struct Strips {
  std::vector<Strip> columns{};
  std::vector<Strip> rows{};
  double wide = 0;  // in pixels
  double narrow = 0;
  bool is_cut = false;  // the picture's border does not lie on the lattice

  Size size() const { return {static_cast<int>(columns.size()), static_cast<int>(rows.size())}; }
  BoundingBox pixels(Cell cell) const {
    return {{columns[cell.x].begin, rows[cell.y].begin},
            {columns[cell.x].end - 1, rows[cell.y].end - 1}};
  }
  bool has_lines() const { return narrow < 0.4 * wide; }
  bool is_wide(Cell cell) const { return columns[cell.x].is_wide && rows[cell.y].is_wide; }
  bool is_post(Cell cell) const {
    return has_lines() && !columns[cell.x].is_wide && !rows[cell.y].is_wide;
  }
};

// Each lattice that fits too well for chance, the coarsest first. Throws InputError if the cells
// are not square.
std::vector<Strips> lattices_of(std::string_view name, const Shading& shading);

}  // namespace mazebench::harness
