#include "harness/text/quoting.hpp"

#include <fmt/format.h>
#include <utf8.h>

namespace mazebench::harness {

std::string shell_word(std::string_view text) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./,+:@";
  if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) {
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

std::string csv_text(std::string_view text) {
  // A spreadsheet would run these as formulas; an apostrophe makes them text.
  const std::size_t first = text.find_first_not_of(' ');
  std::string cell =
      first != std::string_view::npos && text.find_first_of("=+-@\t\r") == first ? "'" : "";
  for (const char letter : text) {
    cell.append(letter == '"' ? 2 : 1, letter);
  }
  return cell.find_first_of(",;\"\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char32_t code : utf8::utf8to32(utf8::replace_invalid(text))) {
    if (std::u32string_view(U"<>&\"'\t\n\r").find(code) != std::u32string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(code));
    } else {
      utf8::append(code < 0x20 || code == 0xfffe || code == 0xffff ? U'\ufffd' : code, escaped);
    }
  }
  return escaped;
}

}  // namespace mazebench::harness
