#include "harness/text/table.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "harness/text/lines.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

// In a terminal's columns, of which a Chinese letter or an emoji takes two. fmt knows which they
// are, and shows it by how little it pads.
std::size_t width_of(std::string_view text) {
  const std::size_t room = 2 * text.size() + 1;
  return room - (fmt::formatted_size("{:{}}", text, room) - text.size());
}

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char letter : one_line(text)) {
    if (std::string_view(R"(\`*_[]<>|&~#$)").find(letter) != std::string_view::npos) {
      escaped += '\\';
    }
    escaped += letter;
    if (letter == '@') {
      escaped += "&#8203;";  // an invisible space, so that a pull request mentions nobody
    }
  }
  return escaped;
}

std::vector<std::string> headings(const Table& table) {
  std::vector<std::string> cells;
  cells.reserve(table.columns.size());
  for (const Column& column : table.columns) {
    cells.push_back(column.heading);
  }
  return cells;
}

}  // namespace

std::string as_text(const Page& page) {
  const Table& table = page.table;
  std::vector<std::vector<std::string>> lines = table.rows;
  if (!lines.empty()) {
    lines.insert(lines.begin(), headings(table));
  }
  std::vector<std::size_t> widths(table.columns.size());
  for (std::vector<std::string>& cells : lines) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cells[i] = one_line(cells[i]);
      widths[i] = std::max(widths[i], width_of(cells[i]));
    }
  }

  std::string text;
  for (const std::vector<std::string>& cells : lines) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(widths[i] - width_of(cells[i]), ' ');
      text += table.columns[i].align == Align::left ? cells[i] + padding : padding + cells[i];
      text += "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  if (!text.empty() && !page.notes.empty()) {
    text += '\n';
  }
  for (const std::string& note : page.notes) {
    text += one_line(note) + '\n';
  }
  return text;
}

std::size_t width_of(const Table& table) {
  const std::string text = as_text({table});
  std::size_t width = 0;
  for (const std::string_view line : split(text, "\n")) {
    width = std::max(width, width_of(line));
  }
  return width;
}

std::string as_markdown(const Page& page) {
  std::string text;
  const auto add_row = [&](const std::vector<std::string>& cells) {
    for (std::size_t i = 0; i < page.table.columns.size(); ++i) {
      text += fmt::format("| {} ", i < cells.size() ? markdown_text(cells[i]) : "");
    }
    text += "|\n";
  };
  if (!page.table.rows.empty()) {
    add_row(headings(page.table));
    for (const Column& column : page.table.columns) {
      text += column.align == Align::left ? "| :-- " : "| --: ";
    }
    text += "|\n";
    std::ranges::for_each(page.table.rows, add_row);
  }
  for (const std::string& note : page.notes) {
    text += fmt::format("{}{}\n", text.empty() ? "" : "\n", markdown_text(note));
  }
  return text;
}

}  // namespace mazebench::harness
