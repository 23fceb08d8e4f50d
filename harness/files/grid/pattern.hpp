// What the rows of a file's grid are like, judged by the lines that make up most of it.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "harness/files/grid/grid_lines.hpp"
#include "harness/files/read_options.hpp"

namespace mazebench::harness {

using Cells = std::vector<std::string_view>;
using Sample = std::vector<const GridLine*>;

// As far as enough to judge the line by.
Cells cells_of(const GridLine& line, bool as_characters);
bool is_uniform(const Cells& cells);

// Empty unless the line could give a size or a place.
std::vector<int> numbers_in(const GridLine& line);

// The rows of numbers of one width, or else the other lines, whichever have the most cells.
Sample sample_of(const std::vector<GridLine>& lines, const ReadOptions& options);

class Pattern {
 public:
  // The sample must not be empty, and the options must outlive this.
  Pattern(Sample sample, const ReadOptions& options);

  bool is_numbers() const { return is_numbers_; }
  bool is_drawn() const { return is_drawn_; }
  const Form& form() const { return form_; }  // of a typical row
  Cells cells(const GridLine& line) const { return cells_of(line, is_drawn_); }

  // Whether the line is as long as a row, and written in the same way.
  bool fits(const GridLine& line) const;

  bool sample_has(std::string_view cell) const;
  // Whether the cell is such as the rows have.
  bool has(std::string_view cell, bool in_prose) const;
  // Whether most of the line's cells are.
  bool covers(const GridLine& line) const;
  // The first that is not.
  std::optional<std::string_view> stranger_in(const GridLine& line) const;

  // Whether the line is a few numbers that are not a row, such as a size or a place.
  bool is_loose(const GridLine& line) const;
  // Whether the line has words, rather than a row of several letters.
  bool is_text(const GridLine& line) const;

 private:
  void learn_symbols(const Sample& sample);

  const ReadOptions& options_;
  bool is_numbers_;
  bool is_drawn_ = false;  // each character is a cell
  bool has_width_ = false;
  Form form_;
  std::set<std::string> symbols_;
};

}  // namespace mazebench::harness
