#include "harness/files/grid/arrays.hpp"

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>
#include <utility>

namespace mazebench::harness {
namespace {

// Builds arrays from brackets and values. A bracket with only values in it is a row, and the rows
// that follow each other are an array.
class ArrayBuilder {
 public:
  explicit ArrayBuilder(SymbolTable& symbols) : symbols_(symbols) {}

  // False if the brackets are nested too deeply.
  bool open(std::size_t line) {
    // As in `new int[] {` or `list(`, a name before a bracket is no value.
    std::vector<SymbolId>& cells = top().row.cells;
    while (line > 0 && cells.size() > top().values_before_comma &&
           std::isalpha(static_cast<unsigned char>(symbols_[cells.back()].text[0])) != 0) {
      cells.pop_back();
    }
    brackets_.push_back({{{"", line}, Splitting::array}});
    return brackets_.size() <= 33;
  }

  void close(std::string_view fault = "") {
    if (brackets_.size() == 1) {
      return;
    }
    const bool is_row = top().rows.empty() && !top().is_record && !top().row.cells.empty();
    flush(fault);
    Bracket closed = std::move(top());
    brackets_.pop_back();
    top().values_before_comma = top().row.cells.size();
    top().has_item = true;
    if (is_row && top().rows.size() <= max_side) {
      closed.row.count_symbols();
      if (!closed.has_long_string || closed.strings.size() != closed.row.cells.size()) {
        closed.strings = decltype(closed.strings)();
      }
      top().rows.push_back(std::move(closed));
    }
  }

  void value(std::string_view text, std::size_t line, bool is_string = false) {
    Bracket& bracket = top();
    if (brackets_.size() == 1) {
      name("");
      return;
    }
    bracket.has_item = true;
    if (bracket.row.cells.size() > max_side) {
      return;
    }
    if (std::exchange(bracket.last_line, line) != line) {
      bracket.breaks.emplace_back(bracket.row.cells.size(), line);
    }
    bracket.row.cells.push_back(symbols_.id_of(text.substr(0, 32)));
    if (is_string) {
      bracket.strings.emplace_back(text, line);
      bracket.has_long_string |= !text.empty() && first_character(text) != text;
    }
  }

  // Nothing between two commas is a blank cell, as Java prints it.
  void comma(std::size_t line) {
    if (!top().has_item && brackets_.size() > 1) {
      value(" ", line);
    }
    top().has_item = false;
    top().values_before_comma = top().row.cells.size();
  }

  // Ends a row of MATLAB, or a statement.
  void semicolon() {
    top().last_line = 0;
    if (!top().rows.empty()) {
      name("");
    }
  }

  // A key or a variable: what follows it is not a part of what went before.
  void name(std::string_view key) {
    top().row.cells.clear();
    top().is_record = true;
    flush("");
    top().key = key;
  }

  std::vector<FoundArray> finish() && {
    while (brackets_.size() > 1) {
      close("a bracket is never closed");
    }
    flush("");
    return std::move(found_);
  }

 private:
  struct Bracket {
    SymbolRow row{};
    std::vector<Bracket> rows{};
    std::vector<std::pair<std::string, std::size_t>> strings{};
    std::vector<std::pair<std::size_t, std::size_t>>
        breaks{};  // a cell, and the line that it opens
    std::string key{};
    std::size_t last_line = 0;
    std::size_t values_before_comma = 0;
    bool has_item = false;  // since the last comma
    bool has_long_string = false;
    bool is_record = false;
  };

  Bracket& top() { return brackets_.back(); }

  // In `[1 3 2; 0 0 0]`, or a flat array over several lines, the rows have no brackets.
  static std::vector<SymbolRow> rows_of_flat_array(const Bracket& flat) {
    std::vector<SymbolRow> rows;
    for (std::size_t x = 0; x < flat.row.cells.size(); ++x) {
      if (rows.size() < flat.breaks.size() && flat.breaks[rows.size()].first == x) {
        rows.push_back({{"", flat.breaks[rows.size()].second}, Splitting::array});
      }
      rows.back().cells.push_back(flat.row.cells[x]);
    }
    std::ranges::for_each(rows, &SymbolRow::count_symbols);
    return rows;
  }

  void flush(std::string_view fault) {
    std::vector<Bracket> rows = std::exchange(top().rows, {});
    if (rows.empty()) {
      return;
    }
    const std::size_t line = rows[0].row.line.number;
    FoundArray array{line > 0 ? fmt::format("the one on line {}", line)
                              : fmt::format("number {}", found_.size() + 1)};
    for (const Bracket& outer : brackets_) {
      array.label = outer.key.empty() ? array.label : shown(outer.key);
    }
    array.block.splitting = Splitting::array;
    fault = top().row.cells.empty() ? fault : "a value stands among the rows of this array";
    if (!fault.empty()) {
      array.block.fault =
          fmt::format("{}:{}: {}", symbols_.name(), std::max<std::size_t>(line, 1), fault);
    }
    if (std::ranges::all_of(rows, [&](const Bracket& each) {
          return each.strings.size() == 1 || (rows.size() == 1 && !each.strings.empty());
        })) {
      for (Bracket& each : rows) {
        std::ranges::move(each.strings, std::back_inserter(array.strings));
      }

    } else if (rows.size() == 1 && rows[0].breaks.size() > 1 &&
               rows[0].row.cells.size() <= max_side) {
      array.block.rows = rows_of_flat_array(rows[0]);
    } else if (rows.size() > 1 || !top().is_record) {
      for (Bracket& each : rows) {
        array.block.rows.push_back(std::move(each.row));
      }
    }
    if (!array.strings.empty() || std::ranges::any_of(array.block.rows, [](const SymbolRow& row) {
          return row.cells.size() > 1 && !row.is_blank();
        })) {
      found_.push_back(std::move(array));
    }
  }

  SymbolTable& symbols_;
  std::vector<Bracket> brackets_{1};  // those that are open, after one for the whole text
  std::vector<FoundArray> found_;
};

// What the JSON library calls as it parses.
struct JsonEvents {
  ArrayBuilder& builder;

  bool add(std::string_view text, bool is_string = false) const {
    builder.value(text, 0, is_string);
    return true;
  }
  bool null() const { return add("null"); }
  bool boolean(bool value) const { return add(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) const { return add(fmt::format_int(value).c_str()); }
  bool number_unsigned(std::uint64_t value) const { return add(fmt::format_int(value).c_str()); }
  bool number_float(double /*value*/, const std::string& text) const { return add(text); }
  bool string(const std::string& text) const { return add(text, true); }
  bool start_array(std::size_t /*size*/) const { return builder.open(0); }
  bool start_object(std::size_t size) const { return start_array(size); }
  bool end_array() const {
    builder.close();
    return true;
  }
  bool end_object() const { return end_array(); }
  bool key(const std::string& text) const {
    builder.name(text);
    return true;
  }
  static bool binary(const auto& /*bytes*/) { return false; }
  static bool parse_error(std::size_t /*place*/, const auto& /*token*/, const auto& /*error*/) {
    return false;
  }
};

}  // namespace

std::optional<std::vector<FoundArray>> arrays_in_json(std::string_view text, SymbolTable& symbols) {
  ArrayBuilder builder(symbols);
  JsonEvents events{builder};
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first != text.find_first_of("[{", first) || !nlohmann::json::sax_parse(text, &events)) {
    return std::nullopt;
  }
  return std::move(builder).finish();
}

std::vector<FoundArray> arrays_in_code(Text text, SymbolTable& symbols) {
  constexpr std::string_view marks = "[{(]}),;=: \t";
  ArrayBuilder builder(symbols);
  while (const std::optional<Line> line = text.next_line()) {
    for (std::string_view rest = line->text; !rest.empty() && !rest.starts_with("//");) {
      const char first = rest[0];
      const std::size_t mark = marks.find(first);
      std::size_t length = 1;
      if (first == '#' && rest.find_first_of(",]") != 1) {
        break;
      }
      if (rest.starts_with("/*")) {
        length = std::min(rest.find("*/", 2), rest.size() - 2) + 2;
      } else if ((first == '"' || first == '\'') && rest.find(first, 1) != std::string_view::npos) {
        length = rest.find(first, 1) + 1;
        builder.value(rest.substr(1, length - 2), line->number, true);
      } else if (mark == std::string_view::npos) {
        length = std::min(rest.find_first_of(marks), rest.size());
        builder.value(rest.substr(0, length), line->number);
      } else if (mark < 3 && !builder.open(line->number)) {
        return {};
      } else if (mark >= 3 && mark < 6) {
        builder.close();
      } else if (first == ',') {
        builder.comma(line->number);
      } else if (first == ';') {
        builder.semicolon();
      } else if (first == '=' || first == ':') {
        builder.name("");
      }
      rest.remove_prefix(length);
    }
  }
  return std::move(builder).finish();
}

}  // namespace mazebench::harness
