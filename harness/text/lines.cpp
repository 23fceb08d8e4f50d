#include "harness/text/lines.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace mazebench::harness {
namespace {

bool begins_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, begin);
    parts.push_back(text.substr(begin, end - begin));
    begin = text.find_first_not_of(separators, end);
  }
  return parts;
}

std::vector<std::string_view> last_lines(std::string_view text, std::ptrdiff_t most) {
  std::vector<std::string_view> lines = split(text, "\r\n");
  lines.erase(lines.begin(), lines.end() - std::min(std::ssize(lines), most));
  return lines;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return lower;
}

std::string_view first_character(std::string_view text) {
  const std::string_view longest = text.substr(0, 4);
  return {longest.begin(), std::find_if(longest.begin() + 1, longest.end(), begins_character)};
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t enough = 24;
  std::string start;
  while (start.size() < std::min(text.size(), enough)) {
    start += first_character(text.substr(start.size()));
  }
  return start.size() < text.size() ? start + "..." : start;
}

std::string_view decode_text(std::string_view content, std::string& storage) {
  const bool is_little_endian = content.starts_with("\xff\xfe");
  if (!is_little_endian && !content.starts_with("\xfe\xff")) {
    return content;
  }
  std::u16string units;
  for (std::size_t i = 2; i + 1 < content.size(); i += 2) {
    const auto byte = [&](bool is_second) {
      return static_cast<unsigned char>(content[i + (is_second ? 1 : 0)]);
    };
    units += static_cast<char16_t>((256 * byte(is_little_endian)) + byte(!is_little_endian));
  }
  try {
    storage.clear();
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(storage));
  } catch (const utf8::exception&) {
    return content;  // which no reader takes for text
  }
  return storage;
}

Text::Text(std::string_view name, std::string_view content) : name_(name), content_(content) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (content_.starts_with(byte_order_mark)) {
    content_.remove_prefix(byte_order_mark.size());
  }
  rest_ = content_;
}

std::optional<Line> Text::next_line() {
  while (const std::optional<Line> line = next_whole_line()) {
    if (const std::size_t last = line->text.find_last_not_of(" \t");
        last != std::string_view::npos) {
      return Line{line->text.substr(0, last + 1), line->number};
    }
  }
  return std::nullopt;
}

std::optional<Line> Text::next_whole_line() {
  if (rest_.empty()) {
    return std::nullopt;
  }
  // Searching a piece at a time keeps a file with only one kind of ending linear.
  std::size_t length = 0;
  for (bool is_found = false; !is_found;) {
    const std::string_view piece = rest_.substr(length, 256);
    const std::size_t end = std::min({piece.find('\n'), piece.find('\r'), piece.size()});
    length += end;
    is_found = end < 256;
  }
  const std::string_view line = rest_.substr(0, length);
  rest_.remove_prefix(line.size());
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
  return Line{line, ++lines_read_};
}

std::size_t Text::column_of(std::string_view part) const {
  const std::string_view before = content_.substr(0, part.data() - content_.data());
  return 1 +
         std::ranges::count_if(before.substr(before.find_last_of("\r\n") + 1), begins_character);
}

}  // namespace mazebench::harness
