#include "harness/files/ascii.hpp"

#include <algorithm>
#include <array>

#include "harness/text/numbers.hpp"

namespace mazebench::harness {

std::string write_rows(const Maze& maze) {
  std::string text;
  text.reserve(maze.size().cells() + maze.height());
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      text += maze.is_free({x, y}) ? " .23456789"[maze.weight({x, y})] : '#';
    }
    text += '\n';
  }
  return text;
}

Maze read_sized_rows(Text text, Line last, Size size, const Legend& legend) {
  std::array<std::optional<Tile>, 256> tiles{};
  std::ranges::for_each(legend.free, [&](unsigned char symbol) { tiles[symbol] = Tile::free; });
  std::ranges::for_each(legend.walls, [&](unsigned char symbol) { tiles[symbol] = Tile::wall; });
  const auto is_unknown = [&](unsigned char symbol) { return !tiles[symbol]; };
  // The rows are checked before the maze is allocated, in case the size is false.
  std::vector<std::string_view> rows;
  while (const std::optional<Line> line = text.next_line()) {
    last = *line;
    const std::string_view row =
        rows.emplace_back(last.text.substr(last.text.find_first_not_of(" \t")));
    if (const std::string_view rest(std::ranges::find_if(row, is_unknown), row.end());
        !rest.empty()) {
      text.fail_at(last.number, rest, "'{}' is neither free ({}) nor a wall ({}){}",
                   first_character(rest), legend.free, legend.walls, legend.note);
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
  Maze maze(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const auto symbol = static_cast<unsigned char>(rows[y][x]);
      maze.set({x, y}, *tiles[symbol]);
      if (symbol >= '2' && symbol <= '9') {
        require_room_for_terrain(text.name(), size);
        maze.set_weight({x, y}, symbol - '0');
      }
    }
  }
  return maze;
}

std::string write_ascii(const MazeFile& file) {
  std::string text = write_rows(*file.maze);
  for (const auto& [end, letter] : {std::pair{file.goal, 'G'}, {file.start, 'S'}}) {
    if (end) {
      text[file.maze->index(*end) + end->y] = letter;
    }
  }
  return text;
}

std::string write_tiles(const MazeFile& file) {
  require_no_terrain("tiles", *file.maze);
  std::string text;
  text.reserve(2 * file.maze->size().cells());
  for (const char letter : write_ascii(file)) {
    if (letter == '\n') {
      text.back() = '\n';
    } else {
      text += static_cast<char>('0' + std::string_view(".SG#").find(letter));
      text += ' ';
    }
  }
  return text;
}

void require_no_terrain(std::string_view format, const Maze& maze) {
  if (maze.has_terrain()) {
    throw InputError("the format {} cannot hold the weights of terrain; use ascii or svg", format);
  }
}

void require_room_for_terrain(std::string_view name, Size size) {
  if (size.cells() > max_terrain_cells) {
    throw InputError("{}: a maze with terrain has at most as many cells as 4096x4096, not {}x{}",
                     name, size.width, size.height);
  }
}

}  // namespace mazebench::harness
