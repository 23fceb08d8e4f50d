#include "harness/files/tile_rows.hpp"

#include <mazebench/maze.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view no_break_space = "\xc2\xa0";

enum class Kind : std::uint8_t { entry, blank, separator, opener, closer };

constexpr std::array<Kind, 256> kinds = [] {
  std::array<Kind, 256> table{};
  for (const auto& [letters, kind] : {std::pair<std::string_view, Kind>{" \"'", Kind::blank},
                                      {",;\t", Kind::separator},
                                      {"[{(", Kind::opener},
                                      {"]})", Kind::closer}}) {
    for (const char letter : letters) {
      table[letter] = kind;
    }
  }
  return table;
}();

struct Token {
  Kind kind;
  std::string_view text;
};

Token first_token(std::string_view text) {
  const auto kind_at = [&](std::size_t i) { return kinds[static_cast<unsigned char>(text[i])]; };
  std::size_t length = 0;
  while (length < text.size() && kind_at(length) == Kind::entry &&
         (text[length] != no_break_space[0] || !text.substr(length).starts_with(no_break_space))) {
    ++length;
  }
  if (length > 0) {
    return {Kind::entry, text.substr(0, length)};
  }
  return kind_at(0) == Kind::entry ? Token{Kind::blank, text.substr(0, no_break_space.size())}
                                   : Token{kind_at(0), text.substr(0, 1)};
}

// The entries of a line, as far as one past the limit.
std::vector<std::string_view> entries_of(std::string_view text) {
  std::vector<std::string_view> entries;
  while (!text.empty() && entries.size() <= max_side) {
    const Token token = first_token(text);
    text.remove_prefix(token.text.size());
    if (token.kind == Kind::entry) {
      entries.push_back(token.text);
    }
  }
  return entries;
}

bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         static_cast<unsigned char>(letter) >= 0x80;
}

bool is_spreadsheet_error(std::string_view text) {
  constexpr std::array errors{"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"};
  return std::ranges::find(errors, first_token(text).text) != errors.end();
}

// A fence from Markdown counts as a comment.
std::string_view without_comment(std::string_view text) {
  const std::size_t mark = std::min({text.find('#'), text.find("//"), text.find("```")});
  if (mark == nowhere || is_spreadsheet_error(text.substr(mark))) {
    return text;
  }
  // After tiles, a comment must have words in it: a bare # there may be meant as a wall.
  const bool is_comment =
      text.find_first_not_of(" \t\"") == mark || std::ranges::any_of(text.substr(mark), is_letter);
  return is_comment ? text.substr(0, mark) : text;
}

// From "int maze[2][3] = {{1, 0, 0}," keeps what follows the name.
std::string_view without_declaration(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::size_t array = equals == nowhere ? std::min(text.find("[["), text.find("{{"))
                                              : text.find_first_of("[{", equals);
  const bool is_named = array != nowhere && std::ranges::any_of(text.substr(0, array), is_letter);
  return is_named ? text.substr(array) : text;
}

bool is_mostly_tiles(const std::vector<std::string_view>& entries) {
  if (entries.size() == 1 && tile_of(entries[0]) == not_a_tile) {
    const auto is_tile = [](char letter) { return letter >= '0' && letter <= '3'; };
    return std::cmp_greater_equal(2 * std::ranges::count_if(entries[0], is_tile),
                                  entries[0].size());
  }
  return std::cmp_less(2 * std::ranges::count(entries, not_a_tile, tile_of), entries.size());
}

// Whether a line just above the grid has the form of its rows, though few of their tiles.
bool is_like_a_row(const std::vector<std::string_view>& entries, std::size_t width) {
  const bool names_the_columns =
      entries.size() > 1 && is_letter(entries[0][0]) && entries[1][0] == entries[0][0] + 1;
  return entries.size() == width && !names_the_columns &&
         std::ranges::all_of(entries, [](std::string_view entry) {
           return entry.size() == 1 || to_number<double>(entry);
         });
}

class Rows {
 public:
  Rows(const Text& text, const std::function<void(std::span<const Entry>)>& take)
      : text_(text), take_(take) {}

  void read(const Line& line) {
    std::string_view rest = without_comment(line.text);
    if (!has_begun_) {
      rest = without_declaration(rest);
      if (const std::vector<std::string_view> entries = entries_of(rest);
          is_mostly_tiles(entries)) {
        has_begun_ = true;
      } else if (!entries.empty()) {
        title_ = {rest, line.number};
        rest = rest.substr(rest.find_last_not_of("[{( \t") + 1);
      }
    }
    while (!rest.empty()) {
      const Token token = first_token(rest);
      rest.remove_prefix(token.text.size());
      read(token, line.number);
    }
    // A row in brackets of its own may run over several lines, as JSON and NumPy print it.
    if (depth_ < 2) {
      end_row();
    }
    gap_.tabs = 0;
  }

  void finish() const {
    if (!row_.empty()) {
      fail(row_.front(), "the bracket before this row is never closed");
    }
  }

 private:
  // The separators since the last entry.
  struct Gap {
    int commas = 0;
    int semicolons = 0;
    int tabs = 0;

    // Beside a comma or a semicolon, a tab is only layout.
    int count() const { return commas + semicolons > 0 ? commas + semicolons : tabs; }
  };

  struct Margin {
    Entry before;
    int cells = 0;
  };

  [[noreturn]] void fail(const Entry& entry, std::string_view cause) const {
    text_.fail_at(entry.line, entry.text, "{}", cause);
  }

  void read(Token token, std::size_t line) {
    const char letter = token.text[0];
    if (token.kind == Kind::entry) {
      add({token.text, line});
    } else if (token.kind == Kind::opener || token.kind == Kind::closer) {
      end_row();
      const int step = token.kind == Kind::opener ? 1 : -1;
      depth_ = std::max(0, depth_ + (letter == '(' || letter == ')' ? 0 : step));
    } else if (letter == ';' && depth_ > 0 && row_.size() > 1 && between_.semicolons == 0) {
      end_row();  // as MATLAB writes it: [1 0; 0 2]
    } else {
      gap_.commas += letter == ',' ? 1 : 0;
      gap_.semicolons += letter == ';' ? 1 : 0;
      gap_.tabs += letter == '\t' && depth_ < 2 ? 1 : 0;
    }
  }

  void add(const Entry& entry) {
    if (row_.empty()) {
      margin_ = gap_;
    } else if (gap_.count() > 1) {
      fail(entry, "there is an empty cell before this one; write 0 for a free cell");
    } else {
      between_.commas += gap_.commas;
      between_.semicolons += gap_.semicolons;
      between_.tabs += gap_.tabs;
    }
    if (between_.commas > 0 && between_.semicolons > 0) {
      fail(entry, "this row has both commas and semicolons between its tiles; use one of them");
    }
    gap_ = {};
    push(entry);
  }

  void push(const Entry& entry) {
    if (row_.size() == max_side) {
      fail(entry, fmt::format("a maze is at most {} cells wide", max_side));
    }
    row_.push_back(entry);
  }

  void end_row() {
    if (!row_.empty()) {
      require_same_margin();
      if (const Entry whole = row_[0]; row_.size() == 1 && tile_of(whole.text) == not_a_tile &&
                                       whole.text.find_first_of("0123") != nowhere) {
        split_into_characters(whole);
      }
      if (const auto above = entries_of(title_.text); is_like_a_row(above, row_.size())) {
        std::vector<Entry> mistyped(above.size());
        std::ranges::transform(above, mistyped.begin(),
                               [&](std::string_view entry) { return Entry{entry, title_.number}; });
        take_(mistyped);
      }
      title_ = {};
      take_(row_);
    }
    row_.clear();
    gap_ = between_ = {};
  }

  // A spreadsheet may leave empty columns on the left, but then as many in every row.
  void require_same_margin() {
    // Tabs indent a row unless they also part its cells.
    margin_.tabs = between_.tabs > 0 && depth_ == 0 ? margin_.tabs : 0;
    first_margin_ = first_margin_.value_or(Margin{row_[0], margin_.count()});
    if (const Margin margin{row_[0], margin_.count()}; margin.cells != first_margin_->cells) {
      const auto [less, more] =
          std::minmax(margin, *first_margin_, [](Margin a, Margin b) { return a.cells < b.cells; });
      fail(more.before, fmt::format("there is an empty cell before this one, and not on line {}; "
                                    "write 0 for a free cell",
                                    less.before.line));
    }
  }

  void split_into_characters(const Entry& whole) {
    row_.clear();
    for (std::string_view rest = whole.text; !rest.empty();) {
      push({first_character(rest), whole.line});
      rest.remove_prefix(row_.back().text.size());
    }
  }

  const Text& text_;
  const std::function<void(std::span<const Entry>)>& take_;
  bool has_begun_ = false;
  Line title_;     // the last line above the grid, until the first row is known
  int depth_ = 0;  // of square and curly brackets
  std::vector<Entry> row_;
  Gap gap_;
  Gap margin_;   // before the row's first entry
  Gap between_;  // all the row's other gaps
  std::optional<Margin> first_margin_;
};

}  // namespace

char tile_of(std::string_view entry) {
  if (entry.size() == 1) {
    return entry[0] >= '0' && entry[0] <= '3' ? entry[0] : not_a_tile;
  }
  // NumPy and spreadsheets may write 3 as 3., 3.0 or 3E+00.
  const double value = entry.find_first_of(".eE") == 1 ? to_number<double>(entry).value_or(-1) : -1;
  const bool is_tile = value == 0 || value == 1 || value == 2 || value == 3;
  return is_tile ? static_cast<char>('0' + static_cast<int>(value)) : not_a_tile;
}

void for_each_row(Text text, const std::function<void(std::span<const Entry>)>& take) {
  Rows rows(text, take);
  while (const std::optional<Line> line = text.next_line()) {
    rows.read(*line);
  }
  rows.finish();
}

}  // namespace mazebench::harness
