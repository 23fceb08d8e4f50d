// Makes a rectangle of rows. Each function throws InputError where it is unclear which cell is
// which.
#pragma once

#include <span>

#include "harness/files/grid/grid.hpp"

namespace mazebench::harness {

// Every cell is a symbol. A spreadsheet may leave empty columns on the left, but then in every row.
Grid solid_grid(const Text& text, Rows rows);

// Blanks are cells too. Those beyond a border, or beyond the longest of rows of several lengths,
// are only what an editor or a spreadsheet left there.
Grid open_grid(const Text& text, Rows rows, std::span<const GridLine> lines);

}  // namespace mazebench::harness
