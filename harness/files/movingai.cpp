// Moving AI maps: a header, then rows in which . G S are free and @ O T W are walls.
#include <algorithm>
#include <vector>

#include "harness/files/ascii.hpp"
#include "harness/files/formats.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

Maze read_map(Text text, const Legend& legend) {
  text.next_line();
  Size size;
  while (const std::optional<Line> line = text.next_line()) {
    const std::vector<std::string_view> parts = split(line->text.substr(0, 80), " \t");
    if (parts.size() == 1 && parts[0] == "map" && size.cells() > 0) {
      return read_sized_rows(text, *line, size, legend);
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
  constexpr Legend land{".GS", "@OTW", "; maps with weighted terrain are not read"};
  return {std::make_shared<const Maze>(read_map(text, land))};
}

Maze read_movingai_water(Text text) {
  return read_map(text, {"W", ".GS@OT"});
}

std::string write_movingai_map(const Maze& maze) {
  require_no_terrain("movingai", maze);
  std::string rows = write_rows(maze);
  std::ranges::replace(rows, '#', '@');
  return fmt::format("type octile\nheight {}\nwidth {}\nmap\n", maze.height(), maze.width()) + rows;
}

}  // namespace mazebench::harness
