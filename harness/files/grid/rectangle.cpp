#include "harness/files/grid/rectangle.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// Whether no other symbol could stand for a free cell. A lone letter is taken for a mark.
bool blank_is_free(const RowBlock& block, const SymbolTable& symbols) {
  const std::vector<SymbolUse> uses = block.uses();
  const bool has_named_wall =
      std::ranges::any_of(uses, [&](SymbolUse use) { return symbols[use.id].given == Role::wall; });
  std::size_t materials = has_named_wall ? 1 : 0;
  for (const auto& [id, count] : uses) {
    const Symbol& symbol = symbols[id];
    const bool has_cells_of_its_own = count > 1 || symbol.is_number || symbol.usual == Role::wall;
    const bool is_floor =
        (symbol.usual == Role::free && (count > 1 || id == '.' || id == '0')) ||
        (symbol.is_number && (symbols.options().terrain || block.splitting == Splitting::spaced));
    if (symbol.given == Role::unknown) {
      materials += is_floor ? 2 : static_cast<std::size_t>(has_cells_of_its_own);
    }
  }
  return materials <= 1;
}

class RectangleMaker {
 public:
  RectangleMaker(std::vector<SymbolRow> rows, const SymbolTable& symbols)
      : rows_(std::move(rows)), symbols_(symbols) {
    for (const SymbolRow& row : rows_) {
      if (row.cells.size() > max_side) {
        fail(row, fmt::format("a maze is at most {} cells wide", max_side));
      }
      left_ = row.is_blank() ? left_ : std::min(left_, row.begin);
      right_ = std::max(right_, row.end);
    }
  }

  // Where another symbol is free, blank rows, indents and trailing separators are nothing.
  void drop_blanks() {
    refuse_second_maze();
    std::erase_if(rows_, [](const SymbolRow& row) { return row.is_blank(); });
    const SymbolRow& top = rows_.front();
    const std::size_t width = top.end - top.begin;
    for (SymbolRow& row : rows_) {
      if (row.splitting >= Splitting::table && (row.has_hole() || row.begin != top.begin)) {
        fail(row.has_hole() || row.begin > top.begin ? row : top,
             "there is an empty cell, which could be free, a wall or a slip");
      }
      require_width(row, row.end - row.begin, width);
      if ((row.splitting < Splitting::spaced) != (top.splitting < Splitting::spaced) && width > 1 &&
          !(are_numbers(row.uses, symbols_) && are_numbers(top.uses, symbols_))) {
        fail(row, "some rows have a separator and some have none");
      }
      row.cells.resize(row.end);
      row.cells.erase(row.cells.begin(),
                      row.cells.begin() + static_cast<std::ptrdiff_t>(row.begin));
    }
  }

  // Where a blank is free, it counts wherever it was written, and short rows are padded.
  void keep_blanks(Splitting splitting) {
    const bool is_table = splitting >= Splitting::table;
    const auto is_filled = [](const SymbolRow& row) { return !row.is_blank(); };
    const std::size_t length = std::ranges::find_if(rows_, is_filled)->cells.size();
    const bool is_even = std::ranges::all_of(
        rows_, [&](const SymbolRow& row) { return row.is_blank() || row.cells.size() == length; });
    std::size_t width = is_even ? length : right_;
    const auto is_nothing = [&](const SymbolRow& row) {
      return row.is_blank() && row.cells.size() != width &&
             (row.splitting < Splitting::table || row.cells.empty());
    };
    while (is_nothing(rows_.back())) {
      rows_.pop_back();
    }
    rows_.erase(rows_.begin(), std::ranges::find_if_not(rows_, is_nothing));
    if (const auto gap = std::ranges::find_if(rows_, is_nothing); gap != rows_.end()) {
      const auto is_double_spaced = [&](const SymbolRow& row) {
        return row.is_blank() == ((&row - rows_.data()) % 2 == 1);
      };
      if (!is_walled(1) || !std::ranges::all_of(rows_, is_double_spaced)) {
        fail(*gap,
             "this blank line could be a row of free cells, or begin a second maze; remove it, or "
             "draw the free cells as dots");
      }
      std::erase_if(rows_, std::not_fn(is_filled));
    }
    for (const SymbolRow& row : rows_) {
      if (splitting == Splitting::array) {
        require_width(row, row.cells.size(), length);
      } else if (!is_table && std::ranges::count(row.uses, '\t', &SymbolUse::id) > 0) {
        fail(row, "a tab in a drawing could stand for any number of cells");
      }
      width = is_table ? std::max(width, row.cells.size()) : width;
    }
    width -= splitting == Splitting::table && has_trailing_separators() ? 1 : 0;
    std::ranges::for_each(rows_, [&](SymbolRow& row) { row.cells.resize(width, blank); });
    if (!is_table) {
      drop_separating_spaces();
    }
  }

  SymbolGrid grid(std::vector<SymbolUse> uses) && {
    if (rows_.size() > max_side) {
      fail(rows_[max_side], fmt::format("a maze is at most {} cells high", max_side));
    }
    const Size size{static_cast<int>(rows_[0].cells.size()), static_cast<int>(rows_.size())};
    std::size_t blanks = size.cells();
    std::ranges::for_each(uses, [&](SymbolUse use) { blanks -= use.count; });
    if (blanks > 0) {
      uses.insert(uses.begin(), {blank, blanks});
      std::ranges::stable_sort(uses, std::greater(), &SymbolUse::count);
    }
    return {size, std::move(rows_), std::move(uses)};
  }

 private:
  [[noreturn]] void fail(const SymbolRow& row, std::string_view cause) const {
    throw InputError("{}{}: {}", symbols_.name(),
                     row.line.number > 0 ? fmt::format(":{}", row.line.number) : "", cause);
  }

  void require_width(const SymbolRow& row, std::size_t own, std::size_t width) const {
    if (own != width) {
      fail(row, fmt::format("a ragged row: row {} has {}, but row 1 has {}",
                            &row - rows_.data() + 1, counted(own, "cell"), width));
    }
  }

  // Free cells written as " " show that the nothing after each last separator is no cell.
  bool has_trailing_separators() const {
    const auto writes_blanks = [](const SymbolRow& row) {
      const std::string_view text = row.line.text;
      return std::ranges::any_of(std::array{", ,", "; ;", "\t \t", "\" \""}, [&](const char* cell) {
        return text.find(cell) != std::string_view::npos;
      });
    };
    return std::ranges::any_of(rows_, writes_blanks) &&
           std::ranges::all_of(rows_, [](const SymbolRow& row) {
             return row.line.text.find_last_of(",;\t") + 1 == row.line.text.size();
           });
  }

  // Whether at most two cells are missing from a border, where every `step`th character is a cell.
  bool is_walled(std::size_t step) const {
    std::vector<std::size_t> filled;
    std::size_t missing = 0;
    for (const SymbolRow& row : rows_) {
      if (!row.is_blank()) {
        filled.push_back(row.filled);
        missing += (row.begin > left_ ? 1 : 0) + (row.end < right_ ? 1 : 0);
      }
    }
    const std::size_t width = ((right_ - left_ - 1) / step) + 1;
    return filled.size() > 2 && width > 2 &&
           missing + (2 * width) - filled.front() - filled.back() <= 2;
  }

  // In "# # # #" over "#     #", every second character is a cell.
  void drop_separating_spaces() {
    std::size_t fullest = 0;
    bool is_solid = true;
    for (const SymbolRow& row : rows_) {
      for (std::size_t x = left_ + 1; x < row.end; x += 2) {
        if (row.cells[x] != blank) {
          return;
        }
      }
      fullest = std::max(fullest, row.filled);
      is_solid = is_solid && 2 * row.filled == right_ - left_ + 1;
    }
    if (!is_walled(2)) {
      if ((is_solid && fullest > 1) || (fullest > 3 && 2 * (fullest + 2) > right_ - left_)) {
        fail(rows_[0], "the spaces could be separators or cells; draw the free cells as dots");
      }
      return;
    }
    for (SymbolRow& row : rows_) {
      for (std::size_t x = left_; x < right_; x += 2) {
        row.cells[(x - left_) / 2] = row.cells[x];
      }
      row.cells.resize((right_ - left_ + 1) / 2);
    }
  }

  // It shows in a lone blank line between two rows that are borders, as the first row is.
  void refuse_second_maze() const {
    const auto top = std::ranges::find(rows_, false, &SymbolRow::is_blank);
    const auto is_border = [&](const SymbolRow& row) {
      return row.filled > 3 && row.uses[0].id == top->uses[0].id &&
             symbols_[row.uses[0].id].usual != Role::free && row.uses[0].count + 1 >= row.filled;
    };
    for (auto row = top + 1; is_border(*top) && rows_.end() - row > 3; ++row) {
      if (!row[-1].is_blank() && is_border(*row) && row[1].is_blank()) {
        const auto next = std::find_if_not(row + 1, rows_.end(), std::mem_fn(&SymbolRow::is_blank));
        if (next != rows_.end() && is_border(*next)) {
          fail(*next, "a second maze seems to begin here; give each a file of its own");
        }
      }
    }
  }

  std::vector<SymbolRow> rows_;
  const SymbolTable& symbols_;
  std::size_t left_ = max_side;  // the filled cells lie in [left_, right_)
  std::size_t right_ = 0;
};

}  // namespace

bool spaces_are_cells(const RowBlock& block, const SymbolTable& symbols) {
  const auto count = [&](Splitting splitting) {
    return std::ranges::count_if(block.rows, [&](const SymbolRow& row) {
      return !row.is_blank() && row.splitting == splitting;
    });
  };
  const auto [drawn, spaced] = std::pair{count(Splitting::drawn), count(Splitting::spaced)};
  const auto all = drawn + spaced + count(Splitting::packed);
  const auto is_word = [&](SymbolUse use) {
    return symbols[use.id].text != first_character(symbols[use.id].text);
  };
  if (block.splitting >= Splitting::table || all == 0 ||
      (spaced == all && std::ranges::any_of(block.uses(), is_word))) {
    return false;
  }
  // Beside another free symbol, spaces are cells if most rows have them, or if they make the rows
  // one length.
  const SymbolRow& top = *std::ranges::find(block.rows, false, &SymbolRow::is_blank);
  const auto differs = [&](auto what) {
    return std::ranges::any_of(block.rows, [&](const SymbolRow& row) {
      return !row.is_blank() && what(row) != what(top);
    });
  };
  return blank_is_free(block, symbols) ||
         (drawn > std::max<std::ptrdiff_t>(spaced, 1) && 2 * drawn >= all) ||
         (2 * spaced < all && !differs([](const SymbolRow& row) { return row.line.text.size(); }) &&
          differs([](const SymbolRow& row) { return std::pair(row.begin, row.end); }));
}

SymbolGrid rectangle_of(RowBlock block, bool is_drawing, const SymbolTable& symbols) {
  const bool is_open =
      is_drawing || (block.splitting >= Splitting::table && blank_is_free(block, symbols));
  std::vector<SymbolUse> uses = block.uses();
  RectangleMaker maker(std::move(block.rows), symbols);
  if (is_open) {
    maker.keep_blanks(block.splitting);
  } else {
    maker.drop_blanks();
  }
  return std::move(maker).grid(std::move(uses));
}

}  // namespace mazebench::harness
