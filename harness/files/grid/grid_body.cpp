// A line is a row if most of its cells are of the file's pattern, or if it lies next to such a row
// and has its form.
#include "harness/files/grid/grid_body.hpp"

#include <algorithm>
#include <set>
#include <span>

#include <array>
#include "harness/files/grid/hash_comments.hpp"
#include "harness/files/grid/pattern.hpp"
#include "harness/files/grid/symbols.hpp"
#include "harness/files/maze_file.hpp"

namespace mazebench::harness {
namespace {

// Whether an empty line follows this one, and not the next as well.
bool is_set_off(std::span<const GridLine> lines, std::size_t i) {
  const auto has_gap_after = [&](std::size_t k) {
    return k + 1 < lines.size() &&
           (!has_cells(lines[k + 1]) || lines[k + 1].number > lines[k].number + 1);
  };
  const auto next =
      std::find_if(lines.begin() + static_cast<std::ptrdiff_t>(i) + 1, lines.end(), has_cells);
  return has_gap_after(i) && !has_gap_after(next - lines.begin());
}

// The number of lines of a title in a box, which an empty line sets off.
std::size_t box_at_top(std::span<const GridLine> lines) {
  const std::string_view edge = lines.front().text.substr(0, 3);
  bool has_words = false;
  for (std::size_t i = 0; i < lines.size() && edge.size() == 3 && !is_digit(edge[0]); ++i) {
    has_words = has_words || lines[i].form.is_prose;
    if (!lines[i].form.is_prose && !lines[i].text.starts_with(edge[0])) {
      break;
    }
    if (is_set_off(lines, i)) {
      return has_words && lines[i].text == lines.front().text ? i + 1 : 0;
    }
  }
  return 0;
}

class Finder {
 public:
  Finder(std::span<const GridLine> lines, const Pattern& pattern)
      : lines_(lines), pattern_(pattern) {}

  // Empty if there are none.
  LineRange rows() const {
    LineRange range{box_at_top(lines_), lines_.size()};
    const std::size_t top = range.begin;
    while (range.begin < range.end && !is_row(range.begin, true)) {
      ++range.begin;
    }
    while (range.begin < range.end && !is_row(range.end - 1, false)) {
      --range.end;
    }
    if (range.begin == range.end) {
      return range;
    }
    for (std::size_t i = range.begin;
         i > top && (!has_cells(lines_[i - 1]) || is_odd_top_row(i - 1)); --i) {
      range.begin = has_cells(lines_[i - 1]) ? i - 1 : range.begin;
    }
    for (std::size_t i = range.end; i < lines_.size(); ++i) {
      range.end = is_odd_bottom_row(lines_[i]) ? i + 1 : range.end;
    }
    return range;
  }

  // With the loose numbers on either side that have the rows' symbols.
  LineRange widened(LineRange rows) const {
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const bool is_outside = i < rows.begin || i >= rows.end;
      if (is_outside && has_cells(lines_[i]) && pattern_.is_loose(lines_[i]) &&
          pattern_.covers(lines_[i])) {
        rows = {std::min(rows.begin, i), std::max(rows.end, i + 1)};
      }
    }
    return rows;
  }

 private:
  bool is_row(std::size_t i, bool at_top) const {
    const GridLine& line = lines_[i];
    if (!has_cells(line)) {
      return false;
    }
    if (line.form.is_prose) {
      return !pattern_.is_text(line) || is_row_and_words(line) ||
             ((line.form.has_brackets || !pattern_.is_drawn()) && pattern_.covers(line));
    }
    const bool is_title =
        at_top && ((is_set_off(lines_, i) && !pattern_.fits(line) && pattern_.stranger_in(line)) ||
                   gives_size_with_x(line));
    return !is_title && (!pattern_.is_loose(line) || is_in_array(i)) && pattern_.covers(line);
  }

  // As "10x10" does.
  bool gives_size_with_x(const GridLine& line) const {
    const std::size_t x = line.text.find_first_not_of("0123456789");
    return x > 0 && x < line.text.size() - 1 && line.text[x] == 'x' && is_digit(line.text[x + 1]) &&
           line.text[0] != '0' && !pattern_.is_numbers() && !pattern_.sample_has("x") &&
           !pattern_.sample_has("0");
  }

  bool is_row_and_words(const GridLine& line) const {
    const std::optional<std::string_view> stranger = pattern_.stranger_in(line);
    const std::string_view start(line.text.begin(), stranger ? stranger->begin() : line.text.end());
    const GridLine row{{start, line.number}, form_of(start)};
    return row.form.span > 3 && pattern_.fits(row);
  }

  // As JSON has it, with a line for each cell.
  bool is_in_array(std::size_t i) const {
    const auto opens = [](const GridLine& line) {
      return line.form.has_brackets && !has_cells(line);
    };
    return (i > 0 && opens(lines_[i - 1])) ||
           (i + 1 < lines_.size() && opens(lines_[i + 1]) &&
            lines_[i + 1].text.find_first_of("]}") != std::string_view::npos);
  }

  // A line that has the form of the rows, though few of their symbols.
  bool is_odd_top_row(std::size_t i) const {
    const GridLine& line = lines_[i];
    if (!pattern_.fits(line) || is_set_off(lines_, i)) {
      return false;
    }
    const Cells cells = pattern_.cells(line);
    if (is_uniform(cells) && !line.form.is_packed()) {
      return true;
    }
    const bool names_the_columns =
        cells.size() > 1 && !is_digit(cells[0][0]) && cells[1][0] == cells[0][0] + 1;
    const bool underlines = i > 0 && lines_[i - 1].form.is_prose && is_uniform(cells) &&
                            lines_[i - 1].form.span == line.form.span;
    const bool is_label =
        pattern_.is_numbers() && line.form.is_packed() && !line.form.is_numbers &&
        (is_uniform(cells) || std::ranges::none_of(cells, [](std::string_view cell) {
           return drawn_symbols.meaning_of(cell) == Meaning::wall;
         }));
    const bool has_words = line.form.is_prose || (line.form.has_runs && !line.form.is_packed() &&
                                                  cells.size() == line.form.entries);
    return !gives_size_with_x(line) && !names_the_columns && !underlines && !is_label && !has_words;
  }

  // Below rows of numbers, only words and loose numbers are not rows.
  bool is_odd_bottom_row(const GridLine& line) const {
    if (line.form.is_prose) {
      return pattern_.fits(line) && line.form.has_separators;
    }
    return has_cells(line) && !pattern_.is_loose(line) &&
           (pattern_.is_numbers() || pattern_.fits(line));
  }

  std::span<const GridLine> lines_;
  const Pattern& pattern_;
};

[[noreturn]] void no_maze(const Text& text) {
  throw NoMaze("{}: no maze: expected rows of symbols, such as #S.G#, or a PNG or PGM picture",
               text.name());
}

// Either a table with a row for each cell and a column for each side, or a hexadecimal digit for
// each cell with a bit for each side.
void refuse_walls_for_each_cell(const Text& text, std::span<const GridLine> lines) {
  const GridLine& first = lines.front();
  const Cells cells = cells_of(first, false);
  const auto has = [&](std::string_view side) { return std::ranges::count(cells, side) == 1; };
  const bool is_table = first.form.has_separators && first.form.is_prose &&
                        std::ranges::all_of(std::array{"N", "E", "S", "W"}, has);
  std::set<char> digits;
  for (const GridLine& line : lines.first(std::min<std::size_t>(lines.size(), 16))) {
    if (line.text.size() != first.text.size() ||
        line.text.find_first_not_of("0123456789ABCDEFabcdef") != std::string_view::npos) {
      break;
    }
    digits.insert(line.text.begin(), line.text.end());
  }
  if (is_table || (digits.size() > 10 && lines.size() > 2)) {
    text.fail(first,
              "this is a table of the walls around each cell, which mazebench does not read; "
              "it needs a grid in which walls are cells");
  }
}

// It shows in a size among the rows, or in a blank line between two borders.
void refuse_second_grid(const Text& text, std::span<const GridLine> rows, const Pattern& pattern) {
  const Cells top = pattern.cells(rows.front());
  const auto is_border = [&](const GridLine& line) {
    const Cells cells = pattern.cells(line);
    return cells.size() > 3 && drawn_symbols.meaning_of(top[0]) != Meaning::free &&
           std::cmp_greater_equal(std::ranges::count(cells, top[0]) + 1, cells.size()) &&
           pattern.fits(line);
  };
  std::size_t last = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    if (!has_cells(rows[i])) {
      continue;
    }
    const bool is_size = pattern.is_loose(rows[i]) && !pattern.covers(rows[i]);
    const bool follows_border = last > 1 && i + 2 < rows.size() && is_set_off(rows, last) &&
                                is_border(rows.front()) && is_border(rows[last]);
    if (is_size || (follows_border && is_border(rows[i]))) {
      text.fail(rows[i], "a second maze seems to begin here; give each a file of its own");
    }
    last = i;
  }
}

}  // namespace

GridBody find_body(const Text& text, const ReadOptions& options) {
  GridLines found = lines_without_comments(text, options);
  const std::vector<GridLine>& lines = found.lines;
  if (!lines.empty()) {
    refuse_walls_for_each_cell(text, lines);
  }
  const Sample sample = sample_of(lines, options);
  if (sample.empty()) {
    no_maze(text);
  }
  const Pattern pattern(sample, options);
  const Finder finder(lines, pattern);
  GridBody body{{}, finder.rows(), {}, {}, 0, pattern.is_numbers()};
  const std::span rows = std::span(lines).subspan(body.rows.begin, body.rows.end - body.rows.begin);
  const auto is_text = [&](const GridLine& line) {
    return pattern.is_text(line) && !(pattern.fits(line) && line.form.has_separators);
  };
  const auto words = std::ranges::count_if(rows, is_text);
  if (rows.empty() || (!pattern.is_numbers() && 3 * words >= std::ssize(rows))) {
    no_maze(text);
  }
  if (words > 0) {
    const GridLine& line = *std::ranges::find_if(rows, is_text);
    text.fail(line, "there are words among the rows of the grid, which begins on line {}: '{}'",
              rows.front().number, excerpt(line.text));
  }
  if (!pattern.is_numbers()) {
    refuse_second_grid(text, rows, pattern);
  }
  if (found.is_cut) {
    text.fail(lines.back(), "a maze is at most {} cells high", max_side);
  }

  body.possible_rows = finder.widened(body.rows);
  for (const GridLine& line : std::span(lines).first(body.rows.begin)) {
    if (has_cells(line) && pattern.is_loose(line)) {
      const std::vector<int> numbers = numbers_in(line);
      body.numbers_above.insert(body.numbers_above.end(), numbers.begin(), numbers.end());
      body.size_line = body.size_line == 0 ? line.number : body.size_line;
    }
  }
  body.lines = std::move(found.lines);
  return body;
}

}  // namespace mazebench::harness
