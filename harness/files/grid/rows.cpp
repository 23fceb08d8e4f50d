#include "harness/files/grid/rows.hpp"

#include <algorithm>
#include <utility>

#include "harness/files/grid/symbols.hpp"

namespace mazebench::harness {
namespace {

class Parter {
 public:
  Parter(const Text& text, bool is_numbers) : text_(text), rows_(text), is_numbers_(is_numbers) {}

  void read(const GridLine& line) {
    for (Tokens tokens(line.text); const std::optional<Token> token = tokens.next();) {
      read(*token, line.number);
    }
    if (depth_ == 0 && !line.form.has_brackets && gap_.count() > 0) {
      // The empty cells at the end of a line of a table.
      row_.push_back({{" ", line.number}, gap_.count() - (row_.empty() ? 0 : 1)});
    }
    // A row in brackets of its own may run over several lines, as JSON and NumPy print it.
    if (depth_ < 2) {
      end_row();
    }
    gap_.tabs = 0;
  }

  Rows finish() && {
    if (!row_.empty()) {
      fail(row_.front(), "the bracket before this row is never closed");
    }
    return std::move(rows_);
  }

 private:
  // The separators since the last entry.
  struct Gap {
    std::size_t commas = 0;
    std::size_t semicolons = 0;
    std::size_t tabs = 0;

    // Beside a comma or a semicolon, a tab is only layout.
    std::size_t count() const { return commas + semicolons > 0 ? commas + semicolons : tabs; }
  };

  struct Field : Entry {
    std::size_t blanks_before = 0;
  };

  [[noreturn]] void fail(const Entry& entry, std::string_view cause) const {
    text_.fail_at(entry.line, entry.text, "{}", cause);
  }

  void read(Token token, std::size_t line) {
    const char letter = token.text[0];
    if (token.kind == Token::Kind::entry) {
      add({token.text, line});
    } else if (token.kind != Token::Kind::separator) {
      end_row();
      const int step = token.kind == Token::Kind::opener ? 1 : -1;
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
    } else {
      between_.commas += gap_.commas;
      between_.semicolons += gap_.semicolons;
      between_.tabs += gap_.tabs;
    }
    if (between_.commas > 0 && between_.semicolons > 0) {
      fail(entry, "this row has both commas and semicolons between its cells; use one of them");
    }
    if (!row_.empty() && gap_.count() == 0) {
      require_one_symbol(row_.back());
      require_one_symbol(entry);
    }
    if (row_.size() > max_side) {
      end_row();  // which finds it too wide
    }
    row_.push_back({entry, row_.empty() ? 0 : std::max<std::size_t>(gap_.count(), 1) - 1});
    gap_ = {};
  }

  // Beside a space, several characters may be one cell, or part of a drawing.
  void require_one_symbol(const Entry& entry) const {
    const std::string_view text = entry.text;
    if (text.size() > 1 && first_character(text) != text && !is_number(text) && !is_prose(text)) {
      fail(entry, fmt::format("spaces part this row's cells, but '{}' is not one symbol or number",
                              excerpt(text)));
    }
  }

  bool is_packed() const {
    const std::string_view text = row_[0].text;
    const bool is_alone = row_.size() == 1 || (row_.size() == 2 && row_[1].text == " ");
    const bool is_one_number = is_numbers_ && text.find_first_of(".eE") == 1 && is_number(text);
    return is_alone && !is_one_number;
  }

  void end_row() {
    if (!row_.empty()) {
      // Tabs indent a row unless they also part its cells.
      margin_.tabs = between_.tabs > 0 && depth_ == 0 ? margin_.tabs : 0;
      rows_.add_blanks(margin_.count());
      if (is_packed()) {
        rows_.add_blanks(row_[0].blanks_before);
        for_each_character(row_[0].text,
                           [&](std::string_view each) { rows_.add({each, row_[0].line}); });
      }
      for (const Field& field : std::span(row_).subspan(is_packed() ? 1 : 0)) {
        rows_.add_blanks(field.blanks_before);
        rows_.add(field);
      }
      rows_.end_row(row_[0].line);
    }
    row_.clear();
    gap_ = margin_ = between_ = {};
  }

  const Text& text_;
  Rows rows_;
  bool is_numbers_;
  int depth_ = 0;  // of square and curly brackets
  std::vector<Field> row_;
  Gap gap_;
  Gap margin_;   // before the row's first entry
  Gap between_;  // all the row's other gaps
};

}  // namespace

SymbolId Rows::id_of(const Entry& entry) {
  SymbolId* known = &by_byte_[static_cast<unsigned char>(entry.text[0])];
  if (entry.text.size() > 1) {
    const auto found = by_text_.find(entry.text);
    known = found != by_text_.end() ? &found->second : &by_text_[std::string(entry.text)];
  }
  if (*known != blank) {
    return *known;
  }
  if (is_spreadsheet_error(entry.text)) {
    text_.fail_at(entry.line, entry.text, "this cell holds the spreadsheet's error {}",
                  excerpt(entry.text));
  }
  const std::string text = canonical(entry.text);
  const auto id = std::ranges::find(symbols, text, &Symbol::text) - symbols.begin();
  if (!std::in_range<SymbolId>(id)) {
    text_.fail_at(entry.line, entry.text,
                  "more than 255 different symbols: this is a table of data, not a grid of walls");
  }
  if (id == std::ssize(symbols)) {
    symbols.push_back({text});
  }
  return *known = static_cast<SymbolId>(id);
}

void Rows::add(const Entry& entry) {
  if (entry.text == " " || entry.text == no_break_space) {
    ++row_.length;
    return;
  }
  if (row_.length >= max_side) {
    text_.fail_at(entry.line, entry.text, "a maze is at most {} cells wide", max_side);
  }
  if (row_.end == 0) {
    if (height_++ == max_side) {
      text_.fail_at(entry.line, entry.text, "a maze is at most {} cells high", max_side);
    }
    row_.first = entry;
    row_.indent = row_.length;
  } else if (row_.length > row_.end && !row_.has_hole()) {
    row_.after_hole = entry;
  }
  const SymbolId id = id_of(entry);
  if (Symbol& symbol = symbols[id]; symbol.count++ < 2) {
    symbol.first_two[symbol.count - 1] = entry;
  }
  if (row_.length > row_.end) {
    cells.resize(row_.begin + row_.length, blank);
  }
  cells.push_back(id);
  row_.last = entry;
  row_.end = ++row_.length;
}

void Rows::end_row(std::size_t line) {
  row_.first.line = line;
  rows.push_back(row_);
  row_ = {.begin = cells.size()};
}

std::vector<Rows::Row> Rows::filled() const {
  std::vector<Row> found;
  std::ranges::copy_if(rows, std::back_inserter(found), &Row::is_filled);
  return found;
}

Rows parted_rows(const Text& text, std::span<const GridLine> lines, bool is_numbers) {
  Parter parter(text, is_numbers);
  for (const GridLine& line : lines) {
    parter.read(line);
  }
  return std::move(parter).finish();
}

Rows drawn_rows(const Text& text, std::span<const GridLine> lines, std::size_t first,
                std::size_t stride) {
  Rows rows(text);
  for (const GridLine& line : lines) {
    // The brackets or quotes around a drawing.
    if (line.form.entries == 0 && line.text.find_first_of("[]{}()\"'") != std::string_view::npos) {
      continue;
    }
    std::size_t x = 0;
    const std::string_view drawn = line.text.substr(0, line.text.find_last_not_of('\t') + 1);
    for_each_character(drawn, [&](std::string_view each) {
      if (each == "\t") {
        text.fail_at(line.number, each,
                     "a tab in a drawing could be any number of cells; use spaces");
      }
      if (x >= first && (x - first) % stride == 0) {
        rows.add({each, line.number});
      }
      ++x;
    });
    rows.end_row(line.number);
  }
  return rows;
}

}  // namespace mazebench::harness
