// Splits the lines of a grid into cells: at its separators, or else a character at a time.
#pragma once

#include <mazebench/maze.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/files/grid/grid_lines.hpp"

namespace mazebench::harness {

// A cell as it is written.
struct Entry {
  std::string_view text;
  std::size_t line = 0;
};

struct Symbol {
  std::string text;
  std::size_t count = 0;
  std::array<Entry, 2> first_two{};
};

using SymbolId = std::uint8_t;
inline constexpr SymbolId blank = 0;  // a space, or an empty cell of a table

// Rows of any lengths.
class Rows {
 public:
  struct Row {
    std::size_t begin = 0;   // its place in `cells`
    std::size_t indent = 0;  // blanks before the first symbol
    std::size_t end = 0;     // one past the last symbol; 0 if there is none
    std::size_t length = 0;  // with the blanks after that
    Entry first{};
    Entry last{};
    Entry after_hole{};  // the first symbol to follow a blank that follows a symbol

    bool is_filled() const { return end > 0; }
    bool has_hole() const { return after_hole.line != 0; }
  };

  explicit Rows(const Text& text) : text_(text) {}

  // Both throw InputError at the limits of size.
  void add(const Entry& entry);
  void end_row(std::size_t line);
  void add_blanks(std::size_t count) { row_.length += count; }

  std::vector<Row> filled() const;

  std::vector<Symbol> symbols{{" "}};  // by id; blanks are not counted
  std::vector<SymbolId> cells;         // each row as far as its `end`
  std::vector<Row> rows;

 private:
  SymbolId id_of(const Entry& entry);

  Text text_;
  Row row_;
  std::size_t height_ = 0;
  std::array<SymbolId, 256> by_byte_{};
  std::map<std::string, SymbolId, std::less<>> by_text_;
};

// Separators, spaces and brackets part the cells; a row with none has a cell for each character.
// Where the grid `is_numbers`, such a row may also be one number, as 3.0 is.
Rows parted_rows(const Text& text, std::span<const GridLine> lines, bool is_numbers);

// Every `stride`th character is a cell, from the one at `first`.
Rows drawn_rows(const Text& text, std::span<const GridLine> lines, std::size_t first = 0,
                std::size_t stride = 1);

}  // namespace mazebench::harness
