// Makes a rectangle of a block of rows.
#pragma once

#include <mazebench/maze.hpp>

#include <vector>

#include "harness/files/grid/block.hpp"

namespace mazebench::harness {

struct SymbolGrid {
  Size size;
  std::vector<SymbolRow> rows;  // each with just the cells of the grid
  std::vector<SymbolUse> uses;  // with the blank; the commonest first
};

// Whether a block that was split at spaces must be split again, with a cell for each space.
bool spaces_are_cells(const RowBlock& block, const SymbolTable& symbols);

// Throws InputError wherever it is unclear which cell is which.
SymbolGrid rectangle_of(RowBlock block, bool is_drawing, const SymbolTable& symbols);

}  // namespace mazebench::harness
