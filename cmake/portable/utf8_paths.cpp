// In GCC 12 for Windows, std::filesystem::path writes UTF-8, but reads text through mbrtowc, which
// knows no UTF-8 there. The linker puts this in its place.
#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>

#include "harness/system/windows/win32.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker's name
extern "C" std::size_t __wrap_mbrtowc(wchar_t* letter, const char* bytes, std::size_t size,
                                      std::mbstate_t* second_half) {
  if (*second_half != 0) {
    *letter = static_cast<wchar_t>(*second_half);
    *second_half = 0;
    return 1;
  }
  const auto length =
      std::clamp<std::size_t>(std::countl_one(static_cast<unsigned char>(*bytes)), 1, size);
  std::array<wchar_t, 2> halves{};
  if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, static_cast<int>(length),
                          halves.data(), 2) == 0) {
    return static_cast<std::size_t>(-1);
  }
  // A letter that takes two halves leaves its last byte for the second.
  *letter = halves[0];
  *second_half = halves[1];
  return halves[1] == 0 ? length : length - 1;
}
