// The steps from a text to a maze, in their order. Each throws InputError rather than guess.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/files/grid/symbols.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

// 1. Arrays in JSON or in code are written out as lines, with this between their cells.
inline constexpr char array_separator = '\x1f';

struct FoundArray {
  std::string label;  // for a message
  std::string text;
  std::size_t line = 0;    // where it begins; JSON has no line numbers, and gives 0
  std::string_view fault;  // why it cannot be a maze
};

std::optional<std::vector<FoundArray>> arrays_in_json(std::string_view text);  // if it is JSON
std::vector<FoundArray> arrays_in_code(Text text);

// 2. Each line is split into cells, without its comment.
enum class Splitting : std::uint8_t {
  packed,  // a character is a cell
  drawn,   // likewise, but with spaces among them, which may not be cells
  spaced,  // spaces are the separator
  table,   // commas, semicolons, tabs or bars are
  array,
};

struct GridRow {
  Line line{};
  Splitting splitting = Splitting::packed;
  std::u16string cells{};  // ids; at most one more than a maze may have
  Symbols symbols{};       // without the blank
  std::size_t filled = 0;
  std::size_t begin = 0;  // the cells outside [begin, end) are blank
  std::size_t end = 0;

  std::size_t width() const { return end - begin; }
  bool is_blank() const { return filled == 0; }
  bool has_hole() const { return filled < width(); }
};

enum class LineReading : std::uint8_t { separated, among_hash_comments, drawing };

std::vector<GridRow> split_lines(std::span<const Line> lines, LineReading reading,
                                 SymbolTable& table);

// 3. The rows of the maze are told from the titles and the lines of numbers around them.
struct RowBlock {
  std::vector<GridRow> rows{};  // with the blank ones among them and next to them
  Symbols symbols{};
  Splitting splitting = Splitting::packed;
  std::size_t score = 0;  // how many cells look like those of a grid
  std::vector<int> numbers_above{};
  std::size_t line_of_numbers = 0;
  std::optional<Line> intruder{};  // a line among the rows that is no row

  const GridRow& top() const;  // the first row that is not blank
  // Once it is a rectangle.
  Size size() const {
    return {static_cast<int>(rows[0].cells.size()), static_cast<int>(rows.size())};
  }
};

RowBlock find_block(std::vector<GridRow> rows, const SymbolTable& table);
// Whether one of the numbers gives both sides, or two of them do in either order.
bool give_size(std::span<const int> numbers, Size size);
// Whether the lines must be read again, as a drawing.
bool spaces_are_cells(const RowBlock& block, const SymbolTable& table);

// 4. Prose is refused with NoMaze, and a kind of maze file that is not read by its name.
void refuse_other_kinds(const RowBlock& block, const SymbolTable& table);

// 5. The rows become a rectangle, and the blank one of its symbols.
void make_rectangle(RowBlock& block, LineReading reading, const SymbolTable& table);

// 6. What only labels the rows or the columns must not pass for free cells.
void refuse_numbering(const RowBlock& block, const SymbolTable& table);  // of any block
void refuse_labels(const RowBlock& grid, const SymbolTable& table);

// 7. The flags say what the symbols mean, and custom says the rest. Throws UnclearSymbols with only
// the cause in it.
MazeFile maze_of(const RowBlock& grid, const SymbolTable& table);

// Adds the symbols to the cause, and what to do. Flags are tried on the text before they are
// advised.
[[noreturn]] void refuse_as_unclear(const RowBlock& grid, const SymbolTable& table, Text text,
                                    std::string_view cause);

}  // namespace mazebench::harness
