// A table of text, laid out for a terminal or as Markdown. Whatever a cell holds stays text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazebench::harness {

enum class Align : std::uint8_t { left, right };

struct Column {
  std::string heading;
  Align align = Align::right;
};

struct Table {
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows{};
};

// A table with the paragraphs that follow it.
struct Page {
  Table table;
  std::vector<std::string> notes{};
};

// Of its longest line in a terminal.
std::size_t width_of(const Table& table);

std::string as_text(const Page& page);
std::string as_markdown(const Page& page);

}  // namespace mazebench::harness
