// Tells the rows of a maze from the titles and the lines of numbers around them.
//
// The block grows from the run of equally wide lines that looks most like a grid. Every line that
// could be one more row joins it: one that is as wide and next to it, and one anywhere that has
// mostly its symbols. So a damaged row is refused later, and never dropped here.
#pragma once

#include <span>
#include <vector>

#include "harness/files/grid/rows.hpp"

namespace mazebench::harness {

struct RowBlock {
  std::vector<SymbolRow> rows{};  // with the blank ones among them and next to them
  Splitting splitting = Splitting::packed;
  std::size_t score = 0;
  std::vector<int> numbers_above{};
  std::size_t line_of_numbers = 0;
  std::string fault{};  // a message, if the block cannot be a maze whatever its symbols mean

  // Of all the rows, without the blank; the commonest first.
  std::vector<SymbolUse> uses() const;
  // Whether a number above gives both sides, or two of them do in either order.
  bool is_under_its_size(Size size) const;
};

// How much a row looks like one of a grid: by how many cells its two commonest symbols, or those
// with a role, outnumber the rest.
std::size_t grid_score(const SymbolRow& row, const SymbolTable& symbols);

RowBlock find_block(std::vector<SymbolRow> rows, const SymbolTable& symbols);

}  // namespace mazebench::harness
