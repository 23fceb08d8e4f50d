#include "harness/files/ascii.hpp"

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

void read_row(Maze& maze, int y, std::string_view row) {
  for (int x = 0; x < maze.width(); ++x) {
    if (row[x] == '#') {
      maze.set({x, y}, Tile::wall);
    } else if (row[x] != '.') {
      maze.set_weight({x, y}, row[x] - '0');
    }
  }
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
