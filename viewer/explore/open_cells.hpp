// The cells that wait to be expanded at one moment of a search, in their order.
#pragma once

#include <cstddef>
#include <vector>

#include "viewer/explore/snapshot.hpp"

namespace mazebench::viewer {

struct OpenCell {
  Cell cell;
  Recording::Opened opened;
};

struct OpenCells {
  std::size_t side = 0;  // the one that takes the next cell
  std::size_t size = 0;
  std::vector<OpenCell> front{};
};

// With at most so many cells in `front`. Cells that tie stand as the solver went on to take them.
OpenCells open_cells(const Snapshot& snapshot, std::size_t most);

// The number by which the solver orders a cell, and that the cell shows.
double priority(SearchOrder order, const Recording::Opened& opened);

}  // namespace mazebench::viewer
