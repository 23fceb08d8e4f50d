#include "harness/programs/printed_path.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

bool means_none(std::string_view line) {
  constexpr std::array<std::string_view, 9> spellings{
      "none", "null", "nil", "undefined", "[]", "-1", "no path", "no path found", "no solution"};
  return std::ranges::count(spellings, lower_case(line)) > 0;
}

// Such as "(3, 4)", "3.0 4.0" or a whole list on one line.
bool holds_only_cells(std::string_view line) {
  const std::vector<std::string_view> parts = split(line, " \t,;()[]{}");
  return !parts.empty() && parts.size() % 2 == 0 &&
         std::ranges::all_of(parts, [](std::string_view part) {
           return to_number<int>(part.substr(0, part.size() - (part.ends_with(".0") ? 2 : 0)))
               .has_value();
         });
}

}  // namespace

void reject_line(LineWords words, std::string_view expected, bool is_extra) {
  const std::string line = fmt::to_string(fmt::join(words, " "));
  const std::string what =
      fmt::format("printed '{}', which is {}", one_line(excerpt(line)), expected);
  if (is_extra) {
    throw NoAnswer(Verdict::bad_output, what,
                   "other text, such as a debug print, is mixed with the answer on "
                   "standard output. Print it on standard error.");
  }
  if (means_none(line)) {
    throw NoAnswer(Verdict::bad_output, what,
                   "'no path' is spelt another way. The word is 'none', in lower case.");
  }
  if (holds_only_cells(line)) {
    throw NoAnswer(Verdict::bad_output, what,
                   "cells are printed in another form. Each has a line of its own, with "
                   "two whole numbers and a space between them.");
  }
  throw NoAnswer(Verdict::bad_output, what);
}

bool PrintedPath::take(LineWords words) {
  if (words.size() == 1 && words[0] == "none") {
    ++nones_;
    return true;
  }
  const std::optional<Cell> cell = words.size() == 2 ? to_cell(words[0], words[1]) : std::nullopt;
  if (cell) {
    path_.push_back(*cell);
  }
  return cell.has_value();
}

Path PrintedPath::finish() && {
  if (lines() == 0) {
    throw NoAnswer(Verdict::bad_output, "printed nothing, not a path or 'none'");
  }
  if (nones_ > 0 && lines() > 1) {
    throw NoAnswer(Verdict::bad_output, "printed 'none', and more besides");
  }
  return std::move(path_);
}

}  // namespace mazebench::harness
