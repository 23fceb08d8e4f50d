// Finds the arrays in JSON or in pasted code that may hold a grid.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/files/grid/block.hpp"

namespace mazebench::harness {

// An array of rows, or one of strings, which are then read as the lines of a file are.
struct FoundArray {
  std::string label;  // for a message
  RowBlock block{};
  std::vector<std::pair<std::string, std::size_t>> strings{};  // with their line numbers
};

// Empty unless the text is JSON.
std::optional<std::vector<FoundArray>> arrays_in_json(std::string_view text, SymbolTable& symbols);

std::vector<FoundArray> arrays_in_code(Text text, SymbolTable& symbols);

}  // namespace mazebench::harness
