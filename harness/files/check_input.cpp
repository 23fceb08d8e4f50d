#include "harness/files/check_input.hpp"

#include <algorithm>
#include <vector>

#include "harness/files/ascii.hpp"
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

std::string_view without_indent(const Line& line) {
  return line.text.substr(line.text.find_first_not_of(" \t"));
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
  const std::string_view row = without_indent(*third);
  const bool is_row = row.find_first_not_of(row_symbols) == std::string_view::npos;
  const bool is_drawn = split(row.substr(0, 80), " \t").size() == 1 &&
                        row.find_first_of(".#") != std::string_view::npos;
  return ends == 4 ? is_row || is_drawn : ends > 2 && is_row && is_drawn;
}

MazeFile read_check_input(Text text, const ReadOptions& /*options*/) {
  const Line size_line = text.next_line().value();
  const std::vector<int> sides = numbers_in(size_line);
  const Size size{sides.at(0), sides.at(1)};
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > max_side) {
    text.fail(size_line, "the width and the height must be from 1 to {}", max_side);
  }
  Line last = text.next_line().value();
  const std::vector<int> ends = numbers_in(last);
  if (ends.size() != 4) {
    text.fail(last, "expected four numbers: the start's x and y, then the goal's");
  }

  std::vector<std::string_view> rows;
  while (const std::optional<Line> line = text.next_line()) {
    last = *line;
    const std::string_view row = rows.emplace_back(without_indent(last));
    if (const std::size_t x = row.find_first_not_of(row_symbols); x != std::string_view::npos) {
      text.fail_at(last.number, row.substr(x), "'{}' is neither . (free), # (wall) nor a weight",
                   first_character(row.substr(x)));
    }
    if (std::cmp_not_equal(row.size(), size.width)) {
      text.fail(last, "this row has {}, but the width is {}", counted(row.size(), "cell"),
                size.width);
    }
  }
  if (std::cmp_not_equal(rows.size(), size.height)) {
    text.fail(last, "the maze has {}, but the height is {}", counted(rows.size(), "row"),
              size.height);
  }

  if (std::ranges::any_of(rows, [](std::string_view row) {
        return row.find_first_not_of(".#") != std::string_view::npos;
      })) {
    require_room_for_terrain(text.name(), size);
  }
  Maze maze(size);
  for (int y = 0; y < size.height; ++y) {
    read_row(maze, y, rows[y]);
  }
  return {std::make_shared<const Maze>(std::move(maze)), Cell{ends[0], ends[1]},
          Cell{ends[2], ends[3]}};
}

std::string write_check_input(const Problem& problem) {
  const Maze& maze = *problem.maze;
  return fmt::format("{} {}\n{} {} {} {}\n", maze.width(), maze.height(), problem.start.x,
                     problem.start.y, problem.goal.x, problem.goal.y) +
         write_rows(maze);
}

}  // namespace mazebench::harness
