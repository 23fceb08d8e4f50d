// Finds the regular lattice on which the edges of a picture's walls lie.
//
// Along each axis, walls begin at a + k·pitch and end at b + k·pitch. These lines cut the picture
// into wide and narrow strips by turns. The narrow ones are thin walls, or ruled lines, or, between
// equal blocks, next to nothing.
#pragma once

#include <functional>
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

struct Strips {
  std::vector<Strip> columns{};
  std::vector<Strip> rows{};
  double wide = 0;  // in pixels
  double narrow = 0;
  bool is_cut = false;  // the picture's border does not lie on the lattice

  bool has_lines() const { return narrow < 0.4 * wide; }
};

// Offers each lattice that fits too well for chance, the coarsest first, until `accept` returns
// true. Throws InputError if the cells are not square.
void find_strips(std::string_view name, const Shading& shading,
                 const std::function<bool(const Strips&)>& accept);

}  // namespace mazebench::harness
