// A rectangle of symbols, however it was typed, saved or pasted, before it is known what they mean.
#pragma once

#include <mazebench/maze.hpp>

#include <cstddef>
#include <functional>
#include <vector>

#include "harness/files/grid/rows.hpp"
#include "harness/files/read_options.hpp"

namespace mazebench::harness {

using SymbolIds = std::vector<SymbolId>;

struct Grid {
  Size size;
  SymbolIds cells;              // in reading order
  std::vector<Symbol> symbols;  // by id; only the blank may have a count of 0

  Cell cell_at(std::size_t index) const {
    return {static_cast<int>(index % size.width), static_cast<int>(index / size.width)};
  }

  // The symbols that occur and pass the test, the commonest first.
  SymbolIds those(const std::function<bool(const Symbol&)>& are) const;
  // How often each symbol occurs in the outermost rows and columns.
  std::vector<std::size_t> border_counts() const;
};

// Throws InputError wherever it is unclear which cell is which.
Grid read_grid(const Text& text, const ReadOptions& options);

}  // namespace mazebench::harness
