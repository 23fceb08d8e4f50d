// The cells that wait to be expanded at one moment of a search, in their order.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "viewer/explore/recording.hpp"

namespace mazebench::viewer {

struct Waiting {
  Cell cell;
  Recording::Opened opened;
};

struct OpenList {
  std::size_t size = 0;
  std::vector<Waiting> front{};
};

// With at most so many cells in `front`. Cells that tie stand as the solver went on to take them.
OpenList open_list(const Recording& recording, const Maze& maze, const Moment& moment,
                   std::size_t most);

// The cell that the search takes next, if it takes another.
std::optional<Cell> next_cell(const Recording& recording, const Moment& moment);

// The number by which the solver orders a cell, and that the cell shows.
double priority(SearchOrder order, const Recording::Opened& opened);

}  // namespace mazebench::viewer
