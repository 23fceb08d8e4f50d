#include "harness/words.hpp"

#include <cctype>

namespace mazebench::harness {

Cell parse_cell(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ", ");
  if (parts.size() != 2) {
    throw InputError("'{}' is not a cell; write X,Y, as in 3,4", text);
  }
  return {parse_number(parts[0], 0, max_side - 1), parse_number(parts[1], 0, max_side - 1)};
}

Size parse_size(std::string_view text) {
  constexpr std::string_view times = "×";  // as the viewer and the docs print a size
  const std::size_t by = std::min(text.find_first_of("xX"), text.find(times));
  const std::size_t sign = by == text.find(times) ? times.size() : 1;
  const std::optional<int> width = to_number<int>(text.substr(0, by));
  const std::optional<int> height =
      by == std::string_view::npos ? width : to_number<int>(text.substr(by + sign));
  if (!width || !height || std::min(*width, *height) < 1 || std::max(*width, *height) > max_side) {
    throw InputError("'{}' is not a size; write 64 or 64x48, with at most {} cells a side", text,
                     max_side);
  }
  return {*width, *height};
}

std::string to_text(Cell cell) {
  return fmt::format("{},{}", cell.x, cell.y);
}

std::string to_text(Size size) {
  return size.width == size.height ? fmt::to_string(size.width)
                                   : fmt::format("{}x{}", size.width, size.height);
}

std::string to_text(Cost cost) {
  return cost.root2 == 0 ? fmt::to_string(cost.whole) : fmt::format("{:.6f}", cost.value());
}

std::string to_text(Rules rules) {
  return rules.moves == Moves::four
             ? fmt::format("4 moves, {} cost", word(rules.cost))
             : fmt::format("8 moves, {} corners, {} cost", word(rules.corners), word(rules.cost));
}

std::string to_flags(Rules rules) {
  return fmt::format("--moves {} --corners {} --cost {}", word(rules.moves), word(rules.corners),
                     word(rules.cost));
}

std::string duration_text(double nanoseconds) {
  constexpr std::array units{"ns", "µs", "ms", "s"};
  std::size_t unit = 0;
  double amount = nanoseconds;
  for (; amount >= 999.5 && unit + 1 < units.size(); ++unit) {
    amount /= 1000;
  }
  const int decimals = (amount < 99.95 ? 1 : 0) + (amount < 9.995 ? 1 : 0);
  return fmt::format("{:.{}f} {}", amount, decimals, units[unit]);
}

std::string grouped(std::uint64_t number) {
  return fmt::to_string(fmt::group_digits(number));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, begin);
    parts.push_back(text.substr(begin, end - begin));
    begin = text.find_first_not_of(separators, end);
  }
  return parts;
}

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

std::string one_line(std::string_view text) {
  std::string line;
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    line += code < 0x20 || code == 0x7f ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
  }
  return line;
}

}  // namespace mazebench::harness
