// Tells the rows of a maze from the titles and the lines of numbers around them.
//
// The block grows from the run of equally wide lines that looks most like a grid. Every line that
// could be one more row joins it: one that is as wide and next to it, and one anywhere that has
// mostly its symbols. So a damaged row is refused later, and never dropped here.
#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "harness/files/grid/steps.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// A heading may give a size and two ends.
constexpr std::size_t most_numbers = 6;

bool are_as_wide(const GridRow& a, const GridRow& b) {
  return !a.is_blank() && !b.is_blank() && a.splitting == b.splitting &&
         (a.cells.size() == b.cells.size() || (a.begin == b.begin && a.end == b.end));
}

// Empty unless the line is a few whole numbers.
std::vector<int> numbers_in(const GridRow& row) {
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

// By how many cells the two commonest symbols, or those with a role, outnumber the rest. One symbol
// alone, as in "=====", is as likely to underline a title.
std::size_t score_of(const GridRow& row) {
  const Symbols& symbols = row.symbols;
  std::size_t commonest = row.has_hole() ? row.filled : 0;
  commonest = symbols.size() > 1 ? symbols[0].count + symbols[1].count : commonest;
  const std::size_t with_role = cells_with(symbols, [](const Symbol& each) {
    return (each.is_number && each.id < 0x80) || each.given != Role::unknown || each.id == '.' ||
           each.usual == Role::wall || (each.usual != Role::unknown && each.id < 'a');
  });
  return std::max(2 * std::max(commonest, with_role), row.filled) - row.filled;
}

class BlockFinder {
 public:
  BlockFinder(std::vector<GridRow> rows, const SymbolTable& table)
      : rows_(std::move(rows)), table_(table), is_own_(table.size()) {}

  RowBlock find() && {
    choose_core();
    if (core().is_blank()) {
      return {};
    }
    grow(false);
    grow(false);
    RowBlock block{.splitting = core().splitting};
    for (const GridRow& row : std::span(rows_).first(first_)) {
      block.line_of_numbers = block.numbers_above.empty() ? row.line.number : block.line_of_numbers;
      std::ranges::copy(numbers_in(row), std::back_inserter(block.numbers_above));
    }
    // Unless the size says that the rows are all there, a line of numbers may be a short row.
    grow(!is_size_of(block.numbers_above, range()));
    if (first_ < core_ &&
        (is_as_wide(rows_[first_]) ? names_the_columns()
                                   : is_size_of(numbers_in(rows_[first_]), range().subspan(1)))) {
      ++first_;
    }
    while (first_ > 0 && rows_[first_ - 1].is_blank()) {
      --first_;
    }
    while (last_ + 1 < rows_.size() && rows_[last_ + 1].is_blank()) {
      ++last_;
    }
    std::map<SymbolId, std::size_t> counts;
    for (const GridRow& row : range()) {
      std::ranges::for_each(row.symbols,
                            [&](const Symbol& each) { counts[each.id] += each.count; });
      block.score += score_of(row);
      if (!block.intruder && !row.is_blank() && !is_as_wide(row) && !is_alike(row)) {
        block.intruder = row.line;
      }
    }
    block.symbols = table_.with_counts(counts);
    std::ranges::move(range(), std::back_inserter(block.rows));
    return block;
  }

 private:
  std::span<GridRow> range() { return std::span(rows_).subspan(first_, last_ + 1 - first_); }
  const GridRow& core() const { return rows_[core_]; }
  bool is_as_wide(const GridRow& row) const { return are_as_wide(row, core()); }

  // The best row of the best run. Two numbers are as likely to be a size as a row.
  void choose_core() {
    std::pair<std::size_t, std::size_t> best;
    std::pair<std::size_t, std::size_t> run;  // its score, and its filled cells
    for (std::size_t i = 0, begin = 0; i < rows_.size(); ++i) {
      if (!are_as_wide(rows_[begin], rows_[i])) {
        begin = i;
        run = {0, 0};
      }
      const bool may_be_a_size = rows_[i].filled <= 2 && !numbers_in(rows_[i]).empty();
      run = {run.first + (may_be_a_size ? 1 : score_of(rows_[i])),
             run.second + (may_be_a_size ? 1 : rows_[i].filled)};
      if (run >= best) {
        std::tie(best, first_, last_) = std::tuple(run, begin, i);
      }
    }
    first_ = last_ = core_ = &*std::ranges::max_element(range(), {}, score_of) - rows_.data();
  }

  // Takes in each line that could be a row. Each pass learns symbols for the next.
  void grow(bool with_numbers) {
    for (const GridRow& row : range()) {
      if (is_as_wide(row) || is_alike(row)) {
        std::ranges::for_each(row.symbols, [&](const Symbol& each) { learn(each.id); });
      }
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const GridRow& row = rows_[i];
      const bool is_split_otherwise = i < first_ && row.splitting != core().splitting &&
                                      core().splitting != Splitting::drawn && row.filled > 1 &&
                                      row.filled != core().filled;
      const bool is_header =
          !is_as_wide(row) && (!with_numbers || is_split_otherwise) && !numbers_in(row).empty();
      if (is_alike(row) && !is_header && !is_rule_of_a_title(i)) {
        first_ = std::min(first_, i);
        last_ = std::max(last_, i);
      }
    }
    extend(first_, -std::size_t{1});
    extend(last_, 1);
  }

  // Over the lines that are as wide. A blank line sets a title off, unless the rows have blank
  // lines between them too. So does a border, if the title has no wall or end in it. A size is no
  // row.
  void extend(std::size_t& edge, std::size_t step) {
    const auto walls_in = [&](const GridRow& row) {
      return cells_with(row.symbols, [&](const Symbol& each) {
        return (table_.options().walls.empty() ? each.usual : each.given) == Role::wall;
      });
    };
    const auto is_mark = [](const Symbol& each) { return each.may_be_an_end() && each.id < 'a'; };
    const auto is_weight = [](const Symbol& each) { return each.is_number || each.id == '.'; };
    const bool skips_blanks = std::ranges::any_of(range(), &GridRow::is_blank);
    for (std::size_t i = edge + step;
         i < rows_.size() && (rows_[i].is_blank() ? skips_blanks : is_as_wide(rows_[i]));
         i += step) {
      const bool is_border =
          walls_in(rows_[edge]) > 3 && walls_in(rows_[edge]) + 1 >= rows_[edge].cells.size();
      const bool may_be_a_title =
          walls_in(rows_[i]) == 0 && core().splitting < Splitting::spaced &&
          std::ranges::none_of(rows_[i].symbols, is_mark) &&
          !(table_.options().terrain && std::ranges::all_of(rows_[i].symbols, is_weight));
      const bool is_set_off = (is_border && may_be_a_title) || numbers_in(rows_[i]).size() == 2;
      edge = !rows_[i].is_blank() && (is_alike(rows_[i]) || !is_set_off) ? i : edge;
    }
  }

  // Where there is one tile or one weight, there may be any.
  void learn(SymbolId id) {
    is_own_[id] = true;
    if (id >= '0' && id <= '9') {
      std::fill_n(is_own_.begin() + '0', table_.options().terrain ? 10 : 4, true);
    }
  }

  // Words are full of the letters that may have a role, so those count for neither side. A whole
  // row is still one if words follow it.
  bool is_alike(const GridRow& row) const {
    const bool hash_is_a_cell =
        !is_own_['0'] || (table_.options().walls.empty() &&
                          !std::ranges::all_of(core().symbols, &Symbol::is_number));
    std::size_t own = 0;
    std::size_t foreign = 0;
    for (const Symbol& each : row.symbols) {
      const bool is_own = is_own_[each.id] || each.is_named_wall() || each.id == '.' ||
                          (each.id == '#' && hash_is_a_cell);
      const bool is_foreign = each.usual == Role::unknown || each.id == '#' || each.id == '0';
      (is_own ? own : foreign) += !each.may_be_an_end() && (is_own || is_foreign) ? each.count : 0;
    }
    return !row.is_blank() && (foreign == 0 || own > foreign || row.splitting == Splitting::array ||
                               (own >= core().cells.size() && row.splitting <= Splitting::drawn));
  }

  // Such as a line of # above or below "# Level 1 #".
  bool is_rule_of_a_title(std::size_t i) const {
    const auto is_line = [&](std::size_t k, bool is_row) {
      return k < rows_.size() && !rows_[k].is_blank() && is_alike(rows_[k]) == is_row;
    };
    return rows_[i].symbols.size() == 1 && rows_[i].filled > 2 && !rows_[i].has_hole() &&
           !is_as_wide(rows_[i]) && (is_line(i - 1, false) || is_line(i + 1, false)) &&
           !is_line(i - 1, true) && !is_line(i + 1, true);
  }

  // Blank rows may count or not, and in "# # #" every second character may be a cell.
  bool is_size_of(std::span<const int> numbers, std::span<const GridRow> rows) const {
    const std::size_t end = std::ranges::max_element(rows, {}, &GridRow::end)->end;
    const std::size_t other =
        core().splitting == Splitting::packed ? (end + 1) / 2 : end - core().begin;
    return std::ranges::any_of(std::array{end, other}, [&](std::size_t width) {
      const auto filled = std::ranges::count(rows, false, &GridRow::is_blank);
      return give_size(numbers, {static_cast<int>(width), static_cast<int>(filled)}) ||
             give_size(numbers, {static_cast<int>(width), static_cast<int>(rows.size())});
    });
  }

  // A table's first row of different names, such as A,B,C, above rows of numbers.
  bool names_the_columns() {
    const auto is_name = [](const Symbol& each) {
      return each.count == 1 && !each.is_number && each.given == Role::unknown &&
             each.usual != Role::wall;
    };
    const Symbols& top = rows_[first_].symbols;
    return core().splitting != Splitting::packed && top.size() > 2 && last_ > first_ + 1 &&
           std::ranges::all_of(top, is_name) &&
           std::ranges::all_of(range().subspan(1), [](const GridRow& row) {
             return std::ranges::all_of(row.symbols, &Symbol::is_number);
           });
  }

  std::vector<GridRow> rows_;
  const SymbolTable& table_;
  std::vector<bool> is_own_;  // by id
  std::size_t core_ = 0;      // a typical row
  std::size_t first_ = 0;
  std::size_t last_ = 0;
};

}  // namespace

const GridRow& RowBlock::top() const {
  return *std::ranges::find(rows, false, &GridRow::is_blank);
}

bool give_size(std::span<const int> numbers, Size size) {
  const auto is_size = [&](int a, int b) { return Size{a, b} == size || Size{b, a} == size; };
  const auto first = numbers.first(std::min(numbers.size(), most_numbers));
  return (numbers.size() % 2 == 1 && is_size(numbers[0], numbers[0])) ||
         std::ranges::adjacent_find(first, is_size) != first.end();
}

RowBlock find_block(std::vector<GridRow> rows, const SymbolTable& table) {
  return rows.empty() ? RowBlock{} : BlockFinder(std::move(rows), table).find();
}

}  // namespace mazebench::harness
