// stb_image and stb_image_write, which are compiled only here. In a build without them, each
// function throws InputError.
#pragma once

#include <mazebench/maze.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace mazebench::harness {

struct Decoded {
  std::shared_ptr<const std::uint8_t> samples;
  int channels = 0;  // grey or RGB, with or without alpha
};

// It trusts the size that the file gives. `name` is for messages.
Decoded decode_png(std::string_view name, std::string_view content);

std::string encode_png(Size size, std::span<const std::uint8_t> rgb);

std::uint32_t png_checksum(std::string_view bytes);

}  // namespace mazebench::harness
