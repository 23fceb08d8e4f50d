// Makes a rectangle of a block of rows. It all turns on whether a blank is a free cell.
#include <algorithm>
#include <functional>

#include "harness/files/grid/steps.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// Whether no other symbol could stand for a free cell. A lone letter is taken for a mark.
bool blank_is_free(const RowBlock& block, const SymbolTable& table) {
  int materials = std::ranges::any_of(block.symbols, &Symbol::is_named_wall) ? 1 : 0;
  for (const Symbol& each : block.symbols) {
    const bool is_material = each.count > 1 || each.is_number || each.usual == Role::wall;
    const bool is_floor =
        (each.usual == Role::free && (is_material || each.id == '.')) ||
        (each.is_number && (table.options().terrain || block.splitting == Splitting::spaced));
    if (each.given == Role::unknown) {
      materials += is_floor ? 2 : static_cast<int>(is_material);
    }
  }
  return materials <= 1;
}

class RectangleMaker {
 public:
  RectangleMaker(std::vector<GridRow>& rows, const SymbolTable& table)
      : rows_(rows), table_(table) {
    for (const GridRow& row : rows_) {
      if (row.cells.size() > max_side) {
        table.fail(row.line.number, "a maze is at most {} cells wide", max_side);
      }
      left_ = row.is_blank() ? left_ : std::min(left_, row.begin);
      right_ = std::max(right_, row.end);
    }
  }

  // Where another symbol is free, blank rows, indents and trailing separators are nothing.
  void drop_blanks(bool are_numbers) {
    refuse_second_maze();
    std::erase_if(rows_, std::mem_fn(&GridRow::is_blank));
    for (GridRow& row : rows_) {
      if (row.splitting >= Splitting::table && (row.has_hole() || row.begin != left_)) {
        table_.fail(row.line.number,
                    "there is an empty cell, which could be free, a wall or a slip");
      }
      require_width(row, row.width(), rows_[0].width());
      if ((row.splitting < Splitting::spaced) != (rows_[0].splitting < Splitting::spaced) &&
          row.width() > 1 && !are_numbers) {
        table_.fail(row.line.number, "some rows have separators, and some have none");
      }
      row.cells.erase(row.end).erase(0, row.begin);
    }
  }

  // Where a blank is free, it counts wherever it was written, and short rows are padded.
  void keep_blanks(Splitting splitting) {
    const bool is_table = splitting >= Splitting::table;
    const std::size_t length = std::ranges::find(rows_, false, &GridRow::is_blank)->cells.size();
    const bool is_even = std::ranges::all_of(
        rows_, [&](const GridRow& row) { return row.is_blank() || row.cells.size() == length; });
    std::size_t width = is_even ? length : right_;
    drop_empty_lines(width);
    for (const GridRow& row : rows_) {
      if (splitting == Splitting::array) {
        require_width(row, row.cells.size(), length);
      } else if (row.filled > 1 && (is_table ? row.splitting < Splitting::table
                                             : row.splitting >= Splitting::spaced)) {
        table_.fail(row.line.number, "some rows have separators, and some have none");
      } else if (!is_table && cells_of(row.symbols, '\t') > 0) {
        table_.fail(row.line.number, "a tab in a drawing could stand for any number of cells");
      }
      width = is_table ? std::max(width, row.cells.size()) : width;
    }
    width -= splitting == Splitting::table && has_trailing_separators() ? 1 : 0;
    std::ranges::for_each(rows_, [&](GridRow& row) { row.cells.resize(width, blank); });
    if (!is_table) {
      drop_separating_spaces();
    }
  }

 private:
  void require_width(const GridRow& row, std::size_t own, std::size_t width) const {
    if (own != width) {
      table_.fail(row.line.number, "a ragged row: row {} has {}, but row 1 has {}",
                  &row - rows_.data() + 1, counted(own, "cell"), width);
    }
  }

  // A blank line is a row if its cells are written out. Otherwise it may stand above or below the
  // rows, or after each row of a maze with a border.
  void drop_empty_lines(std::size_t width) {
    const auto is_empty = [&](const GridRow& row) {
      return row.is_blank() && row.cells.size() != width && row.splitting < Splitting::table;
    };
    while (is_empty(rows_.back())) {
      rows_.pop_back();
    }
    rows_.erase(rows_.begin(), std::ranges::find_if_not(rows_, is_empty));
    const auto is_double_spaced = [&](const GridRow& row) {
      return row.is_blank() == ((&row - rows_.data()) % 2 == 1);
    };
    if (const auto gap = std::ranges::find_if(rows_, is_empty); gap != rows_.end()) {
      if (!is_walled(1) || !std::ranges::all_of(rows_, is_double_spaced)) {
        table_.fail(gap->line.number,
                    "this blank line could be a row of free cells, or begin a second maze; remove "
                    "it, or draw the free cells as dots");
      }
      std::erase_if(rows_, std::mem_fn(&GridRow::is_blank));
    }
  }

  // Free cells written as " " show that the nothing after each last separator is no cell.
  bool has_trailing_separators() const {
    bool writes_blanks = false;
    for (const GridRow& row : rows_) {
      if (row.line.text.find_last_of(",;\t") + 1 != row.line.text.size()) {
        return false;
      }
      for (const char* const cell : {" ,", " ;", " \t", "\" \""}) {
        writes_blanks = writes_blanks || row.line.text.find(cell) != std::string_view::npos;
      }
    }
    return writes_blanks;
  }

  // Whether at most two cells are missing from a border, where every `step`th character is a cell.
  bool is_walled(std::size_t step) const {
    const std::size_t width = ((right_ - left_ - 1) / step) + 1;
    std::size_t missing = (2 * width) - rows_.front().filled - rows_.back().filled;
    for (const GridRow& row : rows_) {
      missing += (row.begin > left_ ? 1 : 0) + (!row.is_blank() && row.end < right_ ? 1 : 0);
    }
    return rows_.size() > 2 && width > 2 && missing <= 2;
  }

  // In "# # # #" over "#     #", every second character is a cell.
  void drop_separating_spaces() {
    std::size_t fullest = 0;
    bool is_solid = true;
    for (const GridRow& row : rows_) {
      for (std::size_t x = left_ + 1; x < row.end; x += 2) {
        if (row.cells[x] != blank) {
          return;
        }
      }
      fullest = std::max(fullest, row.filled);
      is_solid = is_solid && 2 * row.filled == right_ - left_ + 1;
    }
    if (is_walled(2)) {
      for (GridRow& row : rows_) {
        for (std::size_t x = left_; x < right_; x += 2) {
          row.cells[(x - left_) / 2] = row.cells[x];
        }
        row.cells.resize((right_ - left_ + 1) / 2);
      }
    } else if ((is_solid && fullest > 1) || (fullest > 3 && 2 * (fullest + 2) > right_ - left_)) {
      table_.fail(rows_[0].line.number,
                  "the spaces could be separators or cells; draw the free cells as dots");
    }
  }

  // It shows in a lone gap between two rows that are borders, as the first row is.
  void refuse_second_maze() const {
    const auto top = std::ranges::find(rows_, false, &GridRow::is_blank);
    const auto is_border = [&, wall = top->symbols[0]](const GridRow& row) {
      return row.filled > 3 && wall.usual != Role::free &&
             cells_of(row.symbols, wall.id) + 1 >= row.filled;
    };
    for (auto row = top + 1; is_border(*top) && rows_.end() - row > 3; ++row) {
      if (!row[-1].is_blank() && is_border(*row) && row[1].is_blank()) {
        const auto next = std::ranges::find(row + 1, rows_.end(), false, &GridRow::is_blank);
        if (next != rows_.end() && is_border(*next)) {
          table_.fail(next->line.number,
                      "a second maze seems to begin here; give each a file of its own");
        }
      }
    }
  }

  std::vector<GridRow>& rows_;
  const SymbolTable& table_;
  std::size_t left_ = max_side;  // the filled cells lie in [left_, right_)
  std::size_t right_ = 0;
};

}  // namespace

bool spaces_are_cells(const RowBlock& block, const SymbolTable& table) {
  const auto count = [&](auto is_such) {
    return std::ranges::count_if(
        block.rows, [&](const GridRow& row) { return !row.is_blank() && is_such(row); });
  };
  const auto all = count([](const GridRow& row) { return row.splitting < Splitting::table; });
  const auto drawn = count([](const GridRow& row) { return row.splitting == Splitting::drawn; });
  const auto spaced = count([](const GridRow& row) { return row.splitting == Splitting::spaced; });
  const auto is_word = [](const Symbol& each) { return each.text != first_character(each.text); };
  if (block.splitting >= Splitting::table || all == 0 ||
      count([](const GridRow& row) { return row.splitting == Splitting::array; }) > 0 ||
      (spaced == all && std::ranges::any_of(block.symbols, is_word))) {
    return false;
  }
  // Beside another free symbol, spaces are cells if most rows have them, or if they make the rows
  // one length.
  const GridRow& top = block.top();
  return blank_is_free(block, table) ||
         (drawn > std::max<std::ptrdiff_t>(spaced, 1) && 2 * drawn >= all) ||
         (2 * spaced < all && !std::ranges::all_of(block.symbols, &Symbol::is_number) &&
          count([&](const GridRow& row) { return row.line.text.size() != top.line.text.size(); }) ==
              0 &&
          count([&](const GridRow& row) { return row.begin != top.begin || row.end != top.end; }) >
              0);
}

void make_rectangle(RowBlock& block, LineReading reading, const SymbolTable& table) {
  RectangleMaker maker(block.rows, table);
  if (reading == LineReading::drawing ||
      (block.splitting >= Splitting::table && blank_is_free(block, table))) {
    maker.keep_blanks(block.splitting);
  } else {
    maker.drop_blanks(std::ranges::all_of(block.symbols, &Symbol::is_number));
  }
  if (block.rows.size() > max_side) {
    table.fail(block.rows[max_side].line.number, "a maze is at most {} cells high", max_side);
  }
  Symbol space = table[blank];
  space.count =
      block.size().cells() - cells_with(block.symbols, [](const Symbol&) { return true; });
  if (space.count > 0) {
    block.symbols.insert(
        std::ranges::lower_bound(block.symbols, space.count, std::greater(), &Symbol::count),
        space);
  }
}

}  // namespace mazebench::harness
