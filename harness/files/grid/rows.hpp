// Splits lines into cells, before it is known which lines are the rows of the maze.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "harness/files/grid/symbols.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

enum class Splitting : std::uint8_t {
  packed,  // a character is a cell
  drawn,   // likewise, with spaces among them
  spaced,  // spaces are the separator
  table,   // commas, semicolons, tabs or bars are
  array,   // the row was in brackets
};

struct SymbolUse {
  SymbolId id = blank;
  std::size_t count = 0;
};

// Adds to the count of that symbol.
void add_use(std::vector<SymbolUse>& uses, SymbolUse use);

bool are_numbers(std::span<const SymbolUse> uses, const SymbolTable& symbols);

struct SymbolRow {
  Line line{};  // JSON has no line numbers, and gives 0
  Splitting splitting = Splitting::packed;
  std::vector<SymbolId> cells{};
  // Set by `count_symbols`. The cells outside [begin, end) are blank.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t filled = 0;
  std::vector<SymbolUse> uses{};  // without the blank; the commonest first

  void count_symbols();
  bool is_blank() const { return filled == 0; }
  bool has_hole() const { return filled < end - begin; }
};

struct LineRules {
  bool spaces_are_cells = false;
  bool hash_is_comment = false;
};

// Leaves out comments. A row that is too wide for a maze is cut to one cell more than the limit.
std::vector<SymbolRow> split_lines(std::span<const Line> lines, LineRules rules,
                                   SymbolTable& symbols);

}  // namespace mazebench::harness
