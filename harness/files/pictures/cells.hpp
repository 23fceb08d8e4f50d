// Cuts a picture into the cells of a maze.
#pragma once

#include <mazebench/maze.hpp>

#include <array>
#include <optional>
#include <string_view>

#include "harness/files/pictures/shading.hpp"

namespace mazebench::harness {

struct PictureCells {
  Maze maze;
  std::array<std::optional<Cell>, 2> marks{};  // the green one and the red one
  double side = 1;                             // in pixels, with one thin wall if there are such
  bool has_thin_walls = false;
};

// Square blocks from the top left corner. `name` is for messages.
PictureCells blocks_of(std::string_view name, const Shading& shading, int side);

// The cells of the lattice that the edges lie on, without any margin; or else the pixels.
PictureCells cells_of(std::string_view name, const Shading& shading);

}  // namespace mazebench::harness
