// Users' text inside a CSV file.
#pragma once

#include <string>
#include <string_view>

namespace mazebench::harness {

inline std::string csv_text(std::string_view text) {
  // A spreadsheet would run these as formulas; an apostrophe makes them text.
  const std::size_t first = text.find_first_not_of(' ');
  std::string cell =
      first != std::string_view::npos && text.find_first_of("=+-@\t\r") == first ? "'" : "";
  for (const char letter : text) {
    cell.append(letter == '"' ? 2 : 1, letter);
  }
  return cell.find_first_of(",;\"\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

}  // namespace mazebench::harness
