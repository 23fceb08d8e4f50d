// What each pixel of a picture shows: the floor, a wall, or a colour that is drawn over them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "harness/files/outer_wall.hpp"
#include "harness/files/pictures/image.hpp"

namespace mazebench::harness {

// `colour` is a hue that is neither the wall's nor the floor's, nor a mark's: a drawn path, say.
enum class Shade : std::uint8_t { floor, wall, colour, mark };

struct Shading {
  Size size;
  std::vector<Shade> shades{};  // in reading order, as `greys` is
  std::vector<std::uint8_t> greys{};
  int dark_level = 0;  // the mean grey of the dark pixels
  int lightest_dark = 127;
  int light_level = 255;
  // At most three greys (wall, floor and ruled lines), so that nothing is blurred.
  bool is_sharp = true;
  bool is_robots_map = false;                         // it has the grey of unknown ground
  std::size_t dark_colours = 0;                       // the dark pixels of `Shade::colour`
  std::array<std::optional<BoundingBox>, 2> marks{};  // the green one and the red one

  bool is_dark(std::size_t pixel) const { return std::cmp_less_equal(greys[pixel], lightest_dark); }
  std::size_t index(Cell pixel) const {
    return (static_cast<std::size_t>(pixel.y) * size.width) + pixel.x;
  }
};

Shading shading_of(const Image& image);

// With light and dark swapped.
Shading negative_of(Shading shading);

}  // namespace mazebench::harness
