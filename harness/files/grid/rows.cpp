#include "harness/files/grid/rows.hpp"

#include <algorithm>
#include <array>

namespace mazebench::harness {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view trimmed(std::string_view text) {
  const auto is_space = [](char letter) { return letter == ' ' || letter == '\t'; };
  while (!text.empty() && is_space(text.front())) {
    text.remove_prefix(1);
  }
  while (!text.empty() && is_space(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

std::string_view unquoted(std::string_view text) {
  const bool is_quoted = text.size() > 1 && (text[0] == '"' || text[0] == '\'');
  return is_quoted && text.back() == text[0] ? text.substr(1, text.size() - 2) : text;
}

// Calls `visit` with each piece between separators, until it returns false.
bool for_each_piece(std::string_view text, char separator, auto visit) {
  for (std::size_t begin = 0, count = 0; begin <= text.size() && count <= max_side;) {
    std::size_t end = begin;
    for (bool is_quoted = false; end < text.size() && (is_quoted || text[end] != separator);
         ++end) {
      is_quoted = is_quoted != (text[end] == '"' && separator != ' ');
    }
    if (end > begin || separator != ' ') {
      ++count;
      if (!visit(text.substr(begin, end - begin))) {
        return false;
      }
    }
    begin = end + 1;
  }
  return true;
}

bool is_rule_of_a_markdown_table(std::string_view text) {
  return text.starts_with('|') && text.find("--") != nowhere &&
         text.find_first_not_of("|-: ") == nowhere;
}

class LineSplitter {
 public:
  LineSplitter(LineRules rules, SymbolTable& symbols) : rules_(rules), symbols_(symbols) {}

  SymbolRow split(Line line) {
    row_ = {line};
    if ((rules_.spaces_are_cells || !split_as_table()) && !split_at_spaces()) {
      split_into_characters();
    }
    row_.count_symbols();
    if (row_.splitting == Splitting::packed && row_.has_hole() && !rules_.spaces_are_cells) {
      row_.splitting = Splitting::drawn;
    }
    return std::move(row_);
  }

 private:
  // A line with just one piece, such as a title or a row in quotes, becomes that piece.
  bool split_as_table() {
    std::string_view text = row_.line.text;
    const auto has = [&](char mark) {
      return text.find(mark) != nowhere && !symbols_.is_named(mark);
    };
    if (has(',') && text.ends_with(';')) {
      text.remove_suffix(1);
    }
    constexpr std::string_view separators = ";,\t|";
    const std::string_view found(std::ranges::find_if(separators, has), separators.end());
    if (found.empty()) {
      row_.line.text = unquoted(trimmed(text)) == trimmed(text) ? text : unquoted(trimmed(text));
      return false;
    }
    const char separator = found.front();
    if (separator == '|' && text.size() > 1 && text.front() == '|' && text.back() == '|') {
      text = text.substr(1, text.size() - 2);
    }
    std::string_view last;
    std::size_t pieces = 0;
    const bool is_split = for_each_piece(text, separator, [&](std::string_view piece) {
      piece = unquoted(trimmed(piece));
      row_.cells.push_back(symbols_.id_of(piece));
      if (row_.cells.back() != blank) {
        last = piece;
        ++pieces;
      }
      return separator != '|' || symbols_.is_one_symbol(piece);
    });
    if (is_split && (pieces > 1 || (separator != '|' && symbols_.is_one_symbol(last)))) {
      row_.splitting = Splitting::table;
      return true;
    }
    row_.line.text = is_split && separator != '|' ? last : row_.line.text;
    return false;
  }

  // In a drawing, only a line of numbers that cannot be cells, such as its size, is split.
  bool split_at_spaces() {
    const std::string_view text = trimmed(row_.line.text);
    const auto is_no_cell = [&](char digit) { return digit != ' ' && !symbols_.is_named(digit); };
    const bool is_size = (rules_.spaces_are_cells || text.find(' ') == text.rfind(' ')) &&
                         !symbols_.options().terrain &&
                         text.find_first_not_of("0123456789 ") == nowhere &&
                         std::ranges::any_of(text, is_no_cell);
    row_.cells.clear();
    const bool is_split = (is_size || !rules_.spaces_are_cells) && text.find(' ') != nowhere &&
                          for_each_piece(text, ' ', [&](std::string_view piece) {
                            piece = unquoted(piece);
                            const bool is_cell =
                                piece.size() == 1 || is_size || symbols_.is_one_symbol(piece);
                            row_.cells.push_back(is_cell ? symbols_.id_of(piece) : blank);
                            return is_cell;
                          });
    row_.splitting = is_split ? Splitting::spaced : Splitting::packed;
    return is_split;
  }

  void split_into_characters() {
    std::string_view text = row_.line.text;
    if (std::ranges::none_of(text, [](unsigned char byte) { return byte >= 0x80; })) {
      text = text.substr(0, max_side + 1);
      row_.cells.assign(text.begin(), text.end());
      return;
    }
    row_.cells.clear();
    std::string_view wide;  // the last character of several bytes, which is likely to come again
    SymbolId wide_id = blank;
    while (!text.empty() && row_.cells.size() <= max_side) {
      const bool is_ascii = static_cast<unsigned char>(text[0]) < 0x80;
      if (!is_ascii && (wide.empty() || !text.starts_with(wide))) {
        wide = first_character(text);
        wide_id = symbols_.id_of(wide);
      }
      row_.cells.push_back(is_ascii ? static_cast<SymbolId>(text[0]) : wide_id);
      text.remove_prefix(is_ascii ? 1 : wide.size());
    }
  }

  LineRules rules_;
  SymbolTable& symbols_;
  SymbolRow row_;
};

}  // namespace

void add_use(std::vector<SymbolUse>& uses, SymbolUse use) {
  const auto place = std::ranges::lower_bound(uses, use.id, {}, &SymbolUse::id);
  if (place == uses.end() || place->id != use.id) {
    uses.insert(place, use);
  } else {
    place->count += use.count;
  }
}

bool are_numbers(std::span<const SymbolUse> uses, const SymbolTable& symbols) {
  return std::ranges::all_of(uses, [&](SymbolUse use) { return symbols[use.id].is_number; });
}

void SymbolRow::count_symbols() {
  std::array<std::size_t, 0x100> of_low_ids{};
  uses.clear();
  for (const SymbolId id : cells) {
    if (id < of_low_ids.size()) {
      ++of_low_ids[id];
    } else {
      add_use(uses, {id, 1});
    }
  }
  for (SymbolId id = 0; id < 0x100; ++id) {
    if (of_low_ids[id] > 0 && id != blank) {
      uses.push_back({id, of_low_ids[id]});
    }
  }
  std::ranges::stable_sort(uses, std::greater(), &SymbolUse::count);
  filled = cells.size() - of_low_ids[blank];
  const auto is_filled = [](SymbolId id) { return id != blank; };
  for (end = cells.size(); end > 0 && cells[end - 1] == blank;) {
    --end;
  }
  begin = std::min<std::size_t>(std::ranges::find_if(cells, is_filled) - cells.begin(), end);
}

std::vector<SymbolRow> split_lines(std::span<const Line> lines, LineRules rules,
                                   SymbolTable& symbols) {
  LineSplitter splitter(rules, symbols);
  std::vector<SymbolRow> rows;
  for (const auto& [text, number] : lines) {
    // mazebench opens a file with the command that made it, which may be as long as a row.
    const std::size_t comment = std::min(
        {symbols.is_named('/') ? nowhere : text.find("//"), text.find("```"),
         rules.hash_is_comment || text.starts_with("# mazebench ") ? text.find('#') : nowhere});
    if (is_rule_of_a_markdown_table(text) && !symbols.is_named('-')) {
      continue;
    }
    if (comment == nowhere) {
      rows.push_back(splitter.split({text, number}));
    } else if (const std::string_view rest = text.substr(0, comment); !trimmed(rest).empty()) {
      rows.push_back(splitter.split({rest.substr(0, rest.find_last_not_of(" \t") + 1), number}));
    }
  }
  return rows;
}

}  // namespace mazebench::harness
