#include "harness/text/quoting.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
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
  for (std::size_t bad = 0; (bad = utf8::find_invalid(text)) < text.size();
       text.remove_prefix(bad + 1)) {
    valid += fmt::format("{}\\x{:02x}", text.substr(0, bad), static_cast<unsigned char>(text[bad]));
  }
  return valid.append(text);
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
