#include "harness/files/pixels.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "harness/files/png_codec.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view spaces = " \t\r\n\v\f";
// A chunk of text, with its keyword.
constexpr std::string_view cell_note{"tEXtmazebench cell\0", 19};

// ROS maps have 205 for what is unknown, which is no place to drive.
constexpr int lightest_wall = 205;

Shade shade_of_grey(int grey) {
  return grey > lightest_wall ? Shade::light : Shade::dark;
}

// What is transparent lies on white.
Shade shade_of(const std::uint8_t* pixel, int channels) {
  const int alpha = channels % 2 == 0 ? pixel[channels - 1] : 255;
  const auto seen = [&](int i) { return 255 - (((255 - pixel[i]) * alpha) / 255); };
  if (channels < 3) {
    return shade_of_grey(seen(0));
  }
  const int red = seen(0);
  const int green = seen(1);
  const int blue = seen(2);
  constexpr int vivid = 64;
  if (green - std::max(red, blue) >= vivid) {
    return Shade::green;
  }
  if (red - std::max(green, blue) >= vivid && green - blue < vivid) {
    return Shade::red;
  }
  return shade_of_grey(((299 * red) + (587 * green) + (114 * blue) + 500) / 1000);
}

Pixels sized(std::string_view name, std::uint64_t width, std::uint64_t height, int cell) {
  constexpr std::uint64_t most_pixels = std::uint64_t{max_side} * max_side;
  if (width == 0 || height == 0 || std::max(width, height) / cell > max_side ||
      width * height > most_pixels) {
    throw InputError(
        "{0}: the picture is {1}x{2}; a maze is 1 to {3} cells a side, and a picture "
        "has at most as many pixels as {3}x{3}",
        name, width, height, max_side);
  }
  return {{static_cast<int>(width), static_cast<int>(height)}, {}, cell};
}

std::uint32_t number_at(std::string_view bytes, std::size_t place, std::size_t length) {
  std::uint32_t number = 0;
  for (const char byte : bytes.substr(place, length)) {
    number = (number << 8U) | static_cast<unsigned char>(byte);
  }
  return number;
}

// Each is its type and then its data. The decoder would not notice damage to them.
std::vector<std::string_view> chunks_of(std::string_view name, std::string_view png) {
  std::vector<std::string_view> chunks;
  for (png.remove_prefix(png_signature.size()); chunks.empty() || chunks.back() != "IEND";) {
    const std::size_t length = number_at(png, 0, 4);
    if (png.size() < 12 || png.size() - 12 < length) {
      throw InputError("{}: the PNG is cut short", name);
    }
    chunks.push_back(png.substr(4, length + 4));
    if (png_checksum(chunks.back()) != number_at(png, length + 8, 4)) {
      throw InputError("{}: the PNG is damaged: a checksum is wrong", name);
    }
    png.remove_prefix(length + 12);
  }
  return chunks;
}

Pixels read_png(std::string_view name, std::string_view content, std::optional<int> cell) {
  const std::vector<std::string_view> chunks = chunks_of(name, content);
  const std::string_view header = chunks.front();
  if (!header.starts_with("IHDR") || header.size() != 17) {
    throw InputError("{}: the PNG is damaged: it does not open with its size", name);
  }
  for (const std::string_view chunk : chunks) {
    if (!cell && chunk.starts_with(cell_note)) {
      cell = std::clamp(to_number<int>(chunk.substr(cell_note.size())).value_or(1), 1, max_side);
    }
  }
  Pixels pixels = sized(name, number_at(header, 4, 4), number_at(header, 8, 4), cell.value_or(1));
  constexpr std::array<std::size_t, 8> samples{1, 1, 3, 1, 2, 1, 4, 1};  // by type of colour
  const std::size_t bits = number_at(header, 12, 1) * samples[number_at(header, 13, 1) % 8];
  constexpr std::size_t best_compression = 1032;
  if (pixels.size.cells() * bits / 8 > best_compression * content.size()) {
    throw InputError("{}: the PNG is damaged: it is too short for {}x{} pixels", name,
                     pixels.size.width, pixels.size.height);
  }
  const Decoded decoded = decode_png(name, content);
  pixels.shades.resize(pixels.size.cells());
  for (std::size_t i = 0; i < pixels.shades.size(); ++i) {
    pixels.shades[i] = shade_of(decoded.samples.get() + (i * decoded.channels), decoded.channels);
  }
  return pixels;
}

// stb_image reads neither plain PGM nor the scale of grey, and misses a file that is cut short.
Pixels read_pgm(std::string_view name, std::string_view content, int cell) {
  std::string_view rest = content.substr(2);
  const auto next_number = [&](std::uint32_t highest) {
    while (!rest.empty() && (rest[0] == '#' || spaces.find(rest[0]) != std::string_view::npos)) {
      rest.remove_prefix(rest[0] == '#' ? std::min(rest.find_first_of("\r\n"), rest.size()) : 1);
    }
    const std::string_view word = rest.substr(0, rest.find_first_of(spaces));
    rest.remove_prefix(word.size());
    const std::optional<std::uint32_t> number = to_number<std::uint32_t>(word);
    if (!number || *number > highest) {
      throw InputError("{}: the PGM is {}", name, word.empty() ? "cut short" : "damaged");
    }
    return *number;
  };
  const std::uint32_t width = next_number(1U << 30U);
  Pixels pixels = sized(name, width, next_number(1U << 30U), cell);
  const std::uint32_t white = std::max(next_number(65535), 1U);
  const bool is_plain = content[1] == '2';
  const std::size_t bytes = white > 255 && !is_plain ? 2 : 1;
  const std::size_t needed = pixels.size.cells() * bytes;
  if (rest.size() <= needed) {
    throw InputError("{}: the PGM is cut short", name);
  }
  rest.remove_prefix(rest.starts_with("\r\n") && rest.size() == needed + 2 ? 2 : 1);
  pixels.shades.resize(pixels.size.cells());
  for (std::size_t i = 0; i < pixels.shades.size(); ++i) {
    const std::uint32_t grey = is_plain ? next_number(white) : number_at(rest, i * bytes, bytes);
    pixels.shades[i] = shade_of_grey(static_cast<int>(((grey * 255) + (white / 2)) / white));
  }
  return pixels;
}

std::string bytes_of(std::size_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
          static_cast<char>(number >> 8U), static_cast<char>(number)};
}

}  // namespace

bool is_picture(std::string_view content) {
  const bool is_pgm =
      (content.starts_with("P2") || content.starts_with("P5")) &&
      content.find_first_of(spaces) == 2 &&
      content.find_first_of("#0123456789", 2) == content.find_first_not_of(spaces, 2);
  return is_pgm || content.starts_with(png_signature);
}

Pixels read_pixels(std::string_view name, std::string_view content, std::optional<int> cell) {
  return content.starts_with(png_signature) ? read_png(name, content, cell)
                                            : read_pgm(name, content, cell.value_or(1));
}

std::string write_png(const Pixels& pixels) {
  constexpr std::array<std::array<std::uint8_t, 3>, 4> colours{
      {{255, 255, 255}, {0, 0, 0}, {0, 170, 0}, {220, 0, 0}}};
  std::vector<std::uint8_t> samples;
  samples.reserve(3 * pixels.shades.size());
  for (const Shade shade : pixels.shades) {
    const std::array<std::uint8_t, 3>& colour = colours[static_cast<std::size_t>(shade)];
    samples.insert(samples.end(), colour.begin(), colour.end());
  }
  const std::string note = fmt::format("{}{}", cell_note, pixels.cell);
  constexpr std::size_t after_header = 33;
  return encode_png(pixels.size, samples)
      .insert(after_header, bytes_of(note.size() - 4) + note + bytes_of(png_checksum(note)));
}

}  // namespace mazebench::harness
