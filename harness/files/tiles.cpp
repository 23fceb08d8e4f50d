#include "harness/files/tiles.hpp"

#include <vector>

#include "harness/words.hpp"

namespace mazebench::harness {

MazeFile read_tiles(Text text) {
  MazeFile file;
  std::vector<Cell> walls;
  Size size;
  while (const std::optional<Line> line = text.next_line()) {
    const std::vector<std::string_view> tiles = split(line->text, " \t");
    if (tiles.front().starts_with('#')) {
      continue;
    }
    if (size.height > 0 && std::cmp_not_equal(tiles.size(), size.width)) {
      text.fail(*line, "this row has {} tiles, but the first has {}", tiles.size(), size.width);
    }
    size.width = 0;
    for (const std::string_view tile : tiles) {
      const Cell cell{size.width++, size.height};
      if (tile == "3") {
        walls.push_back(cell);
      } else if (tile == "1" || tile == "2") {
        std::optional<Cell>& end = tile == "1" ? file.start : file.goal;
        if (end) {
          text.fail(*line, "a second {}", tile == "1" ? "start" : "goal");
        }
        end = cell;
      } else if (tile != "0") {
        text.fail(*line, "unknown tile '{}'; use 0 free, 1 start, 2 goal, 3 wall", tile);
      }
    }
    ++size.height;
  }
  if (size.height == 0) {
    throw InputError("{}: no rows of tiles", text.name());
  }
  Maze maze(size);
  for (const Cell wall : walls) {
    maze.set(wall, Tile::wall);
  }
  file.maze = std::make_shared<const Maze>(std::move(maze));
  return file;
}

std::string write_tiles(const MazeFile& file, std::string_view comment) {
  const Maze& maze = *file.maze;
  std::string text = comment.empty() ? "" : fmt::format("# {}\n", one_line(comment));
  const std::size_t first_row = text.size();
  text.resize(first_row + 2 * maze.size().cells(), ' ');
  const auto tile = [&](Cell cell) -> char& { return text[first_row + 2 * maze.index(cell)]; };
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      tile({x, y}) = maze.is_free({x, y}) ? '0' : '3';
    }
    text[first_row + 2 * maze.index({maze.width() - 1, y}) + 1] = '\n';
  }
  if (file.goal) {
    tile(*file.goal) = '2';
  }
  if (file.start) {
    tile(*file.start) = '1';
  }
  return text;
}

}  // namespace mazebench::harness
