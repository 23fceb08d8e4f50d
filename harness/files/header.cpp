#include "harness/files/header.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr std::string_view first_line = "mazebench maze";

std::string_view without_indent(std::string_view text, std::string_view indent = " \t") {
  return text.substr(std::min(text.find_first_not_of(indent), text.size()));
}

SavedAnswer& answer_of(Heading& heading) {
  return heading.header.answer ? *heading.header.answer : heading.header.answer.emplace();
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

struct Setting {
  std::string_view name;
  void (*read)(Heading&, std::string_view value);
  std::string (*write)(const Heading&);  // empty if it is not set
};

// A text that may be continued on further lines of the same name.
template <std::string Header::* field>
constexpr Setting sentences(std::string_view name) {
  return {name,
          [](Heading& heading, std::string_view value) {
            std::string& text = heading.header.*field;
            text.append(text.empty() || value.empty() ? "" : " ").append(value);
          },
          [](const Heading& heading) {
            return fmt::to_string(fmt::join(split(heading.header.*field, " \t\r\n"), " "));
          }};
}

template <class Enum, std::optional<Enum> RulesChoice::* field>
constexpr Setting rule(std::string_view name) {
  return {name,
          [](Heading& heading, std::string_view value) {
            heading.header.rules.*field = parse_word<Enum>(value);
          },
          [](const Heading& heading) {
            const std::optional<Enum>& choice = heading.header.rules.*field;
            return std::string(choice ? word(*choice) : "");
          }};
}

template <std::vector<Cell> SavedAnswer::* field>
constexpr Setting cell_list(std::string_view name) {
  return {
      name,
      [](Heading& heading, std::string_view value) {
        append_cells(answer_of(heading).*field, value);
      },
      [](const Heading& heading) {
        std::string text;
        for (const Cell cell : heading.header.answer ? (*heading.header.answer).*field : Path{}) {
          text.append(text.empty() ? "" : " ").append(to_text(cell));
        }
        return text;
      }};
}

constexpr std::array settings{
    Setting{"terrain",
            [](Heading& heading, std::string_view value) {
              if (value != "yes" && value != "no") {
                throw InputError("'{}' is not one of yes, no", value);
              }
              heading.terrain = value == "yes";
            },
            [](const Heading& heading) -> std::string { return heading.terrain ? "yes" : ""; }},
    rule<Moves, &RulesChoice::moves>("moves"),
    rule<Corners, &RulesChoice::corners>("corners"),
    rule<CostModel, &RulesChoice::cost>("cost"),
    Setting{"solvers",
            [](Heading& heading, std::string_view value) {
              const std::vector<std::string_view> names = split(value, ", \t");
              heading.header.solvers.assign(names.begin(), names.end());
            },
            [](const Heading& heading) {
              return fmt::to_string(fmt::join(heading.header.solvers, ", "));
            }},
    sentences<&Header::question>("question"),
    sentences<&Header::caption>("caption"),
    Setting{"answer",
            [](Heading& heading, std::string_view value) { answer_of(heading).name = value; },
            [](const Heading& heading) {
              return heading.header.answer ? heading.header.answer->name : "";
            }},
    Setting{"promise",
            [](Heading& heading, std::string_view value) {
              answer_of(heading).promise = parse_word<Promise>(value);
            },
            [](const Heading& heading) {
              return std::string(heading.header.answer ? word(heading.header.answer->promise) : "");
            }},
    cell_list<&SavedAnswer::path>("path"),
    cell_list<&SavedAnswer::expansions>("expansions"),
    // It counts from 1, as the cells of a pane do.
    Setting{"misstep",
            [](Heading& heading, std::string_view value) {
              answer_of(heading).misstep = parse_number<std::size_t>(value, 1, 1'000'000'000) - 1;
            },
            [](const Heading& heading) {
              const std::optional<SavedAnswer>& answer = heading.header.answer;
              return answer && answer->misstep ? std::to_string(*answer->misstep + 1) : "";
            }},
};

// What follows the #, and its first word in lower case.
struct Comment {
  std::string_view text;
  std::string word;
};

// Empty for anything that might be a row of a grid.
std::optional<Comment> comment_in(const Line& line) {
  const std::string_view marked = without_indent(line.text);
  Comment comment{without_indent(marked.substr(1)), ""};
  for (const char letter : comment.text) {
    const char lower = static_cast<char>(letter | 0x20);
    if (lower < 'a' || lower > 'z') {
      break;
    }
    comment.word += lower;
  }
  const bool is_word = std::set(comment.word.begin(), comment.word.end()).size() > 2;
  return marked[0] == '#' && is_word ? std::optional(comment) : std::nullopt;
}

void read_setting(const Text& text, const Line& line, const Comment& comment, Heading& heading) {
  const std::string_view rest = without_indent(comment.text.substr(comment.word.size()));
  const bool is_marked = rest.starts_with(':') || rest.starts_with('=');
  const Setting* const setting = find_named(settings, comment.word);
  if (setting == nullptr && is_marked) {
    text.fail(line, "'{}' is not a setting; a header has {}", excerpt(comment.word),
              names_in(settings));
  }
  try {
    if (setting != nullptr) {
      setting->read(heading, without_indent(rest.substr(is_marked ? 1 : 0)));
    }
  } catch (const InputError& error) {
    text.fail(line, "{}: {}", setting->name, error.what());
  }
}

}  // namespace

std::optional<Heading> read_header(Text& text) {
  Heading heading;
  bool is_open = false;
  for (Text ahead = text; const std::optional<Line> line = ahead.next_line();) {
    const std::optional<Comment> comment = comment_in(*line);
    if (!comment && !without_indent(line->text).starts_with("//")) {
      break;
    }
    if (comment && is_open) {
      read_setting(text, *line, *comment, heading);
    }
    is_open = is_open || (comment && comment->text == first_line);
    if (is_open) {
      text = ahead;
    }
  }
  return is_open ? std::optional(heading) : std::nullopt;
}

std::string write_header(const Heading& heading) {
  std::string lines;
  for (const Setting& setting : settings) {
    if (const std::string value = setting.write(heading); !value.empty()) {
      lines += fmt::format("# {}: {}\n", setting.name, one_line(value));
    }
  }
  return lines.empty() ? "" : fmt::format("# {}\n{}", first_line, lines);
}

}  // namespace mazebench::harness
