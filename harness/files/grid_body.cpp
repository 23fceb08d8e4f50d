// The lines that make up most of the file are its pattern. A line is a row if most of its cells are
// of that pattern, or if it lies next to such a row and has their form.
#include "harness/files/grid_body.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "harness/files/maze_file.hpp"
#include "harness/files/symbols.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

using Cells = std::vector<std::string_view>;
using Sample = std::vector<const GridLine*>;

// As far as enough to judge the line by.
Cells cells_of(const GridLine& line, bool as_characters) {
  Cells cells;
  for (Tokens tokens(line.text.substr(0, 4096));
       const std::optional<Token> token = tokens.next();) {
    if (token->kind != Token::Kind::entry) {
      continue;
    }
    if (as_characters || line.form.is_packed()) {
      for_each_character(token->text, [&](std::string_view each) { cells.push_back(each); });
    } else {
      cells.push_back(token->text);
    }
  }
  return cells;
}

bool is_uniform(const Cells& cells) {
  return std::ranges::adjacent_find(cells, std::not_equal_to()) == cells.end();
}

bool has_cells(const GridLine& line) {
  return line.form.entries > 0;
}

// Empty unless the line could give a size or a place.
std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  for (const std::string_view part : split(text.substr(0, 80), " \t,;\"")) {
    const std::optional<int> number = to_number<int>(part);
    if (!number || !is_number(part) || part.size() > 5 || numbers.size() == 6) {
      return {};
    }
    numbers.push_back(*number);
  }
  return numbers;
}

// A wall may be drawn with a digit, and then a line of walls is not a line of numbers.
bool is_all_wall(const GridLine& line, const ReadOptions& options) {
  const Cells cells = options.walls.empty() ? Cells{} : cells_of(line, true);
  return !cells.empty() && is_uniform(cells) && meaning_given(options, cells[0]) == Meaning::wall;
}

bool holds_numbers(const GridLine& line, const ReadOptions& options) {
  return line.form.is_numbers && !is_all_wall(line, options);
}

// The rows of numbers of one width, or else the other lines, whichever have the most cells.
Sample sample_of(const std::vector<GridLine>& lines, const ReadOptions& options) {
  constexpr std::size_t enough = 64;
  std::map<std::size_t, Sample> by_width;
  Sample others;
  std::size_t other_cells = 0;
  std::set<std::string_view> other_symbols;
  std::size_t seen = 0;
  for (const GridLine& line : lines) {
    if (!has_cells(line) || line.form.is_prose || ++seen > enough) {
      continue;
    }
    if (holds_numbers(line, options)) {
      by_width[line.form.cells()].push_back(&line);
    } else {
      others.push_back(&line);
      other_cells += line.form.is_drawn() ? line.form.span : line.form.entries;
      const Cells cells = cells_of(line, line.form.is_drawn());
      other_symbols.insert(cells.begin(), cells.end());
    }
  }
  const auto cells_in = [](const auto& group) { return group.first * group.second.size(); };
  const auto best = std::ranges::max_element(by_width, {}, cells_in);
  if (best == by_width.end()) {
    return others;
  }
  // A rule of one character, or a line or two above the numbers, is more likely a title.
  const bool is_rule =
      other_symbols.size() < 2 && (others.empty() || !is_all_wall(*others[0], options));
  const bool is_title =
      is_rule || (others.size() < 3 && others.back()->number < best->second.front()->number);
  return is_title || cells_in(*best) >= other_cells ? best->second : others;
}

class Pattern {
 public:
  Pattern(Sample sample, const ReadOptions& options)
      : options_(options), is_numbers_(holds_numbers(*sample.front(), options)) {
    const auto count = [&](bool (*test)(const Form&)) {
      return std::ranges::count_if(sample, test, &GridLine::form);
    };
    is_drawn_ = !is_numbers_ && count([](const Form& form) { return form.is_drawn(); }) >
                                    count([](const Form& form) { return form.has_separators; });
    std::ranges::sort(sample, {}, [&](const GridLine* line) {
      return is_drawn_ ? line->form.span : line->form.cells();
    });
    form_ = sample[sample.size() / 2]->form;
    has_width_ = is_drawn_ || sample[sample.size() / 4]->form.cells() ==
                                  sample[(sample.size() * 3) / 4]->form.cells();

    // What only one of several lines has may be a title's.
    std::map<std::string, int> lines_with;
    int varied_lines = 0;
    for (const GridLine* line : sample) {
      const Cells cells = cells_of(*line, is_drawn_);
      if (is_numbers_ || !is_uniform(cells)) {
        ++varied_lines;
        for (const std::string_view cell : std::set(cells.begin(), cells.end())) {
          ++lines_with[canonical(cell)];
        }
      }
    }
    for (const auto& [symbol, lines] : lines_with) {
      if (lines > 1 || varied_lines < 3 || is_numbers_) {
        symbols_.insert(symbol);
      }
    }
  }

  bool is_numbers() const { return is_numbers_; }
  const Form& form() const { return form_; }
  bool sample_has(std::string_view cell) const { return symbols_.contains(canonical(cell)); }

  bool fits(const Form& form) const {
    if (is_drawn_) {
      return (form.span == form_.span || form.length == form_.length) && !form.has_separators &&
             (!form.is_numbers || form.entries == 1);
    }
    return has_width_ && form.cells() == form_.cells() &&
           (form.is_packed() == form_.is_packed() || (is_numbers_ && form.is_numbers));
  }

  // A spreadsheet pads a line of two numbers with empty cells.
  bool may_be_row(const GridLine& line) const {
    return fits(line.form) && (is_numbers_ || !line.form.is_numbers || !line.text.ends_with(",,"));
  }

  // Words are full of letters such as A and E, so those count for nothing in prose.
  bool has(std::string_view cell, bool in_prose) const {
    if (sample_has(cell) || meaning_given(options_, cell) != Meaning::unknown) {
      return true;
    }
    if (is_digit(cell[0])) {
      const bool is_run =
          cell.size() > 1 && cell.find_first_not_of(cell[0]) == std::string_view::npos;
      const bool has_numbers = is_numbers_ || std::ranges::any_of(options_.walls, is_number);
      return (has_numbers && tile_symbols.meaning_of(canonical(cell)) != Meaning::unknown) ||
             (options_.terrain && cell.size() == 1) ||
             (is_run && meaning_given(options_, cell.substr(0, 1)) == Meaning::wall);
    }
    return !in_prose && (!is_numbers_ || options_.terrain) &&
           drawn_symbols.meaning_of(cell) != Meaning::unknown;
  }

  Cells cells(const GridLine& line) const { return cells_of(line, is_drawn_); }

  // Whether most of the line's cells are such as the rows have.
  bool covers(const GridLine& line) const {
    const Cells all = cells(line);
    const auto ours = std::ranges::count_if(
        all, [&](std::string_view cell) { return has(cell, line.form.is_prose); });
    const bool may_tie =
        is_drawn_ || line.form.is_packed() || (fits(line.form) && !line.form.is_prose);
    return std::cmp_greater((2 * ours) + (may_tie ? 1 : 0), all.size());
  }

  // The first cell that is not such as the rows have, if any.
  std::optional<std::string_view> stranger_in(const GridLine& line) const {
    const Cells all = cells(line);
    const auto stranger = std::ranges::find_if_not(
        all, [&](std::string_view cell) { return has(cell, line.form.is_prose); });
    return stranger == all.end() ? std::nullopt : std::optional(*stranger);
  }

  // Whether the line has words after as many cells as a row has.
  bool is_row_and_words(const GridLine& line) const {
    const std::optional<std::string_view> stranger = stranger_in(line);
    const Form start = form_of({line.text.begin(), stranger ? stranger->begin() : line.text.end()});
    return start.span > 2 && fits(start);
  }

  // Whether the line is a few numbers that are not a row, such as a size or a place.
  bool is_loose(const GridLine& line) const {
    const auto digits = std::ranges::count_if(symbols_, is_number);
    return line.form.is_numbers && (digits > 1 || !is_all_wall(line, options_)) &&
           !may_be_row(line) && !numbers_in(line.text).empty();
  }

 private:
  const ReadOptions& options_;
  bool is_numbers_;
  bool is_drawn_ = false;  // each character is a cell
  bool has_width_ = false;
  Form form_;  // of a typical row
  std::set<std::string> symbols_;
};

// Whether the lines that begin with # draw a maze, beside which the numbers are its size or ends.
bool hashes_draw_the_maze(const GridLines& found) {
  std::size_t drawn = 0;
  std::string letters;
  for (const GridLine& line : found.hash_comments) {
    const std::string_view text = line.text.substr(line.text.find('#'), 4096);
    const std::size_t inside = text.find_first_not_of('#');
    if (!line.form.is_prose && inside != std::string_view::npos &&
        (text.find('#', inside) != std::string_view::npos || line.form.is_packed()) &&
        text.find_first_not_of("#0123, \t") != std::string_view::npos) {
      letters += text;
    }
    drawn += !line.form.is_prose && text.find('#', inside) != std::string_view::npos ? 1 : 0;
  }
  Sample numbers;
  for (const GridLine& line : found.lines) {
    if (has_cells(line) && line.form.is_numbers) {
      numbers.push_back(&line);
    }
  }
  const auto is_few = [](const GridLine* line) { return !numbers_in(line->text).empty(); };
  if ((drawn == 0 && letters.empty()) || numbers.size() > 4 ||
      !std::ranges::all_of(numbers, is_few)) {
    return false;
  }
  const bool has_ends = letters.find_first_of(drawn_symbols.starts) != std::string::npos &&
                        letters.find_first_of(drawn_symbols.goals) != std::string::npos;
  const bool are_pairs =
      std::ranges::all_of(numbers, [](const GridLine* line) { return line->form.entries <= 2; });
  const bool are_tiles = std::ranges::all_of(numbers, [](const GridLine* line) {
    return line->text.find_first_of("456789") == std::string_view::npos;
  });
  const auto rows_below = std::ranges::count_if(found.hash_comments, [&](const GridLine& line) {
    return !line.form.is_prose && line.number > numbers.front()->number;
  });
  return rows_below > 1 ? are_pairs || !are_tiles || has_ends
                        : (has_ends && (are_pairs || !are_tiles)) ||
                              (drawn > 2 && are_pairs && numbers.front()->form.entries == 2);
}

// Among rows of numbers a # begins a comment, unless that would lose what could be a row.
bool hashes_are_comments(const GridLines& found, const ReadOptions& options) {
  const Sample sample = sample_of(found.lines, options);
  if (sample.empty() || !sample.front()->form.is_numbers || hashes_draw_the_maze(found)) {
    return false;
  }
  const Pattern pattern(sample, options);
  const std::size_t top = sample.front()->number;
  const std::size_t bottom =
      std::find_if(found.lines.rbegin(), found.lines.rend(), has_cells)->number;
  const auto could_be_row = [&](const GridLine& line) {
    if (line.form.is_prose || line.form.cells() < 2 || !pattern.fits(line.form) ||
        line.form.has_separators != pattern.form().has_separators) {
      return false;
    }
    const Cells cells = pattern.cells(line);
    const bool is_banner = is_uniform(cells) && (line.number < top || line.number > bottom);
    // Such as "# 3 3" for the size, or "# 1 2 3", which would be a second start.
    const auto repeats_an_end = [&](std::string_view cell) {
      return (cell == "1" || cell == "2") && pattern.sample_has(cell);
    };
    const bool is_remark =
        std::ranges::count(cells, "#") == 1 && cells[0] == "#" &&
        (std::ranges::any_of(cells, repeats_an_end) ||
         (line.number < top && cells.size() == 3 && std::ranges::count(cells, "3") > 0 &&
          std::ranges::count(cells, fmt::to_string(sample.size())) > 0));
    return !is_banner && !is_remark && std::ranges::all_of(cells, [&](std::string_view cell) {
      return pattern.has(cell, false) || drawn_symbols.meaning_of(cell) != Meaning::unknown;
    });
  };
  const auto has_walls = [](const GridLine& line) {
    return !line.form.is_prose && line.text.find('#') != std::string_view::npos;
  };
  return (!options.walls.empty() || std::ranges::none_of(found.hash_comments, could_be_row)) &&
         std::ranges::none_of(found.lines, [&](const GridLine& line) {
           return line.number >= top && has_walls(line);
         });
}

GridLines lines_of(const Text& text, const ReadOptions& options) {
  const bool slashes = meaning_given(options, "/") == Meaning::unknown;
  if (!options.terrain && meaning_given(options, "#") == Meaning::unknown) {
    GridLines found = grid_lines(text, {true, slashes});
    if (found.hash_comments.empty() || hashes_are_comments(found, options)) {
      return found;
    }
  }
  return grid_lines(text, {false, slashes});
}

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
    for (std::size_t i = range.begin; i-- > top && (!has_cells(lines_[i]) || is_odd_top_row(i));) {
      range.begin = has_cells(lines_[i]) ? i : range.begin;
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

  bool is_text(const GridLine& line) const {
    return line.form.is_prose &&
           !(pattern_.fits(line.form) && (line.form.has_separators || pattern_.covers(line)));
  }

 private:
  bool is_row(std::size_t i, bool at_top) const {
    const GridLine& line = lines_[i];
    if (!has_cells(line)) {
      return false;
    }
    if (line.form.is_prose) {
      return (pattern_.fits(line.form) && pattern_.covers(line)) ||
             pattern_.is_row_and_words(line) || (line.form.has_brackets && pattern_.covers(line));
    }
    const bool is_title =
        at_top && is_set_off(lines_, i) && !pattern_.fits(line.form) && pattern_.stranger_in(line);
    return !is_title && !(pattern_.is_loose(line) && !is_in_array(i)) && pattern_.covers(line);
  }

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
    if (!pattern_.may_be_row(line) || is_set_off(lines_, i)) {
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
    return !names_the_columns && !underlines && !is_label && !has_words;
  }

  // Below rows of numbers, only words and loose numbers are not rows.
  bool is_odd_bottom_row(const GridLine& line) const {
    if (!has_cells(line) || is_text(line) || pattern_.is_loose(line)) {
      return false;
    }
    return pattern_.is_numbers() || pattern_.fits(line.form);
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

}  // namespace

GridBody find_body(const Text& text, const ReadOptions& options) {
  GridLines found = lines_of(text, options);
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
  const auto is_text = [&](const GridLine& line) { return finder.is_text(line); };
  const auto words = std::ranges::count_if(rows, is_text);
  if (rows.empty() || (!pattern.is_numbers() && 3 * words >= std::ssize(rows))) {
    no_maze(text);
  }
  if (words > 0) {
    const GridLine& line = *std::ranges::find_if(rows, is_text);
    text.fail(line, "there are words among the rows of the grid, which begins on line {}: '{}'",
              rows.front().number, excerpt(line.text));
  }
  if (found.is_cut) {
    text.fail(lines.back(), "a maze is at most {} cells high", max_side);
  }

  body.possible_rows = finder.widened(body.rows);
  for (const GridLine& line : std::span(lines).first(body.rows.begin)) {
    if (has_cells(line) && pattern.is_loose(line)) {
      const std::vector<int> numbers = numbers_in(line.text);
      body.numbers_above.insert(body.numbers_above.end(), numbers.begin(), numbers.end());
      body.size_line = body.size_line == 0 ? line.number : body.size_line;
    }
  }
  body.lines = std::move(found.lines);
  return body;
}

}  // namespace mazebench::harness
