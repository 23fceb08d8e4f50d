#include "harness/text/quoting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>

namespace mazebench::harness {

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char letter) {
    return (letter < 128 && std::isalnum(letter) != 0) ||
           std::string_view("-_./,+:@").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) {
    return std::string(text);
  }
  std::string quoted = "'";
  for (const char letter : text) {
    quoted += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  }
  return quoted + "'";
}

std::string path_word(std::string_view path) {
  return shell_word(fmt::format("{}{}", path.starts_with('-') && path != "-" ? "./" : "", path));
}

std::string as_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t length = std::max(std::countl_one(lead), 1);
    char32_t code = lead & (0x7fU >> (length == 1 ? 0 : length));
    std::size_t read = 1;
    for (; read < std::min(length, text.size()) && (text[read] & 0xc0) == 0x80; ++read) {
      code = (code << 6U) | (text[read] & 0x3fU);
    }
    constexpr std::array<char32_t, 5> lowest{0, 0, 0x80, 0x800, 0x10000};
    const bool is_good =
        lead < 0x80 || (length > 1 && length < 5 && read == length && code >= lowest[length] &&
                        code <= 0x10ffff && (code < 0xd800 || code > 0xdfff));
    valid += is_good ? std::string(text.substr(0, length)) : fmt::format("\\x{:02x}", lead);
    text.remove_prefix(is_good ? length : 1);
  }
  return valid;
}

std::string one_line(std::string_view text) {
  std::string line;
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    line += code < 0x20 || code == 0x7f ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
  }
  return line;
}

}  // namespace mazebench::harness
