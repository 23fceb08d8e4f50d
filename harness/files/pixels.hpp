// Decodes and encodes pictures. Bad input throws InputError.
#pragma once

#include <mazebench/maze.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazebench::harness {

// All that a maze needs to know of a pixel.
enum class Shade : std::uint8_t { light, dark, green, red };

struct Pixels {
  Size size;
  std::vector<Shade> shades;  // in reading order
  int cell = 1;               // the side of a cell
};

// Whether it is a PNG or a PGM.
bool is_picture(std::string_view content);

// With no `cell` given, a PNG from `write_png` has its own. The limits on size hold before anything
// is allocated.
Pixels read_pixels(std::string_view name, std::string_view content, std::optional<int> cell);

std::string write_png(const Pixels& pixels);

}  // namespace mazebench::harness
