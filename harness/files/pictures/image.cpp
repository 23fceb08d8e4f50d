#include "harness/files/pictures/image.hpp"

#include <algorithm>
#include <boost/crc.hpp>
#include <new>
#include <vector>

#include "harness/text/numbers.hpp"

// Static, so that a program with an stb of its own can link with this library.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_GIF
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_FAILURE_USERMSG
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>
#include <stb_image_write.h>

namespace mazebench::harness {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view pnm_spaces = " \t\r\n\v\f";
// How a file records the side of its cells: a chunk of text with its keyword, or a comment.
constexpr std::string_view png_cell_note{"tEXtmazebench cell\0", 19};
constexpr std::string_view pgm_opening = "P5\n# mazebench cell 1\n";

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t number = 0;
  for (const char byte : bytes) {
    number = (number << 8U) | static_cast<unsigned char>(byte);
  }
  return number;
}

std::string four_bytes(std::size_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
          static_cast<char>(number >> 8U), static_cast<char>(number)};
}

// Empty for what is no picture. Text may open with the letters of a GIF or a BMP, but has no zero
// byte.
std::string_view picture_kind(std::string_view content) {
  const bool is_binary = content.substr(0, 64).find('\0') != std::string_view::npos;
  for (const auto& [opening, kind] : {std::pair{png_signature, "PNG"},
                                      {"\xff\xd8\xff", "JPEG"},
                                      {"GIF8", "GIF"},
                                      {"BM", "BMP"}}) {
    if (content.starts_with(opening) && (is_binary || (opening[0] & 0x80) != 0)) {
      return kind;
    }
  }
  const bool is_pnm =
      content.size() > 3 && content[0] == 'P' && content[1] >= '1' && content[1] <= '6' &&
      content.find_first_of(pnm_spaces) == 2 &&
      content.find_first_of("#0123456789", 2) == content.find_first_not_of(pnm_spaces, 2);
  return is_pnm ? std::array{"PPM", "PBM", "PGM"}.at((content[1] - '0') % 3) : "";
}

class ImageDecoder {
 public:
  ImageDecoder(std::string_view name, std::string_view content, int cell)
      : name_(name), content_(content), kind_(picture_kind(content)), cell_(cell) {}

  Image decode() && {
    if (kind_.empty()) {
      throw InputError("{}: this is not a PNG, JPEG, GIF, BMP or PNM picture", name_);
    }
    if (content_[0] == 'P') {
      decode_pnm();
    } else {
      decode_with_stb();
    }
    return std::move(image_);
  }

 private:
  [[noreturn]] void fail(std::string_view fault) const {
    throw InputError("{}: the {} is {}", name_, kind_, fault);
  }

  void set_size(std::uint64_t width, std::uint64_t height) {
    constexpr std::uint64_t most_pixels = std::uint64_t{max_side} * max_side;
    if (width == 0 || height == 0 || std::max(width, height) / cell_ > max_side ||
        width * height > most_pixels) {
      throw InputError(
          "{0}: the picture is {1}x{2}; a maze is 1 to {3} cells a side, and a picture has at "
          "most as many pixels as {3}x{3}",
          name_, width, height, max_side);
    }
    // No format packs more pixels into a byte than a PNG of one bit a pixel does.
    constexpr std::uint64_t best_compression = std::uint64_t{8} * 1032;
    if (width * height > best_compression * content_.size()) {
      fail(fmt::format("cut short: it cannot hold {}x{} pixels", width, height));
    }
    image_.size = {static_cast<int>(width), static_cast<int>(height)};
  }

  // stb_image verifies no checksums.
  void read_png_chunks() {
    std::string_view rest = content_.substr(png_signature.size());
    for (std::string_view chunk; chunk != "IEND"; rest.remove_prefix(chunk.size() + 8)) {
      const std::size_t length = big_endian(rest.substr(0, 4));
      if (rest.size() < 12 || rest.size() - 12 < length) {
        fail("cut short");
      }
      chunk = rest.substr(4, length + 4);
      if (png_checksum(chunk) != big_endian(rest.substr(length + 8, 4))) {
        fail("damaged: a checksum is wrong");
      }
      if (chunk.starts_with("IHDR") && length == 13) {
        set_size(big_endian(chunk.substr(4, 4)), big_endian(chunk.substr(8, 4)));
      } else if (chunk.starts_with(png_cell_note)) {
        image_.recorded_cell = to_number<int>(chunk.substr(png_cell_note.size()));
      }
    }
  }

  // stb_image would fill in the missing part of a file with black.
  bool is_cut_short() const {
    if (kind_ == "JPEG") {
      return content_.find("\xff\xd9", content_.rfind("\xff\xda")) == std::string_view::npos;
    }
    if (kind_ == "GIF") {
      return !content_.ends_with(std::string_view("\0;", 2));
    }
    const std::string_view length = content_.substr(2, 4);  // of a BMP, with the low byte first
    return content_.size() < big_endian(std::string(length.rbegin(), length.rend()));
  }

  void decode_with_stb() {
    constexpr std::string_view unreadable =
        "damaged, or of a kind that is not read; save it as PNG";
    const auto* const bytes = reinterpret_cast<const stbi_uc*>(content_.data());
    const int length = static_cast<int>(content_.size());
    if (kind_ == "PNG") {
      read_png_chunks();
    } else if (is_cut_short()) {
      fail("cut short");
    }
    Size size;
    if (stbi_info_from_memory(bytes, length, &size.width, &size.height, nullptr) == 0) {
      fail(unreadable);
    }
    // A BMP that is stored from the top down has a negative height.
    set_size(std::abs(std::int64_t{size.width}), std::abs(std::int64_t{size.height}));
    stbi_uc* const samples =
        stbi_load_from_memory(bytes, length, &size.width, &size.height, &image_.channels, 0);
    if (samples == nullptr && std::string_view(stbi_failure_reason()) == "Out of memory") {
      throw std::bad_alloc();
    }
    image_.samples = std::shared_ptr<stbi_uc>(samples, stbi_image_free);
    if (samples == nullptr || size != image_.size) {
      fail(unreadable);
    }
  }

  // The next number of a PNM's header, or of its plain samples.
  std::uint32_t take_number(std::uint32_t highest, std::size_t most_digits = 16) {
    while (!rest_.empty() && (rest_[0] == '#' || pnm_spaces.find(rest_[0]) != std::string::npos)) {
      rest_.remove_prefix(rest_[0] == '#' ? std::min(rest_.find_first_of("\r\n"), rest_.size())
                                          : 1);
    }
    std::string_view word = rest_.substr(0, most_digits);
    word = word.substr(0, word.find_first_of(pnm_spaces));
    rest_.remove_prefix(word.size());
    const std::optional<std::uint32_t> number = to_number<std::uint32_t>(word);
    if (!number || *number > highest) {
      fail(word.empty() ? "cut short" : "damaged");
    }
    return *number;
  }

  // stb_image reads neither PBM, nor the plain kinds, nor the value that stands for white.
  void decode_pnm() {
    rest_ = content_.substr(2);
    const std::uint32_t width = take_number(1U << 30U);
    set_size(width, take_number(1U << 30U));
    const bool is_bits = kind_ == "PBM";
    const bool is_plain = content_[1] <= '3';
    const std::uint32_t white = is_bits ? 1 : std::max(take_number(65535), 1U);
    image_.channels = kind_ == "PPM" ? 3 : 1;
    image_.recorded_cell = content_.starts_with(pgm_opening) ? std::optional(1) : std::nullopt;
    const std::size_t count = image_.size.cells() * image_.channels;
    const std::size_t bytes = white > 255 && !is_plain ? 2 : 1;
    const std::size_t packed_row = (width + 7) / 8;
    const std::size_t needed =
        is_bits && !is_plain ? packed_row * image_.size.height : count * bytes;
    if (rest_.size() <= needed) {
      fail("cut short");
    }
    rest_.remove_prefix(rest_.starts_with("\r\n") && rest_.size() == needed + 2 ? 2 : 1);
    if (!is_plain && white == 255) {
      image_.samples = {std::shared_ptr<void>(),
                        reinterpret_cast<const std::uint8_t*>(rest_.data())};
      return;
    }
    const auto sample = [&](std::size_t i) -> std::uint32_t {
      if (is_plain) {
        return is_bits ? 1 - take_number(1, 1) : take_number(white);
      }
      if (is_bits) {
        const std::uint32_t byte =
            big_endian(rest_.substr(i / width * packed_row + i % width / 8, 1));
        return (~byte >> (7 - (i % width % 8))) & 1U;
      }
      return std::min(big_endian(rest_.substr(i * bytes, bytes)), white);
    };
    const auto samples = std::make_shared<std::vector<std::uint8_t>>(count);
    for (std::size_t i = 0; i < count; ++i) {
      (*samples)[i] = static_cast<std::uint8_t>(((sample(i) * 255) + (white / 2)) / white);
    }
    image_.samples = {samples, samples->data()};
  }

  std::string_view name_;
  std::string_view content_;
  std::string_view kind_;
  int cell_;
  std::string_view rest_;
  Image image_;
};

}  // namespace

bool is_picture(std::string_view content) {
  return !picture_kind(content).empty();
}

Image decode_image(std::string_view name, std::string_view content, int cell) {
  return ImageDecoder(name, content, cell).decode();
}

std::string encode_png(Size size, std::span<const std::uint8_t> rgb,
                       std::optional<int> recorded_cell) {
  std::string png;
  const auto keep = [](void* into, void* bytes, int length) {
    static_cast<std::string*>(into)->append(static_cast<const char*>(bytes), length);
  };
  if (stbi_write_png_to_func(keep, &png, size.width, size.height, 3, rgb.data(), 0) == 0) {
    throw std::bad_alloc();
  }
  if (recorded_cell) {
    constexpr std::size_t after_header = 33;
    const std::string note = fmt::format("{}{}", png_cell_note, *recorded_cell);
    png.insert(after_header, four_bytes(note.size() - 4) + note + four_bytes(png_checksum(note)));
  }
  return png;
}

std::string encode_pgm(Size size, std::string_view greys) {
  return fmt::format("{}{} {}\n255\n{}", pgm_opening, size.width, size.height, greys);
}

std::uint32_t png_checksum(std::string_view bytes) {
  boost::crc_32_type sum;
  sum.process_bytes(bytes.data(), bytes.size());
  return sum.checksum();
}

}  // namespace mazebench::harness
