#include "harness/files/text.hpp"

#include <algorithm>

namespace mazebench::harness {

Text::Text(std::string_view name, std::string_view content) : name_(name), rest_(content) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (rest_.starts_with(byte_order_mark)) {
    rest_.remove_prefix(byte_order_mark.size());
  }
}

std::optional<Line> Text::next_line() {
  while (!rest_.empty()) {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++lines_read_;
    if (const std::size_t last = line.find_last_not_of(" \t\r"); last != std::string_view::npos) {
      return Line{line.substr(0, last + 1), lines_read_};
    }
  }
  return std::nullopt;
}

}  // namespace mazebench::harness
