#include "harness/files/movingai.hpp"

#include <algorithm>
#include <vector>

#include "harness/files/ascii.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

bool is_wall(char letter) {
  return letter == '@' || letter == 'O' || letter == 'T' || letter == 'W';
}

bool is_terrain(char letter) {
  return letter == '.' || letter == 'G' || letter == 'S' || is_wall(letter);
}

Size read_map_size(Text& text) {
  text.next_line();
  Size size;
  while (const std::optional<Line> line = text.next_line()) {
    const std::vector<std::string_view> parts = split(line->text.substr(0, 80), " \t");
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

Maze read_map(Text text, bool (*blocks)(char letter)) {
  const Size size = read_map_size(text);
  // The rows are checked before the maze is allocated, in case the header lies.
  std::vector<std::string_view> rows;
  while (const std::optional<Line> line = text.next_line()) {
    if (std::cmp_equal(rows.size(), size.height)) {
      text.fail(*line, "more rows than the header's height of {}", size.height);
    }
    const std::string_view row = line->text.substr(line->text.find_first_not_of(" \t"));
    const std::string_view rest(std::ranges::find_if_not(row, is_terrain), row.end());
    if (!rest.empty()) {
      const std::string_view letter = first_character(rest);
      if (letter[0] >= 'A' && letter[0] <= 'Z') {
        text.fail_at(
            line->number, letter,
            "'{}' is a kind of weighted terrain, whose costs a Moving AI map does not hold; "
            "for weights, write a grid of the digits 1 to 9 and give --terrain",
            letter);
      }
      text.fail_at(line->number, letter,
                   "unknown terrain '{}'; . G and S are free, and @ O T and W are walls", letter);
    }
    if (std::cmp_not_equal(row.size(), size.width)) {
      text.fail(*line, "this row has {}, but the header's width is {}", counted(row.size(), "cell"),
                size.width);
    }
    rows.push_back(row);
  }
  if (std::cmp_less(rows.size(), size.height)) {
    throw InputError("{}: {}, but the header's height is {}", text.name(),
                     counted(rows.size(), "row"), size.height);
  }

  Maze maze(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      maze.set({x, y}, blocks(rows[y][x]) ? Tile::wall : Tile::free);
    }
  }
  return maze;
}

}  // namespace

bool is_movingai_map(Text text) {
  const std::optional<Line> first = text.next_line();
  return first &&
         split(first->text.substr(0, 80), " \t") == std::vector<std::string_view>{"type", "octile"};
}

MazeFile read_movingai_map(Text text, const ReadOptions& /*options*/) {
  return {std::make_shared<const Maze>(read_map(text, is_wall))};
}

Maze read_movingai_water(Text text) {
  return read_map(text, [](char letter) { return letter != 'W'; });
}

std::string write_movingai_map(const Maze& maze) {
  require_no_terrain("movingai", maze);
  std::string text =
      fmt::format("type octile\nheight {}\nwidth {}\nmap\n", maze.height(), maze.width());
  text.reserve(text.size() + maze.size().cells() + maze.height());
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      text += maze.is_free({x, y}) ? '.' : '@';
    }
    text += '\n';
  }
  return text;
}

}  // namespace mazebench::harness
