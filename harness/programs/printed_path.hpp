// A path as a program prints it: a line `X Y` for each cell, or the line `none`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "harness/verify/checked_answer.hpp"

namespace mazebench::harness {

using LineWords = std::span<const std::string_view>;

// Throws for a line that is not `expected`. `is_extra` says that all is well without the line.
[[noreturn]] void reject_line(LineWords words, std::string_view expected, bool is_extra = false);

class PrintedPath {
 public:
  // False for a line that is neither a cell nor `none`.
  bool take(LineWords words);

  std::size_t lines() const { return nones_ + path_.size(); }
  // Throws NoAnswer unless the lines were a path or one `none`.
  Path finish() &&;

 private:
  Path path_;
  std::size_t nones_ = 0;
};

}  // namespace mazebench::harness
