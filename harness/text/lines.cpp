#include "harness/text/lines.hpp"

#include <algorithm>

namespace mazebench::harness {
namespace {

bool ends_line(char letter) {
  return letter == '\n' || letter == '\r';
}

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
  const std::string_view line(rest_.begin(), std::ranges::find_if(rest_, ends_line));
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
