#include "harness/files/png_codec.hpp"

#include <new>

#include "harness/text/error.hpp"

#if __has_include(<stb_image.h>)

// Static, so that a program with an stb of its own can link with this library.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>
#include <stb_image_write.h>

namespace mazebench::harness {

Decoded decode_png(std::string_view name, std::string_view content) {
  Size size;
  int channels = 0;
  stbi_uc* const samples = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(content.data()),
                                                 static_cast<int>(content.size()), &size.width,
                                                 &size.height, &channels, 0);
  if (samples == nullptr) {
    const char* const reason = stbi_failure_reason();
    if (reason != nullptr && std::string_view(reason) == "Out of memory") {
      throw std::bad_alloc();
    }
    throw InputError("{}: the PNG is damaged, or of a kind that cannot be read", name);
  }
  return {std::shared_ptr<stbi_uc>(samples, stbi_image_free), channels};
}

std::string encode_png(Size size, std::span<const std::uint8_t> rgb) {
  int length = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> png(
      stbi_write_png_to_mem(rgb.data(), 0, size.width, size.height, 3, &length), stbi_image_free);
  if (!png) {
    throw std::bad_alloc();
  }
  return {png.get(), png.get() + length};
}

std::uint32_t png_checksum(std::string_view bytes) {
  return stbiw__crc32(reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data())),
                      static_cast<int>(bytes.size()));
}

}  // namespace mazebench::harness

#else

namespace mazebench::harness {

namespace {

[[noreturn]] void refuse() {
  throw InputError("this mazebench was built without stb_image, so it cannot read or write PNG");
}

}  // namespace

Decoded decode_png(std::string_view /*name*/, std::string_view /*content*/) {
  refuse();
}

std::string encode_png(Size /*size*/, std::span<const std::uint8_t> /*rgb*/) {
  refuse();
}

std::uint32_t png_checksum(std::string_view /*bytes*/) {
  refuse();
}

}  // namespace mazebench::harness

#endif
