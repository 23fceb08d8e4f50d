// Splits lines into cells, before it is known which lines are the rows of the maze.
#include <algorithm>
#include <array>

#include "harness/files/grid/steps.hpp"

namespace mazebench::harness {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// Without the spaces around it, and then without its quotes.
std::string_view bare(std::string_view text) {
  while (text.starts_with(' ') || text.starts_with('\t')) {
    text.remove_prefix(1);
  }
  while (text.ends_with(' ') || text.ends_with('\t')) {
    text.remove_suffix(1);
  }
  const bool is_quoted = text.size() > 1 && (text[0] == '"' || text[0] == '\'');
  return is_quoted && text.back() == text[0] ? text.substr(1, text.size() - 2) : text;
}

// Words may be cells between commas, semicolons or tabs. Between spaces or bars, only symbols may.
// In a size, "11" is one number even where 1 is the wall.
bool split_at(char separator, std::string_view text, GridRow& row, SymbolTable& table,
              bool is_size = false) {
  const bool is_weak = (separator == ' ' || separator == '|') && !is_size;
  row.cells.clear();
  for (std::size_t begin = 0, end = 0; begin <= text.size() && row.cells.size() <= max_side;
       begin = ++end) {
    for (bool is_quoted = false; end < text.size() && (is_quoted || text[end] != separator);
         ++end) {
      is_quoted = is_quoted != (text[end] == '"' && separator != ' ');
    }
    if (end == begin + 1 && text[begin] > ' ' && text[begin] <= '~') {  // as nearly all cells are
      row.cells.push_back(static_cast<SymbolId>(text[begin]));
      continue;
    }
    const std::string_view piece = bare(text.substr(begin, end - begin));
    if (is_weak && piece.size() > 1 && !table.is_one_symbol(piece)) {
      return false;
    }
    if (end > begin || separator != ' ') {
      row.cells += table.id_of(piece);
    }
  }
  return true;
}

// Otherwise the line is left with the text that must be split: a row in quotes loses them, and a
// packed row or a title the separators around it.
bool split_as_table(GridRow& row, SymbolTable& table) {
  std::string_view text = row.line.text;
  const auto has = [&](char mark) { return text.find(mark) != nowhere && !table.is_named(mark); };
  if (has(array_separator)) {
    row.splitting = Splitting::array;
    return split_at(array_separator, text, row, table);
  }
  if (has(',') && text.ends_with(';')) {
    row.line.text = text = text.substr(0, text.size() - 1);
  }
  constexpr std::string_view separators = ";,\t|";
  const std::string_view found(std::ranges::find_if(separators, has), separators.end());
  if (found == "|" && text.size() > 1 && text.front() == '|' && text.back() == '|') {
    text = text.substr(1, text.size() - 2);
  }
  if (found.empty() || !split_at(found[0], text, row, table)) {
    row.line.text = text.ends_with('"') || text.ends_with('\'') ? bare(text) : row.line.text;
    return false;
  }
  row.splitting = Splitting::table;
  const std::size_t first = row.cells.find_first_not_of(blank);
  if (first != row.cells.find_last_not_of(blank)) {
    return true;
  }
  const Symbol& only = table[first == nowhere ? blank : row.cells[first]];
  const bool is_packed = only.is_number && only.text.size() > 2 && row.cells.size() == 2;
  if (table.is_one_symbol(only.text) && !is_packed) {
    return found != "|";
  }
  row.line.text = only.text;
  return false;
}

void split_into_characters(GridRow& row, SymbolTable& table) {
  std::string_view text = row.line.text;
  if (std::ranges::none_of(text, [](unsigned char byte) { return byte >= 0x80; })) {
    text = text.substr(0, max_side + 1);
    row.cells = std::u16string(text.begin(), text.end());
    return;
  }
  row.cells.clear();
  std::string_view wide;  // the last character of several bytes, which is likely to come again
  SymbolId wide_id = blank;
  while (!text.empty() && row.cells.size() <= max_side) {
    const bool is_ascii = static_cast<unsigned char>(text[0]) < 0x80;
    if (!is_ascii && (wide.empty() || !text.starts_with(wide))) {
      wide = first_character(text);
      wide_id = table.id_of(wide);
    }
    row.cells += is_ascii ? static_cast<SymbolId>(text[0]) : wide_id;
    text.remove_prefix(is_ascii ? 1 : wide.size());
  }
}

void count_symbols(GridRow& row, const SymbolTable& table) {
  std::array<std::size_t, 0x100> of_low_ids{};
  std::map<SymbolId, std::size_t> counts;
  for (const SymbolId id : row.cells) {
    ++(id < of_low_ids.size() ? of_low_ids[id] : counts[id]);
  }
  for (SymbolId id = 0; id < 0x100; ++id) {
    if (of_low_ids[id] > 0 && id != blank) {
      counts[id] = of_low_ids[id];
    }
  }
  row.symbols = table.with_counts(counts);
  row.filled = row.cells.size() - of_low_ids[blank];
  row.end = row.cells.find_last_not_of(blank) + 1;
  row.begin = std::min(row.cells.find_first_not_of(blank), row.end);
}

// Such as a size: in a drawing, only a line of numbers that cannot be cells is split.
bool is_line_of_numbers(std::string_view text, const SymbolTable& table) {
  const auto is_no_cell = [&](char each) {
    return each >= '0' && each <= '9' && !table.is_named(each);
  };
  return text.find_first_not_of("0123456789 ,;\t") == nowhere &&
         std::ranges::any_of(text, is_no_cell) && !table.options().terrain;
}

GridRow split_line(Line line, bool is_drawing, SymbolTable& table) {
  GridRow row{line};
  const bool may_split = !is_drawing || is_line_of_numbers(line.text, table);
  if (!may_split || !split_as_table(row, table)) {
    const std::string_view text = bare(row.line.text);
    const bool is_size =
        (is_drawing || text.find(' ') == text.rfind(' ')) && is_line_of_numbers(text, table);
    const bool is_spaced =
        may_split && text.find(' ') != nowhere && split_at(' ', text, row, table, is_size);
    row.splitting = is_spaced ? Splitting::spaced : Splitting::packed;
    if (!is_spaced) {
      split_into_characters(row, table);
    }
  }
  count_symbols(row, table);
  if (row.splitting == Splitting::packed && row.has_hole() && !is_drawing) {
    row.splitting = Splitting::drawn;
  }
  return row;
}

}  // namespace

std::vector<GridRow> split_lines(std::span<const Line> lines, LineReading reading,
                                 SymbolTable& table) {
  std::vector<GridRow> rows;
  for (auto [text, number] : lines) {
    // mazebench opens a file with the command that made it, which may be as long as a row.
    const bool has_hash_comment =
        reading == LineReading::among_hash_comments || text.starts_with("# mazebench ");
    const bool is_markdown_rule = text.starts_with('|') && text.find("--") != nowhere &&
                                  text.find_first_not_of("|-: ") == nowhere && !table.is_named('-');
    const std::size_t comment =
        std::min({table.is_named('/') ? nowhere : text.find("//"), text.find("```"),
                  has_hash_comment ? text.find('#') : nowhere, is_markdown_rule ? 0 : nowhere});
    if (comment != nowhere) {
      text = text.substr(0, text.substr(0, comment).find_last_not_of(" \t") + 1);
    }
    if (comment == nowhere || !text.empty()) {
      rows.push_back(split_line({text, number}, reading == LineReading::drawing, table));
    }
  }
  return rows;
}

}  // namespace mazebench::harness
