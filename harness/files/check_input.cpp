// The text that `check` gives to a program: `W H`, the start and the goal, then rows of . and #,
// with 2 to 9 for weights.
#include <algorithm>
#include <vector>

#include "harness/files/ascii.hpp"
#include "harness/files/formats.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// Empty unless the line holds whole numbers and nothing else.
std::vector<int> numbers_in(const Line& line) {
  std::vector<int> numbers;
  for (const std::string_view part : split(line.text, " \t")) {
    const std::optional<int> number = to_number<int>(part);
    if (!number) {
      return {};
    }
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace

// A grid under its size has no line of three or more numbers above a packed row, so a damaged file
// is still told from one.
bool is_check_input(Text text) {
  const std::optional<Line> first = text.next_line();
  const std::optional<Line> second = text.next_line();
  const std::optional<Line> third = text.next_line();
  if (!second || numbers_in(*first).size() != 2) {
    return false;
  }
  const std::size_t ends = numbers_in(*second).size();
  if (!third) {
    return ends == 4 && std::ranges::count(numbers_in(*first), 4) == 0;
  }
  const std::string_view row = third->text.substr(third->text.find_first_not_of(" \t"));
  const bool is_row = row.find_first_not_of(".#23456789") == std::string_view::npos;
  const bool is_drawn = split(row.substr(0, 80), " \t").size() == 1 &&
                        row.find_first_of(".#") != std::string_view::npos;
  return ends == 4 ? is_row || is_drawn : ends > 2 && is_row && is_drawn;
}

MazeFile read_check_input(Text text) {
  const Line size_line = text.next_line().value();
  const std::vector<int> sides = numbers_in(size_line);
  const Size size{sides.at(0), sides.at(1)};
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > max_side) {
    text.fail(size_line, "the width and the height must be from 1 to {}", max_side);
  }
  const Line ends_line = text.next_line().value();
  const std::vector<int> ends = numbers_in(ends_line);
  if (ends.size() != 4) {
    text.fail(ends_line, "expected four numbers: the start's x and y, then the goal's");
  }
  return {std::make_shared<const Maze>(read_sized_rows(text, ends_line, size, drawn_legend)),
          Cell{ends[0], ends[1]}, Cell{ends[2], ends[3]}};
}

std::string write_check_input(const Problem& problem) {
  const Maze& maze = *problem.maze;
  return fmt::format("{} {}\n{} {} {} {}\n", maze.width(), maze.height(), problem.start.x,
                     problem.start.y, problem.goal.x, problem.goal.y) +
         write_rows(maze);
}

}  // namespace mazebench::harness
