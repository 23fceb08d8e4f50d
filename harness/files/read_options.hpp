// What the user says about a maze file.
#pragma once

#include <mazebench/maze.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mazebench::harness {

// A place, or the symbol that marks one in a grid.
using End = std::variant<Cell, std::string>;

struct ReadOptions {
  std::optional<End> start{};  // these ends take the place of the file's own
  std::optional<End> goal{};
  std::vector<std::string> walls{};  // symbols of a grid; all others are then free
  bool terrain = false;              // the digits of a grid are weights
  std::optional<int> cell{};         // the side of a picture's cells, in pixels

  friend bool operator==(const ReadOptions&, const ReadOptions&) = default;
};

// Null unless the end is given in that way.
inline const Cell* place_in(const std::optional<End>& end) {
  return end ? std::get_if<Cell>(&*end) : nullptr;
}
inline const std::string* symbol_in(const std::optional<End>& end) {
  return end ? std::get_if<std::string>(&*end) : nullptr;
}
inline std::optional<Cell> place_or(const std::optional<End>& end, std::optional<Cell> otherwise) {
  return place_in(end) != nullptr ? *place_in(end) : otherwise;
}

End parse_end(std::string_view text);                           // "3,4" or "S"
std::vector<std::string> parse_symbols(std::string_view text);  // "#,X"; a space is "space"

// The flags that give these options, for a shell, each with a space before it.
std::string to_flags(const ReadOptions& options);

}  // namespace mazebench::harness
