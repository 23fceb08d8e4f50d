#include "harness/files/header.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr std::string_view first_line = "mazebench maze";

std::string_view without_indent(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

void append_cells(std::vector<Cell>& cells, std::string_view text) {
  for (const std::string_view pair : split(text, " \t")) {
    const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
    const std::optional<Cell> cell = to_cell(pair.substr(0, comma), pair.substr(comma + 1));
    if (!cell) {
      throw InputError("'{}' is not a cell; write X,Y, as in 3,4", excerpt(pair));
    }
    cells.push_back(*cell);
  }
}

std::string cells_text(const std::vector<Cell>& cells) {
  std::string text;
  for (const Cell cell : cells) {
    text.append(text.empty() ? "" : " ").append(to_text(cell));
  }
  return text;
}

// False if there is no such setting. A text or a list of cells may go on in further lines.
bool read_setting(std::string_view name, std::string_view value, Heading& heading) {
  Header& header = heading.header;
  const auto answer = [&]() -> SavedAnswer& {
    return header.answer ? *header.answer : header.answer.emplace();
  };
  if (name == "terrain") {
    if (value != "yes" && value != "no") {
      throw InputError("'{}' is not one of yes, no", value);
    }
    heading.terrain = value == "yes";
  } else if (const RuleSetting* const rule = find_named(rule_settings, name)) {
    rule->read(header.rules, value);
  } else if (name == "solvers") {
    const std::vector<std::string_view> names = split(value, ", \t");
    header.solvers.assign(names.begin(), names.end());
  } else if (name == "question" || name == "caption") {
    std::string& text = name == "caption" ? header.caption : header.question;
    text.append(text.empty() || value.empty() ? "" : " ").append(value);
  } else if (name == "answer") {
    answer().name = value;
  } else if (name == "promise") {
    answer().promise = parse_word<Promise>(value);
  } else if (name == "path" || name == "expansions") {
    append_cells(name == "path" ? answer().path : answer().expansions, value);
  } else if (name == "misstep") {  // it counts from 1, as the cells of a pane do
    answer().misstep = parse_number<std::size_t>(value, 1, 1'000'000'000) - 1;
  } else {
    return false;
  }
  return true;
}

// `comment` is what follows the #, and `name` its first word in lower case.
void read_comment(const Text& text, const Line& line, std::string_view comment,
                  std::string_view name, Heading& heading) {
  const std::string_view rest = without_indent(comment.substr(name.size()));
  const bool is_marked = rest.starts_with(':') || rest.starts_with('=');
  try {
    if (!read_setting(name, without_indent(rest.substr(is_marked ? 1 : 0)), heading) && is_marked) {
      throw InputError(
          "no such setting; a header has terrain, moves, corners, cost, solvers, question, "
          "caption, answer, promise, path, expansions and misstep");
    }
  } catch (const InputError& error) {
    text.fail(line, "{}: {}", excerpt(name), error.what());
  }
}

}  // namespace

std::optional<Heading> read_header(Text& text) {
  std::optional<Heading> heading;
  for (Text ahead = text; const std::optional<Line> line = ahead.next_line();) {
    const std::string_view marked = without_indent(line->text);
    const std::string_view comment = without_indent(marked.substr(1));
    std::string name;
    for (std::size_t i = 0; i < comment.size() && std::isalpha(comment[i] & 0xff) != 0; ++i) {
      name += static_cast<char>(std::tolower(comment[i] & 0xff));
    }
    // With fewer letters, it might be a row of a grid.
    const bool is_comment = marked[0] == '#' && std::set(name.begin(), name.end()).size() > 2;
    if (!is_comment && !marked.starts_with("//")) {
      break;
    }
    if (is_comment && heading) {
      read_comment(text, *line, comment, name, *heading);
    } else if (is_comment && comment == first_line) {
      heading.emplace();
    }
    text = heading ? ahead : text;
  }
  return heading;
}

std::string write_header(const Heading& heading) {
  const auto& [rules, solvers, caption, answer, question] = heading.header;
  std::string lines;
  const auto add = [&](std::string_view name, std::string_view value) {
    lines += value.empty() ? "" : fmt::format("# {}: {}\n", name, one_line(value));
  };
  add("terrain", heading.terrain ? "yes" : "");
  add("moves", rules.moves ? word(*rules.moves) : "");
  add("corners", rules.corners ? word(*rules.corners) : "");
  add("cost", rules.cost ? word(*rules.cost) : "");
  add("solvers", fmt::to_string(fmt::join(solvers, ", ")));
  add("question", fmt::to_string(fmt::join(split(question, " \t\r\n"), " ")));
  add("caption", fmt::to_string(fmt::join(split(caption, " \t\r\n"), " ")));
  if (answer) {
    add("answer", answer->name);
    add("promise", word(answer->promise));
    add("path", cells_text(answer->path));
    add("expansions", cells_text(answer->expansions));
    add("misstep", answer->misstep ? std::to_string(*answer->misstep + 1) : "");
  }
  return lines.empty() ? "" : fmt::format("# {}\n{}", first_line, lines);
}

}  // namespace mazebench::harness
