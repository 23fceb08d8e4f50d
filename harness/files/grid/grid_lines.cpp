#include "harness/files/grid/grid_lines.hpp"

#include <mazebench/maze.hpp>

#include <algorithm>

#include "harness/files/grid/symbols.hpp"

namespace mazebench::harness {
namespace {

bool has_letters(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char code) {
    return ((code | 0x20U) >= 'a' && (code | 0x20U) <= 'z') || code >= 0x80;
  });
}

// Where Python's comment begins after a row in code, even one that has # for its walls.
std::size_t comment_after_code(std::string_view text) {
  const std::size_t end = text.find_last_of("]}\"'");
  const std::size_t mark = end == nowhere ? nowhere : text.find_first_not_of(", ", end + 1);
  return mark != nowhere && text.substr(mark - 1).starts_with(" # ") ? mark : nowhere;
}

// Where a comment begins. A fence from Markdown counts as one.
std::size_t comment_in(std::string_view text, CommentMarks marks) {
  const std::size_t mark = std::min({marks.hash ? text.find('#') : comment_after_code(text),
                                     marks.slashes ? text.find("//") : nowhere, text.find("```")});
  if (mark == nowhere || is_spreadsheet_error(text.substr(mark))) {
    return nowhere;
  }
  if (mark > 0 &&
      (text.substr(mark - 1).starts_with("\"#\"") || text.substr(mark - 1).starts_with("'#'"))) {
    return nowhere;
  }
  // After cells, a comment must have words in it: a # there may be meant as a wall.
  const std::string_view comment = text.substr(mark);
  const bool has_words =
      is_prose(comment) || (has_letters(comment) && mark > 0 && !is_digit(text[mark - 1]) &&
                            comment.find_first_not_of("#0123456789 \t,.SAPGEBFsapgebf") != nowhere);
  return has_words || text.find_first_not_of(" \t\"") == mark ? mark : nowhere;
}

// From "maze = array([[1, 0], [0, 2]], dtype=int8)" keeps the brackets and what they hold.
std::string_view without_code(std::string_view text) {
  if (const std::size_t type = text.find("dtype="); type != nowhere) {
    text = text.substr(0, type);
  }
  const std::size_t equals = text.find('=');
  const std::size_t array = equals == nowhere ? std::min(text.find("[["), text.find("{{"))
                                              : text.find_first_of("[{", equals);
  if (array != nowhere && has_letters(text.substr(0, array))) {
    return text.substr(array);
  }
  const std::size_t last = text.find_last_not_of("[{( \t");
  const std::size_t opener = last == nowhere ? nowhere : text.find_first_of("[{", last);
  return opener != nowhere && has_letters(text) ? text.substr(opener) : text;
}

// The rows of a line such as `["#S #", "# G#"],`; none if its strings are cells, or it has more.
std::vector<std::string_view> quoted_rows(std::string_view line) {
  std::vector<std::string_view> rows;
  std::string_view rest = line;
  for (std::size_t open = 0; (open = rest.find_first_not_of("[]{}(),; \t")) != nowhere;) {
    const bool is_quote = rest[open] == '"' || rest[open] == '\'';
    const std::size_t close = is_quote ? rest.find(rest[open], open + 1) : nowhere;
    if (close == nowhere || close == open + 1) {
      return {};
    }
    rows.push_back(rest.substr(open + 1, close - open - 1));
    rest.remove_prefix(close + 1);
  }
  const auto is_cell = [&](std::string_view text) {
    const bool is_digits = std::ranges::all_of(text, is_digit);
    return first_character(text) == text || (is_number(text) && !is_digits) ||
           (rows.size() > 1 && (is_prose(text) || (is_digits && text.size() < 3)));
  };
  const bool is_list = rows.size() < 2 || line.find_first_of("[{(") != nowhere;
  return is_list && std::ranges::none_of(rows, is_cell) ? rows : std::vector<std::string_view>{};
}

}  // namespace

GridLines grid_lines(Text text, CommentMarks marks) {
  GridLines found;
  bool is_array = false;  // which may have a line for each cell
  while (const std::optional<Line> line = text.next_whole_line()) {
    if (!is_array && found.lines.size() + found.hash_comments.size() > std::size_t{8} * max_side) {
      found.is_cut = true;
      break;
    }
    const std::size_t comment = comment_in(line->text, marks);
    if (marks.hash && comment != nowhere && line->text[comment] == '#') {
      found.hash_comments.push_back({*line, form_of(line->text)});
    }
    const std::string_view rest = without_code(line->text.substr(0, comment));
    if (rest.empty() || (comment != nowhere && rest.find_first_not_of(" \t\"") == nowhere)) {
      continue;
    }
    const std::vector<std::string_view> rows = quoted_rows(rest);
    for (const std::string_view row : rows) {
      found.lines.push_back({{row, line->number}, form_of(row), true});
    }
    if (rows.empty()) {
      found.lines.push_back({{rest, line->number}, form_of(rest)});
      is_array = is_array || (found.lines.back().form.has_brackets && found.lines.size() < 64);
    }
  }
  return found;
}

}  // namespace mazebench::harness
