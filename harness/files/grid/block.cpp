#include "harness/files/grid/block.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>
#include <utility>

#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// A heading may give a size and two ends.
constexpr std::size_t most_numbers = 6;

bool is_end(Role role) {
  return role == Role::start || role == Role::goal;
}

bool are_as_wide(const SymbolRow& a, const SymbolRow& b) {
  return !a.is_blank() && !b.is_blank() && a.splitting == b.splitting &&
         (a.cells.size() == b.cells.size() || (a.begin == b.begin && a.end == b.end));
}

// Empty unless the line is a few whole numbers.
std::vector<int> numbers_in(const SymbolRow& row) {
  std::vector<int> numbers;
  for (const std::string_view part : split(row.line.text.substr(0, 256), " \t,;\"")) {
    const std::optional<int> number = to_number<int>(part);
    if (!number || part.size() > 5 || (part.size() > 1 && part[0] == '0') ||
        numbers.size() == most_numbers) {
      return {};
    }
    numbers.push_back(*number);
  }
  return numbers;
}

class BlockFinder {
 public:
  BlockFinder(std::vector<SymbolRow> rows, const SymbolTable& symbols)
      : rows_(std::move(rows)), symbols_(symbols), is_own_(symbols.size()) {}

  RowBlock find() && {
    choose_core();
    if (block_.score == 0 && rows_[core_].is_blank()) {
      return {};
    }
    grow(false);
    grow(false);
    for (std::size_t i = 0; i < first_; ++i) {
      const std::vector<int> numbers = numbers_in(rows_[i]);
      block_.line_of_numbers =
          block_.numbers_above.empty() ? rows_[i].line.number : block_.line_of_numbers;
      block_.numbers_above.insert(block_.numbers_above.end(), numbers.begin(), numbers.end());
    }
    grow(!block_.is_under_its_size(size_of(range())) && !is_under_its_spaced_size());
    // Where digits are walls, "11 11" may be a row or the size.
    if (const RowBlock top{.numbers_above = numbers_in(rows_[first_])};
        first_ < core_ && !is_as_wide(rows_[first_]) &&
        top.is_under_its_size(size_of(range().subspan(1)))) {
      ++first_;
    }
    if (const auto* words = first_line_of_words(); words != nullptr) {
      block_.fault = fmt::format("{}:{}: this line is among the rows, but is no row: '{}'",
                                 symbols_.name(), words->line.number, excerpt(words->line.text));
    }
    if (names_the_columns()) {
      ++first_;
    }
    for (const std::size_t edge : {last_, first_}) {
      if (may_be_a_title(rows_[edge])) {
        block_.fault = fmt::format(
            "{}:{}: this line could be a title or a row; remove it, or set it off by a blank line",
            symbols_.name(), rows_[edge].line.number);
      }
    }
    while (first_ > 0 && rows_[first_ - 1].is_blank()) {
      --first_;
    }
    while (last_ + 1 < rows_.size() && rows_[last_ + 1].is_blank()) {
      ++last_;
    }
    std::ranges::move(range(), std::back_inserter(block_.rows));
    return std::move(block_);
  }

 private:
  std::span<SymbolRow> range() { return std::span(rows_).subspan(first_, last_ + 1 - first_); }

  Size size_of(std::span<const SymbolRow> rows) const {
    const std::size_t left = block_.splitting == Splitting::table ? rows_[core_].begin : 0;
    return {static_cast<int>(std::ranges::max_element(rows, {}, &SymbolRow::end)->end - left),
            static_cast<int>(std::ranges::count(rows, false, &SymbolRow::is_blank))};
  }

  // In "# # #", every second character may be a cell.
  bool is_under_its_spaced_size() {
    const Size size = size_of(range());
    return block_.splitting == Splitting::packed &&
           block_.is_under_its_size({(size.width + 1) / 2, size.height});
  }

  // The best row of the best run.
  void choose_core() {
    std::pair<std::size_t, std::size_t> best;
    std::pair<std::size_t, std::size_t> run;  // its score, and its filled cells
    for (std::size_t i = 0, begin = 0; i < rows_.size(); ++i) {
      if (!are_as_wide(rows_[begin], rows_[i])) {
        begin = i;
        run = {0, 0};
      }
      const bool may_be_a_size = rows_[i].filled <= 2 && !numbers_in(rows_[i]).empty();
      run = {run.first + (may_be_a_size ? 1 : grid_score(rows_[i], symbols_)),
             run.second + (may_be_a_size ? 1 : rows_[i].filled)};
      if (run >= best) {
        std::tie(best, first_, last_) = std::tuple(run, begin, i);
      }
    }
    const auto score = [&](const SymbolRow& row) { return grid_score(row, symbols_); };
    first_ = last_ = core_ = &*std::ranges::max_element(range(), {}, score) - rows_.data();
    block_.score = best.first;
    block_.splitting = rows_[core_].splitting;
  }

  // Takes in each line that could be a row. Each pass learns symbols for the next.
  void grow(bool with_numbers) {
    for (const SymbolRow& row : range()) {
      if (is_as_wide(row) || is_alike(row)) {
        std::ranges::for_each(row.uses, [&](SymbolUse use) { learn(use.id); });
      }
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const SymbolRow& row = rows_[i];
      const bool is_header =
          !is_as_wide(row) && !numbers_in(row).empty() &&
          (!with_numbers || (i < first_ && row.splitting != block_.splitting &&
                             block_.splitting != Splitting::drawn && row.filled > 1));
      if (is_alike(row) && !is_header && !is_rule_of_a_title(i)) {
        first_ = std::min(first_, i);
        last_ = std::max(last_, i);
      }
    }
    // A blank line sets a title off, unless the rows have blank lines between them too. So does a
    // border, if the title has no wall in it. A size is no row.
    const bool skips_blanks = std::ranges::any_of(range(), &SymbolRow::is_blank);
    const auto extend = [&](std::size_t& edge, std::size_t step) {
      for (std::size_t i = edge + step; i < rows_.size(); i += step) {
        const SymbolRow& row = rows_[i];
        if (!is_as_wide(row) && (!row.is_blank() || !skips_blanks)) {
          break;
        }
        const bool is_set_off =
            (walls_in(row) == 0 && is_border(rows_[edge])) || numbers_in(row).size() == 2;
        edge = !row.is_blank() && (is_alike(row) || !is_set_off) ? i : edge;
      }
    };
    extend(first_, -std::size_t{1});
    extend(last_, 1);
  }

  std::size_t walls_in(const SymbolRow& row) const {
    std::size_t walls = 0;
    for (const auto& [id, count] : row.uses) {
      const Role role = symbols_.options().walls.empty() ? symbols_[id].usual : symbols_[id].given;
      walls += role == Role::wall ? count : 0;
    }
    return walls;
  }
  bool is_border(const SymbolRow& row) const {
    return walls_in(row) > 3 && walls_in(row) + 1 >= row.cells.size();
  }

  // Where there is one tile or one weight, there may be any.
  void learn(SymbolId id) {
    is_own_[id] = true;
    for (char digit = '0'; id >= '0' && id <= '9' && digit <= '9'; ++digit) {
      is_own_[digit] = is_own_[digit] || digit <= '3' || symbols_.options().terrain;
    }
  }

  // Digits may be typed packed on one line, and with a separator on the next.
  bool is_as_wide(const SymbolRow& row) const {
    const SymbolRow& core = rows_[core_];
    return are_as_wide(row, core) ||
           (row.filled == core.filled && are_numbers(core.uses, symbols_) && !core.has_hole() &&
            core.filled > 2 && is_alike(row));
  }

  // Words are full of the letters that may have a role, so those count for neither side.
  bool is_alike(const SymbolRow& row) const {
    std::size_t own = 0;
    std::size_t foreign = 0;
    for (const auto& [id, count] : row.uses) {
      const Symbol& symbol = symbols_[id];
      if (is_end(symbol.given) || (is_end(symbol.usual) && symbol.given != Role::wall)) {
        continue;
      }
      if (is_own_[id] || symbol.given == Role::wall || id == '.' || (id == '#' && !is_own_['0'])) {
        own += count;
      } else if (symbol.usual == Role::unknown || id == '#' || id == '0') {
        foreign += count;
      }
    }
    const bool has_row_and_words =
        own >= rows_[core_].cells.size() && row.splitting <= Splitting::drawn;
    return !row.is_blank() && (foreign == 0 || own > foreign || has_row_and_words);
  }

  // Such as a line of # above or below "# Level 1 #".
  bool is_rule_of_a_title(std::size_t i) const {
    const auto is_line = [&](std::size_t k, bool is_row) {
      return k < rows_.size() && !rows_[k].is_blank() && is_alike(rows_[k]) == is_row;
    };
    return rows_[i].uses.size() == 1 && rows_[i].filled > 2 && !rows_[i].has_hole() &&
           !is_as_wide(rows_[i]) && (is_line(i - 1, false) || is_line(i + 1, false)) &&
           !is_line(i - 1, true) && !is_line(i + 1, true);
  }

  const SymbolRow* first_line_of_words() {
    const auto words = std::ranges::find_if(range(), [&](const SymbolRow& row) {
      return !row.is_blank() && !is_as_wide(row) && !is_alike(row);
    });
    return words == range().end() ? nullptr : &*words;
  }

  // A first or last line with symbols of its own, such as a title or the ===== below one. With
  // --wall, they would pass for free cells.
  bool may_be_a_title(const SymbolRow& edge) {
    const bool has_named_walls = !symbols_.options().walls.empty();
    if (symbols_.options().terrain || last_ < first_ + 2 ||
        !(has_named_walls || is_as_wide(edge))) {
      return false;
    }
    std::vector<bool> is_inner(symbols_.size());
    for (const SymbolRow& row : range().subspan(1, last_ - first_ - 1)) {
      std::ranges::for_each(row.uses, [&](SymbolUse use) { is_inner[use.id] = true; });
    }
    std::size_t own = 0;
    std::size_t shared = 0;
    for (const SymbolUse use : edge.uses) {
      const Symbol& symbol = symbols_[use.id];
      const bool is_known = is_inner[use.id] || symbol.given != Role::unknown || use.id == '.' ||
                            (symbol.is_number && (edge.uses.size() == 1 || !has_named_walls));
      (is_known ? shared : own) += is_end(symbol.usual) ? 0 : 1;
    }
    // With --wall, letters may be kinds of floor.
    const bool is_rule = std::ranges::none_of(
        edge.line.text, [](unsigned char byte) { return std::isalpha(byte) != 0; });
    return (own > 2 && &edge == &rows_[first_]) ||
           (shared == 0 && edge.filled > 2 && (has_named_walls ? own > 0 && is_rule : own > 1));
  }

  // A table's first row of different names, such as A,B,C, above rows of numbers.
  bool names_the_columns() {
    const SymbolRow& top = rows_[first_];
    return block_.splitting != Splitting::packed && top.uses.size() > 2 && last_ > first_ + 1 &&
           std::ranges::all_of(top.uses,
                               [&](SymbolUse use) {
                                 const Symbol& name = symbols_[use.id];
                                 return use.count == 1 && !name.is_number &&
                                        name.given == Role::unknown && name.usual != Role::wall;
                               }) &&
           std::ranges::all_of(range().subspan(1), [&](const SymbolRow& row) {
             return are_numbers(row.uses, symbols_);
           });
  }

  std::vector<SymbolRow> rows_;
  const SymbolTable& symbols_;
  std::vector<bool> is_own_;  // by id
  RowBlock block_;
  std::size_t core_ = 0;  // a typical row
  std::size_t first_ = 0;
  std::size_t last_ = 0;
};

}  // namespace

std::vector<SymbolUse> RowBlock::uses() const {
  std::vector<SymbolUse> all;
  for (const SymbolRow& row : rows) {
    std::ranges::for_each(row.uses, [&](SymbolUse use) { add_use(all, use); });
  }
  std::ranges::stable_sort(all, std::greater(), &SymbolUse::count);
  return all;
}

bool RowBlock::is_under_its_size(Size size) const {
  const auto is_size = [&](int a, int b) { return Size{a, b} == size || Size{b, a} == size; };
  const auto first = std::span(numbers_above).first(std::min(numbers_above.size(), most_numbers));
  return (numbers_above.size() % 2 == 1 && is_size(numbers_above[0], numbers_above[0])) ||
         std::ranges::adjacent_find(first, is_size) != first.end();
}

std::size_t grid_score(const SymbolRow& row, const SymbolTable& symbols) {
  std::size_t commonest = 0;
  std::size_t with_role = 0;
  for (std::size_t i = 0; i < row.uses.size(); ++i) {
    const auto [id, count] = row.uses[i];
    const Symbol& symbol = symbols[id];
    const bool is_digit = symbol.is_number && id < 0x80;
    // One symbol alone, as in "=====", is as likely to underline a title.
    commonest += i < 2 && (row.uses.size() > 1 || row.has_hole()) ? count : 0;
    with_role += is_digit || symbol.given != Role::unknown || symbol.usual == Role::wall ||
                         id == '.' || (id >= 'A' && id <= 'Z' && symbol.usual != Role::unknown)
                     ? count
                     : 0;
  }
  return std::max(2 * std::max(commonest, with_role), row.filled) - row.filled;
}

RowBlock find_block(std::vector<SymbolRow> rows, const SymbolTable& symbols) {
  return rows.empty() ? RowBlock{} : BlockFinder(std::move(rows), symbols).find();
}

}  // namespace mazebench::harness
