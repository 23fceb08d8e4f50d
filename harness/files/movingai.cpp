#include "harness/files/movingai.hpp"

#include <vector>

#include "harness/words.hpp"

namespace mazebench::harness {
namespace {

Size read_header(Text& text) {
  text.next_line();
  Size size;
  while (const std::optional<Line> line = text.next_line()) {
    const std::vector<std::string_view> parts = split(line->text, " \t");
    if (parts.size() == 1 && parts[0] == "map" && size.cells() > 0) {
      return size;
    }
    if (parts.size() != 2 || (parts[0] != "width" && parts[0] != "height")) {
      text.fail(*line, "expected 'height H', 'width W' and then 'map'");
    }
    const int side = to_number<int>(parts[1]).value_or(0);
    if (side < 1 || side > max_side) {
      text.fail(*line, "the {} must be from 1 to {}", parts[0], max_side);
    }
    (parts[0] == "width" ? size.width : size.height) = side;
  }
  throw InputError("{}: the header ends without a 'map' line", text.name());
}

}  // namespace

bool is_movingai_map(Text text) {
  const std::optional<Line> first = text.next_line();
  return first &&
         split(first->text.substr(0, 80), " \t") == std::vector<std::string_view>{"type", "octile"};
}

MazeFile read_movingai_map(Text text) {
  const Size size = read_header(text);
  // The rows are checked before the maze is allocated, in case the header lies.
  std::vector<Line> rows;
  while (const std::optional<Line> line = text.next_line()) {
    if (std::cmp_equal(rows.size(), size.height)) {
      text.fail(*line, "more rows than the header's height of {}", size.height);
    }
    if (std::cmp_not_equal(line->text.size(), size.width)) {
      text.fail(*line, "this row has {} cells, but the header's width is {}", line->text.size(),
                size.width);
    }
    rows.push_back(*line);
  }
  if (std::cmp_less(rows.size(), size.height)) {
    throw InputError("{}: {}, but the header's height is {}", text.name(),
                     counted(rows.size(), "row"), size.height);
  }

  Maze maze(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const char letter = rows[y].text[x];
      if (letter == '@' || letter == 'O' || letter == 'T' || letter == 'W') {
        maze.set({x, y}, Tile::wall);
      } else if (letter != '.' && letter != 'G' && letter != 'S') {
        text.fail(rows[y], "unknown terrain '{}' in column {}", letter, x + 1);
      }
    }
  }
  return {std::make_shared<const Maze>(std::move(maze))};
}

}  // namespace mazebench::harness
