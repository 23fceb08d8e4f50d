// Finds the arrays in JSON or in pasted code that may hold a grid.
#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>
#include <utility>

#include "harness/files/grid/steps.hpp"

namespace mazebench::harness {
namespace {

// A bracket with only values in it is a row, and the rows that follow each other are an array. A
// row by itself, such as [1 3; 0 2] or ["S#", ".G"], is broken into lines.
struct ArrayBuilder {
  struct Bracket {
    std::string values{};  // each after a separator, or after a newline if it could begin a row
    std::vector<Bracket> rows{};
    std::string key{};
    std::size_t first_line = 0;
    std::size_t last_line = 0;
    std::size_t settled = 0;  // the size of `values` at the last comma or bracket
    bool has_lines = false;   // strings of several characters
    bool is_record = false;
    bool has_blanks = false;  // nothing between two commas
    bool ends_in_comma = false;
  };

  std::size_t line = 0;
  std::vector<Bracket> brackets{1};  // those that are open, after one for the whole text
  std::vector<FoundArray> found{};

  Bracket& top() { return brackets.back(); }

  // False if the brackets are nested too deeply.
  bool open() {
    // As in `new int[] {` or `list(`, a name before a bracket is no value.
    const std::string_view item = std::string_view(top().values).substr(top().settled);
    if (line > 0 && item.size() > 1 && std::isalpha(static_cast<unsigned char>(item[1])) != 0) {
      top().values.resize(top().settled);
    }
    brackets.push_back({.first_line = line, .last_line = line});
    return brackets.size() <= 33;
  }

  bool close(std::string_view fault = "") {
    const bool is_row = top().rows.empty() && !top().is_record && !top().values.empty();
    end_rows(fault);
    if (brackets.size() > 1) {
      Bracket closed = std::move(top());
      brackets.pop_back();
      top().settled = top().values.size();
      if (is_row && top().rows.size() <= max_side) {
        top().rows.push_back(std::move(closed));
      }
    }
    return true;
  }

  bool value(std::string_view text, bool is_string = false) {
    if (brackets.size() == 1) {
      return key("");
    }
    Bracket& row = top();
    const bool is_line = is_string && !text.empty() && first_character(text) != text;
    row.values += is_line || row.last_line != line ? '\n' : array_separator;
    for (const char letter : text) {  // quicker than `append`, as most values are one character
      row.values += letter;
    }
    row.last_line = is_line ? line - 1 : line;
    row.has_lines = row.has_lines || is_line;
    row.ends_in_comma = false;
    return true;
  }

  // Nothing between two commas is a blank cell, as Java prints it.
  void comma() {
    if (top().settled == top().values.size() && top().rows.empty() && !top().is_record) {
      value(" ");
      top().has_blanks = true;
    }
    top().ends_in_comma = true;
    top().settled = top().values.size();
  }

  // Ends a row of MATLAB, or a statement.
  void semicolon() {
    top().last_line = 0;
    if (!top().rows.empty()) {
      key("");
    }
  }

  // A key or a variable: what follows it is not a part of what went before.
  bool key(std::string_view name) {
    top().values.clear();
    top().settled = 0;
    top().is_record = true;
    end_rows("");
    top().key = name;
    return true;
  }

  void end_rows(std::string_view fault) {
    std::vector<Bracket> rows = std::exchange(top().rows, {});
    if (rows.empty() ||
        (rows.size() == 1 && top().is_record && rows[0].values.find('\n') == std::string::npos)) {
      return;
    }
    const std::size_t first = rows[0].first_line;
    FoundArray array{first > 0 ? fmt::format("the one on line {}", first)
                               : fmt::format("number {}", found.size() + 1),
                     "", first,
                     top().values.empty() ? fault : "a value stands among the rows of this array"};
    for (const Bracket& outer : brackets) {
      array.label = outer.key.empty() ? array.label : shown(outer.key);
    }
    // Where a blank cell is written as nothing, so is one at the end of a row.
    const bool has_blanks = std::ranges::any_of(rows, &Bracket::has_blanks);
    for (Bracket& row : rows) {
      if (has_blanks && row.ends_in_comma) {
        row.values += {array_separator, ' '};
      }
      std::ranges::replace(row.values, '\n', rows.size() > 1 ? array_separator : '\n');
      array.text.append(row.values, 1).append("\n");
    }
    if (rows[0].has_lines || array.text.find(array_separator) != std::string::npos) {
      found.push_back(std::move(array));
    }
  }

  std::vector<FoundArray> finish() {
    const std::string_view fault = brackets.size() > 1 ? "a bracket is never closed" : "";
    while (brackets.size() > 1) {
      close(fault);
    }
    end_rows(fault);
    return std::move(found);
  }
};

// What the JSON library calls as it parses.
struct JsonEvents : ArrayBuilder {
  bool digits(const fmt::format_int& text) { return value({text.data(), text.size()}); }
  bool null() { return value("null"); }
  bool boolean(bool truth) { return value(truth ? "true" : "false"); }
  bool number_integer(std::int64_t number) { return digits(fmt::format_int(number)); }
  bool number_unsigned(std::uint64_t number) { return digits(fmt::format_int(number)); }
  bool number_float(double /*number*/, const std::string& text) { return value(text); }
  bool string(const std::string& text) { return value(text, true); }
  bool start_array(std::size_t /*size*/) { return open(); }
  bool start_object(std::size_t /*size*/) { return open(); }
  bool end_array() { return close(); }
  bool end_object() { return close(); }
  static bool binary(const auto& /*bytes*/) { return false; }
  static bool parse_error(const auto&... /*where_and_why*/) { return false; }
};

}  // namespace

std::optional<std::vector<FoundArray>> arrays_in_json(std::string_view text) {
  JsonEvents events;
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first != text.find_first_of("[{", first) || !nlohmann::json::sax_parse(text, &events)) {
    return std::nullopt;
  }
  return events.finish();
}

std::vector<FoundArray> arrays_in_code(Text text) {
  constexpr std::string_view marks = "[{(]}),;=: \t";
  ArrayBuilder builder;
  while (const std::optional<Line> line = text.next_line()) {
    builder.line = line->number;
    for (std::string_view rest = line->text; !rest.empty() && !rest.starts_with("//");) {
      const char first = rest[0];
      const std::size_t mark = marks.find(first);
      std::size_t length = 1;
      if (first == '#' && rest.find_first_of(",]})") != 1) {
        break;
      }
      if (rest.starts_with("/*")) {
        length = std::min(rest.find("*/", 2), rest.size() - 2) + 2;
      } else if ((first == '"' || first == '\'') && rest.find(first, 1) != std::string_view::npos) {
        length = rest.find(first, 1) + 1;
        builder.value(rest.substr(1, length - 2), true);
      } else if (mark == std::string_view::npos) {
        length = std::min(rest.find_first_of(marks), rest.size());
        builder.value(rest.substr(0, length));
      } else if (mark < 3 && !builder.open()) {
        return {};
      } else if (mark >= 3 && mark < 6) {
        builder.close();
      } else if (first == ',') {
        builder.comma();
      } else if (first == ';') {
        builder.semicolon();
      } else if (first == '=' || first == ':') {
        builder.key("");
      }
      rest.remove_prefix(length);
    }
  }
  return builder.finish();
}

}  // namespace mazebench::harness
