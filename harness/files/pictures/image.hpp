// Decodes and encodes the files of pictures. Bad input throws InputError.
#pragma once

#include <mazebench/maze.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace mazebench::harness {

struct Image {
  Size size;
  int channels = 1;  // grey or RGB, with or without alpha
  std::shared_ptr<const std::uint8_t> samples{};
  std::optional<int> recorded_cell{};  // the side of a cell, in a file that mazebench wrote

  int alpha(std::size_t pixel) const {
    return channels % 2 == 0 ? samples.get()[((pixel + 1) * channels) - 1] : 255;
  }

  // As it looks on white paper.
  std::array<int, 3> rgb(std::size_t pixel) const {
    const std::uint8_t* const own = samples.get() + (pixel * channels);
    std::array<int, 3> seen{own[0], own[channels < 3 ? 0 : 1], own[channels < 3 ? 0 : 2]};
    if (const int opacity = alpha(pixel); opacity < 255) {
      for (int& part : seen) {
        part = 255 - (((255 - part) * opacity) / 255);
      }
    }
    return seen;
  }
};

// Whether it opens as a PNG, JPEG, GIF, BMP or PNM file does.
bool is_picture(std::string_view content);

// Checks the size, in cells of that many pixels, against the limits before it decodes anything.
// The content must outlive the image.
Image decode_image(std::string_view name, std::string_view content, int cell = 1);

std::string encode_png(Size size, std::span<const std::uint8_t> rgb,
                       std::optional<int> recorded_cell = {});

// A PGM in which each pixel is a cell, and which records that.
std::string encode_pgm(Size size, std::string_view greys);

std::uint32_t png_checksum(std::string_view bytes);

}  // namespace mazebench::harness
