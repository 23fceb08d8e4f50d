// Tells the rows of a grid from the titles, banners and lines of numbers around them.
#pragma once

#include <cstddef>
#include <vector>

#include "harness/files/grid/grid_lines.hpp"
#include "harness/files/read_options.hpp"

namespace mazebench::harness {

struct LineRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  friend bool operator==(LineRange, LineRange) = default;
};

struct GridBody {
  std::vector<GridLine> lines;
  LineRange rows;
  // With the lines of numbers beside them that, unless a size accounts for them, are rows too.
  LineRange possible_rows;
  std::vector<int> numbers_above;  // of the lines that may give the size
  std::size_t size_line = 0;       // the first of those
  bool is_numbers = false;
};

// Throws NoMaze if there are no rows, and InputError if there is text among them.
GridBody find_body(const Text& text, const ReadOptions& options);

}  // namespace mazebench::harness
