// The lines of a file that may hold a grid, without comments or the code around a pasted array.
#pragma once

#include <vector>

#include "harness/files/grid/tokens.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

struct GridLine : Line {
  Form form;
  bool is_string = false;  // it stood in quotes, so all its spaces were meant
};

inline bool has_cells(const GridLine& line) {
  return line.form.entries > 0;
}

struct GridLines {
  // With the spaces at their ends. Each string of a list of rows is a line; empty lines and whole
  // comments are not.
  std::vector<GridLine> lines;
  std::vector<GridLine> hash_comments;  // the whole of each line that lost one
  bool is_cut = false;                  // there are more lines than any maze has
};

struct CommentMarks {
  bool hash = false;
  bool slashes = false;
};

GridLines grid_lines(Text text, CommentMarks marks);

}  // namespace mazebench::harness
