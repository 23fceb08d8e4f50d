#include "harness/files/grid/grid.hpp"

#include <algorithm>
#include <span>

#include <optional>
#include "harness/files/grid/grid_body.hpp"
#include "harness/files/grid/rectangle.hpp"
#include "harness/files/grid/symbols.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

using Row = Rows::Row;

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
  return (digits < 2 || options.terrain) && std::ranges::any_of(rows.rows, has_run) &&
         std::ranges::any_of(rows.rows, &Row::has_hole);
}

// The lines of the rows, with the brackets and the blank lines beside them.
using Lines = std::span<const GridLine>;

bool any_row(Lines lines, auto test) {
  return std::ranges::any_of(lines,
                             [&](const GridLine& line) { return has_cells(line) && test(line); });
}

// Whether spaces, or nothing, part the lines into rows of one length. Digits may be typed both
// ways.
bool is_solid(Lines lines) {
  const Form& top = std::ranges::find_if(lines, has_cells)->form;
  return !any_row(lines, [&](const GridLine& line) {
    const Form& form = line.form;
    return form.cells() != top.cells() || (form.has_runs && !form.is_packed()) ||
           (form.is_packed() != top.is_packed() && !(form.is_numbers && top.is_numbers));
  });
}

// Whether there are spaces that do more than indent all rows alike, or part their cells.
bool has_spare_spaces(Lines lines) {
  const Form& top = std::ranges::find_if(lines, has_cells)->form;
  return std::ranges::any_of(lines, [&](const GridLine& line) {
    const Form& form = line.form;
    if (!has_cells(line)) {
      return line.text.size() >= top.length && line.text.starts_with(' ');
    }
    return form.length - form.span != top.length - top.span ||
           (form.entries == 1 ? line.text.ends_with(' ') : form.span + 1 != 2 * form.entries);
  });
}

// In "# # # #" over "#     #", every second character is a cell. Returns the first one's column.
std::optional<std::size_t> spaced_from(const Text& text, const Rows& rows) {
  const std::vector<Row> filled = rows.filled();
  const std::size_t left = std::ranges::min(filled, {}, &Row::indent).indent;
  const std::size_t width = ((std::ranges::max(filled, {}, &Row::end).end - left) / 2) + 1;
  std::vector<std::size_t> symbols;
  for (const Row& row : filled) {
    symbols.push_back(0);
    for (std::size_t x = left; x < row.end; ++x) {
      if (rows.cells[row.begin + x] == blank) {
        continue;
      }
      if ((x - left) % 2 == 1) {
        return std::nullopt;
      }
      ++symbols.back();
    }
  }
  const auto is_border = [&](std::size_t count) { return count > 2 && count + 2 >= width; };
  if (filled.size() > 2 && is_border(symbols.front()) && is_border(symbols.back())) {
    return left;
  }
  if (const std::size_t most = std::ranges::max(symbols); most > 3 && is_border(most)) {
    throw InputError("{}: the spaces could part the cells or be cells; draw the free cells as dots",
                     text.name());
  }
  return std::nullopt;
}

Grid grid_of_table(const Text& text, Lines lines, Rows rows, const ReadOptions& options) {
  const std::vector<Row> filled = rows.filled();
  const bool is_even = std::ranges::all_of(
      filled, [&](const Row& row) { return row.length == filled.front().length; });
  const std::vector<const Symbol*> found = materials(rows, options);
  const bool has_numbers =
      std::ranges::any_of(found, [](const Symbol* symbol) { return is_number(symbol->text); });
  const bool is_open = (has_only_walls(rows, options) && (is_even || !has_numbers)) ||
                       (is_even && std::ranges::any_of(filled, &Row::has_hole) &&
                        (!has_numbers || found.size() == 1));
  return is_open ? open_grid(text, std::move(rows), lines) : solid_grid(text, std::move(rows));
}

// Empty unless the spaces in the lines are cells.
std::optional<Grid> grid_of_drawing(const Text& text, Lines lines, bool are_tiles,
                                    const ReadOptions& options) {
  const bool solid = is_solid(lines);
  const auto has_tab = [](const GridLine& line) {
    return line.text.find('\t') != std::string_view::npos;
  };
  if ((solid && (are_tiles || !has_spare_spaces(lines) || any_row(lines, has_tab))) ||
      any_row(lines, [](const GridLine& line) { return line.form.length > max_side; })) {
    return std::nullopt;
  }
  Rows drawn = drawn_rows(text, lines);
  const bool has_spaces = any_row(lines, [](const GridLine& line) {
    return line.form.entries > 1 || line.form.length > line.form.span || line.text.ends_with(' ');
  });
  if (has_only_walls(drawn, options) && (has_spaces || solid)) {
    if (const std::optional<std::size_t> first = spaced_from(text, drawn)) {
      drawn = drawn_rows(text, lines, *first, 2);
    }
  } else if (solid || !looks_drawn(drawn, options)) {
    return std::nullopt;
  }
  return open_grid(text, std::move(drawn), lines);
}

Grid grid_in(const Text& text, const GridBody& body, LineRange range, const ReadOptions& options) {
  while (range.begin > 0 && !has_cells(body.lines[range.begin - 1])) {
    --range.begin;
  }
  while (range.end < body.lines.size() && !has_cells(body.lines[range.end])) {
    ++range.end;
  }
  const Lines lines = Lines(body.lines).subspan(range.begin, range.end - range.begin);
  const bool is_table = any_row(lines, [](const GridLine& line) {
    return line.form.has_separators || line.form.has_brackets ||
           line.text.find('"') != std::string_view::npos ||
           line.text.find('\'') != std::string_view::npos;
  });
  if (!is_table) {
    if (std::optional<Grid> grid =
            grid_of_drawing(text, lines, body.is_numbers && options.walls.empty(), options)) {
      return *std::move(grid);
    }
  }
  Rows rows = parted_rows(text, lines, body.is_numbers && !options.terrain);
  if (rows.symbols.size() == 1) {
    throw NoMaze("{}: no maze: there is nothing but spaces", text.name());
  }
  return is_table ? grid_of_table(text, lines, std::move(rows), options)
                  : solid_grid(text, std::move(rows));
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
