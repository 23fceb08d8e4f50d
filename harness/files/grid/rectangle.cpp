#include "harness/files/grid/rectangle.hpp"

#include <algorithm>
#include <optional>

#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

using Row = Rows::Row;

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

class OpenGrid {
 public:
  OpenGrid(const Text& text, Rows rows, Blanks blanks)
      : text_(text),
        rows_(std::move(rows)),
        filled_(rows_.filled()),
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
      const std::size_t left = filled_.front().indent;
      const bool is_walled =
          nearly_all([&](const Row& row) { return row.indent == left && row.end == width_; });
      width_ = is_walled && width_ > left + 2 && blanks != Blanks::quoted ? width_ : length;
    }
    is_closed_ = blanks != Blanks::quoted &&
                 nearly_all([&](const Row& row) { return row.indent == 0 && row.end == width_; });
  }

  Grid finish() && {
    const std::span<const Row> all = rows_.rows;
    auto top = std::ranges::find_if(all, &Row::is_filled);
    auto bottom = std::ranges::find_if(all.rbegin(), all.rend(), &Row::is_filled).base();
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
      if (row.is_filled() || is_whole(row)) {
        // A drawing that has lost its trailing spaces cannot show a row of free cells.
        const bool follows_gap = !kept.empty() && row.first.line > kept.back().first.line + 1 &&
                                 has_empty_line(kept.back().first.line, row.first.line);
        if (is_closed_ ? !row.is_filled() : follows_gap && !is_double_spaced) {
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

}  // namespace

Grid solid_grid(const Text& text, Rows rows) {
  const std::vector<Row> filled = rows.filled();
  const Row& top = filled.front();
  for (const Row& row : filled) {
    if (row.has_hole()) {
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

Grid open_grid(const Text& text, Rows rows, std::span<const GridLine> lines) {
  return OpenGrid(text, std::move(rows), blanks_of(lines)).finish();
}

}  // namespace mazebench::harness
