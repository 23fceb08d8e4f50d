#include "harness/files/grid.hpp"

#include <algorithm>
#include <span>

#include "harness/files/grid_body.hpp"
#include "harness/files/symbols.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

using Row = Rows::Row;

bool is_filled(const Row& row) {
  return row.end > 0;
}

std::vector<Row> filled_rows(const Rows& rows) {
  std::vector<Row> filled;
  std::ranges::copy_if(rows.rows, std::back_inserter(filled), is_filled);
  return filled;
}

// The symbols that the maze is made of: all but blanks, and what may mark an end.
std::vector<const Symbol*> materials(const Rows& rows, const ReadOptions& options) {
  std::vector<const Symbol*> found;
  for (const Symbol& symbol : std::span(rows.symbols).subspan(1)) {
    const Meaning given = meaning_given(options, symbol.text);
    const bool is_mark = symbol.count == 1 && given != Meaning::wall && !is_number(symbol.text) &&
                         drawn_symbols.meaning_of(symbol.text) != Meaning::free &&
                         drawn_symbols.meaning_of(symbol.text) != Meaning::wall;
    if (given != Meaning::start && given != Meaning::goal && !is_mark) {
      found.push_back(&symbol);
    }
  }
  return found;
}

// Whether nothing but a blank could stand for a free cell.
bool has_only_walls(const Rows& rows, const ReadOptions& options) {
  const std::vector<const Symbol*> found = materials(rows, options);
  if (found.size() != 1 || meaning_given(options, found[0]->text) == Meaning::wall) {
    return found.size() <= 1;
  }
  return !is_number(found[0]->text) && drawn_symbols.meaning_of(found[0]->text) != Meaning::free;
}

// Where another symbol may be the free one, a blank is a slip unless the rows look drawn.
bool looks_drawn(const Rows& rows, const ReadOptions& options) {
  const std::vector<const Symbol*> found = materials(rows, options);
  const auto digits = std::ranges::count_if(
      found, [](const Symbol* symbol) { return symbol->count > 1 && is_number(symbol->text); });
  const auto has_run = [&](const Row& row) {
    const std::span cells(rows.cells.data() + row.begin, row.end);
    for (std::size_t x = 2; x < cells.size(); ++x) {
      if (cells[x] != blank && cells[x] == cells[x - 1] && cells[x] == cells[x - 2]) {
        return true;
      }
    }
    return false;
  };
  const auto has_hole = [](const Row& row) { return row.after_hole.line != 0; };
  return (digits < 2 || options.terrain) && std::ranges::any_of(rows.rows, has_run) &&
         std::ranges::any_of(rows.rows, has_hole);
}

Grid grid_of(Rows rows, std::span<const Row> kept, std::size_t left, std::size_t right) {
  Grid grid{
      {static_cast<int>(right - left), static_cast<int>(kept.size())}, {}, std::move(rows.symbols)};
  if (grid.size.cells() == rows.cells.size() && left == 0 &&
      std::ranges::all_of(kept, [&](const Row& row) { return row.end == right; })) {
    grid.cells = std::move(rows.cells);
  } else {
    grid.cells.reserve(grid.size.cells());
    for (const Row& row : kept) {
      const std::span cells = std::span(rows.cells).subspan(row.begin, row.end).subspan(left);
      grid.cells.insert(grid.cells.end(), cells.begin(), cells.end());
      grid.cells.resize(grid.cells.size() + (right - left - cells.size()), blank);
    }
  }
  grid.symbols[blank].count = std::ranges::count(grid.cells, blank);
  return grid;
}

// Every cell is a symbol. A spreadsheet may leave empty columns on the left, but then in every row.
Grid solid_grid(const Text& text, Rows rows) {
  const std::vector<Row> filled = filled_rows(rows);
  const Row& top = filled.front();
  for (const Row& row : filled) {
    if (row.after_hole.line != 0) {
      text.fail_at(row.after_hole.line, row.after_hole.text,
                   "there is an empty cell before this one, which could be free, a wall or a slip");
    }
    if (row.indent != top.indent) {
      const auto [less, more] =
          std::minmax(row, top, [](const Row& a, const Row& b) { return a.indent < b.indent; });
      text.fail_at(more.first.line, more.first.text,
                   "there is an empty cell before this one, and not on line {}", less.first.line);
    }
    if (row.end != top.end) {
      text.fail_at(row.last.line, row.last.text,
                   "a ragged row: it has {}, but the row on line {} has {}",
                   counted(row.end - row.indent, "cell"), top.first.line, top.end - top.indent);
    }
  }
  return grid_of(std::move(rows), filled, top.indent, top.end);
}

// How the blanks were written.
enum class Blanks : std::uint8_t { quoted, spaces, empty_cells };

Blanks blanks_of(std::span<const GridLine> lines) {
  const auto any_has = [&](std::string_view part) {
    return std::ranges::any_of(lines, [&](const GridLine& line) {
      return line.text.find(part) != std::string_view::npos;
    });
  };
  if (std::ranges::any_of(lines, &GridLine::is_string) || any_has("\" \"") || any_has("' '")) {
    return Blanks::quoted;
  }
  return any_has(" ") ? Blanks::spaces : Blanks::empty_cells;
}

// Blanks are cells too. Those beyond a border, or beyond the longest of rows of several lengths,
// are only what an editor or a spreadsheet left there.
class OpenGrid {
 public:
  OpenGrid(const Text& text, Rows rows, Blanks blanks)
      : text_(text),
        rows_(std::move(rows)),
        filled_(filled_rows(rows_)),
        blanks_(blanks),
        width_(std::ranges::max(filled_, {}, &Row::end).end) {
    const auto nearly_all = [&](auto are) {
      const auto count = std::ranges::count_if(filled_, are);
      return count > 2 && count + std::min<std::ptrdiff_t>(count / 3, 2) >= std::ssize(filled_) &&
             are(filled_.front()) && are(filled_.back());
    };
    const std::size_t length = filled_.front().length;
    if (std::ranges::all_of(filled_, [&](const Row& row) { return row.length == length; })) {
      length_ = length;
      const bool has_border = nearly_all([&](const Row& row) { return row.end == width_; });
      width_ = has_border && blanks != Blanks::quoted ? width_ : length;
    }
    is_closed_ = blanks != Blanks::quoted &&
                 nearly_all([&](const Row& row) { return row.indent == 0 && row.end == width_; });
  }

  Grid finish() && {
    const std::span<const Row> all = rows_.rows;
    auto top = std::ranges::find_if(all, is_filled);
    auto bottom = std::find_if(all.rbegin(), all.rend(), is_filled).base();
    const bool is_double_spaced =
        filled_.size() > 2 && std::ranges::adjacent_find(filled_, [](const Row& a, const Row& b) {
                                return b.first.line != a.first.line + 2;
                              }) == filled_.end();
    while (!is_border(filled_.front()) && top != all.begin() && is_whole(top[-1])) {
      --top;
    }
    while (!is_border(filled_.back()) && bottom != all.end() && is_whole(*bottom)) {
      ++bottom;
    }
    std::vector<Row> kept;
    for (const Row& row : std::span(top, bottom)) {
      if (is_filled(row) || is_whole(row)) {
        // A drawing that has lost its trailing spaces cannot show a row of free cells.
        const bool follows_gap = !kept.empty() && row.first.line > kept.back().first.line + 1 &&
                                 has_empty_line(kept.back().first.line, row.first.line);
        if (is_closed_ ? !is_filled(row) : follows_gap && !is_double_spaced) {
          text_.fail({"", is_closed_ ? row.first.line : kept.back().first.line + 1},
                     "this blank line could be a row of free cells; remove it, or draw the free "
                     "cells as dots");
        }
        kept.push_back(row);
      }
    }
    if (std::max(width_, kept.size()) > max_side) {
      throw InputError("{}: a maze is at most {} cells a side", text_.name(), max_side);
    }
    return grid_of(std::move(rows_), kept, 0, width_);
  }

 private:
  bool is_whole(const Row& row) const { return row.length == length_.value_or(width_); }

  bool is_border(const Row& row) const {
    const std::span cells(rows_.cells.data() + row.begin, row.end);
    const std::size_t walls = std::ranges::count(cells, cells.back());
    return blanks_ == Blanks::empty_cells && walls > 2 && walls + 2 >= width_;
  }

  // Between two lines, which may also have comments or brackets between them.
  bool has_empty_line(std::size_t after, std::size_t before) {
    while (const std::optional<Line> line = cursor_.next_whole_line()) {
      if (line->number >= before) {
        break;
      }
      if (line->number > after && line->text.find_first_not_of(" \t") == std::string_view::npos) {
        return true;
      }
    }
    return false;
  }

  const Text& text_;
  Text cursor_ = text_;
  Rows rows_;
  std::vector<Row> filled_;
  Blanks blanks_;
  std::size_t width_;
  std::optional<std::size_t> length_;  // with trailing blanks, if all rows have the same
  bool is_closed_ = false;             // by a wall on the left and on the right
};

// Whether spaces, or nothing, part the lines into rows of one length. Digits may be typed both
// ways.
bool is_solid(std::span<const GridLine* const> lines) {
  const Form& top = lines.front()->form;
  return std::ranges::all_of(lines, [&](const GridLine* line) {
    const Form& form = line->form;
    return form.cells() == top.cells() && (form.is_packed() || !form.has_runs) &&
           (form.is_packed() == top.is_packed() || (form.is_numbers && top.is_numbers));
  });
}

// In "# # # #" over "#     #", every second character is a cell. Returns the first one's column.
std::optional<std::size_t> spaced_from(const Rows& rows) {
  const std::vector<Row> filled = filled_rows(rows);
  const std::size_t left = std::ranges::min(filled, {}, &Row::indent).indent;
  const std::size_t width = ((std::ranges::max(filled, {}, &Row::end).end - left) / 2) + 1;
  std::size_t borders = 0;
  for (const Row& row : filled) {
    std::size_t symbols = 0;
    for (std::size_t x = left; x < row.end; ++x) {
      if (rows.cells[row.begin + x] != blank && (++symbols, (x - left) % 2 == 1)) {
        return std::nullopt;
      }
    }
    const bool is_outer = &row == &filled.front() || &row == &filled.back();
    borders += is_outer && symbols > 2 && symbols + 2 >= width ? 1 : 0;
  }
  return borders == 2 && filled.size() > 2 ? std::optional(left) : std::nullopt;
}

Grid table_of(const Text& text, Rows rows, Blanks blanks, const ReadOptions& options) {
  const std::vector<Row> filled = filled_rows(rows);
  const bool is_even = std::ranges::all_of(
      filled, [&](const Row& row) { return row.length == filled.front().length; });
  const bool has_holes =
      std::ranges::any_of(filled, [](const Row& row) { return row.after_hole.line != 0; });
  const bool has_numbers = std::ranges::any_of(
      materials(rows, options), [](const Symbol* symbol) { return is_number(symbol->text); });
  const bool is_open =
      (has_only_walls(rows, options) && (is_even || !has_numbers)) ||
      (is_even && has_holes && (!has_numbers || materials(rows, options).size() == 1));
  return is_open ? OpenGrid(text, std::move(rows), blanks).finish()
                 : solid_grid(text, std::move(rows));
}

Grid grid_in(const Text& text, const GridBody& body, LineRange range, const ReadOptions& options) {
  std::vector<const GridLine*> filled;
  for (std::size_t i = range.begin; i < range.end; ++i) {
    if (body.lines[i].form.entries > 0) {
      filled.push_back(&body.lines[i]);
    }
  }
  // Brackets and blank rows beside the rows go with them.
  while (range.begin > 0 && body.lines[range.begin - 1].form.entries == 0) {
    --range.begin;
  }
  while (range.end < body.lines.size() && body.lines[range.end].form.entries == 0) {
    ++range.end;
  }
  const std::span lines = std::span(body.lines).subspan(range.begin, range.end - range.begin);
  const auto any = [&](auto has) {
    return std::ranges::any_of(filled, [&](const GridLine* line) { return has(*line); });
  };
  if (any([](const GridLine& line) {
        return line.form.has_separators || line.form.has_brackets ||
               line.text.find_first_of("\"'") != std::string_view::npos;
      })) {
    return table_of(text, parted_rows(text, lines, body.is_numbers), blanks_of(lines), options);
  }

  const Form& top = filled.front()->form;
  const bool is_regular = !any([&](const GridLine& line) {
    return line.form.length != top.length || line.form.span != top.span ||
           (!line.form.is_packed() && line.form.span + 1 != 2 * line.form.entries);
  }) && std::ranges::none_of(lines, [&](const GridLine& line) {
    return line.form.entries == 0 && line.text.size() >= top.length;
  }) && !(top.is_packed() && any([](const GridLine& line) { return line.text.ends_with(' '); }));
  const bool solid = is_solid(filled);
  const bool can_be_drawn =
      !(solid && (is_regular || (body.is_numbers && options.walls.empty()))) &&
      !any([&](const GridLine& line) {
        return line.form.length > max_side ||
               (solid && line.text.find('\t') != std::string_view::npos);
      });
  if (can_be_drawn) {
    Rows drawn = drawn_rows(text, lines);
    const bool has_spaces = any([](const GridLine& line) {
      return line.form.entries > 1 || line.form.length > line.form.span || line.text.ends_with(' ');
    });
    if (has_only_walls(drawn, options) && (has_spaces || solid)) {
      const std::optional<std::size_t> first = spaced_from(drawn);
      return OpenGrid(text, first ? drawn_rows(text, lines, *first, 2) : std::move(drawn),
                      blanks_of(lines))
          .finish();
    }
    if (!solid && looks_drawn(drawn, options)) {
      return OpenGrid(text, std::move(drawn), blanks_of(lines)).finish();
    }
  }
  return solid_grid(text, parted_rows(text, lines, body.is_numbers));
}

bool gives_size(std::span<const int> numbers, Size size) {
  const auto is_size = [&](int a, int b) { return Size{a, b} == size || Size{b, a} == size; };
  return (numbers.size() % 2 == 1 && is_size(numbers[0], numbers[0])) ||
         std::ranges::adjacent_find(numbers, is_size) != numbers.end();
}

// A size that is right for one side only tells of lost rows.
void require_size(const Text& text, const GridBody& body, Size size) {
  const std::vector<int>& numbers = body.numbers_above;
  if (numbers.size() <= 2 &&
      (std::ranges::count(numbers, size.width) > 0 ||
       (numbers.size() == 2 && std::ranges::count(numbers, size.height) > 0))) {
    text.fail({"", body.size_line},
              "this gives the size as {} by {}, but the grid is {} wide and {} high",
              numbers.front(), numbers.back(), size.width, size.height);
  }
}

// A spreadsheet's or pandas's numbers for the columns or the rows would pass for cells.
void refuse_numbering(const Text& text, const Grid& grid) {
  for (const bool across : {true, false}) {
    const int count = std::min(across ? grid.size.width : grid.size.height, 9);
    const auto number = [&](int i) {
      const std::size_t index = across ? i : static_cast<std::size_t>(i) * grid.size.width;
      return to_number<int>(grid.symbols[grid.cells[index]].text).value_or(-1);
    };
    int run = number(0) == 0 || number(0) == 1 ? 1 : 0;
    while (run > 0 && run < count && number(run) == number(0) + run) {
      ++run;
    }
    if (run == count && count > 4) {
      throw InputError("{}: the first {} only numbers the {}; remove it", text.name(),
                       across ? "row" : "column", across ? "columns" : "rows");
    }
  }
}

}  // namespace

SymbolIds Grid::those(const std::function<bool(const Symbol&)>& are) const {
  SymbolIds ids;
  for (std::size_t id = 0; id < symbols.size(); ++id) {
    if (symbols[id].count > 0 && are(symbols[id])) {
      ids.push_back(static_cast<SymbolId>(id));
    }
  }
  std::ranges::stable_sort(ids, std::greater(), [&](SymbolId id) { return symbols[id].count; });
  return ids;
}

std::vector<std::size_t> Grid::border_counts() const {
  std::vector<std::size_t> counts(symbols.size());
  for (int y = 0; y < size.height; ++y) {
    const int step = y == 0 || y == size.height - 1 ? 1 : std::max(size.width - 1, 1);
    for (int x = 0; x < size.width; x += step) {
      ++counts[cells[(static_cast<std::size_t>(y) * size.width) + x]];
    }
  }
  return counts;
}

Grid read_grid(const Text& text, const ReadOptions& options) {
  const GridBody body = find_body(text, options);
  Grid grid = grid_in(text, body, body.rows, options);
  if (!gives_size(body.numbers_above, grid.size)) {
    if (body.possible_rows != body.rows) {
      grid = grid_in(text, body, body.possible_rows, options);
    } else if (!body.is_numbers || !options.walls.empty() || options.terrain) {
      require_size(text, body, grid.size);
    }
  }
  if (!options.terrain) {
    refuse_numbering(text, grid);
  }
  return grid;
}

}  // namespace mazebench::harness
