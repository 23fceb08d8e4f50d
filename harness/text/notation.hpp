// Cells, sizes, costs and rules as text.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace mazebench::harness {

// Any two whole numbers, inside a maze or not.
std::optional<Cell> to_cell(std::string_view x, std::string_view y);
Cell parse_cell(std::string_view text);  // "3,4"
Size parse_size(std::string_view text);  // "64" or "64x48"

std::string to_text(Cell cell);
std::string to_text(Size size);
std::string to_text(Cost cost);    // to 6 decimals, unless it is whole
std::string to_text(Rules rules);  // "8 moves, avoid, octile"
std::string to_flags(Rules rules);

}  // namespace mazebench::harness
