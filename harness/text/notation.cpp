#include "harness/text/notation.hpp"

#include <algorithm>
#include <vector>

#include "harness/text/lines.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {

std::optional<Cell> to_cell(std::string_view x, std::string_view y) {
  const std::optional<int> column = to_number<int>(x);
  const std::optional<int> row = to_number<int>(y);
  return column && row ? std::optional(Cell{*column, *row}) : std::nullopt;
}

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
  return rules.moves == Moves::four ? fmt::format("--moves 4 --cost {}", word(rules.cost))
                                    : fmt::format("--moves 8 --corners {} --cost {}",
                                                  word(rules.corners), word(rules.cost));
}

}  // namespace mazebench::harness
