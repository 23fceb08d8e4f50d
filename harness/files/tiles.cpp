#include "harness/files/tiles.hpp"

#include "harness/files/ascii.hpp"

namespace mazebench::harness {

std::string write_tiles(const MazeFile& file) {
  const Maze& maze = *file.maze;
  require_no_terrain("tiles", maze);
  std::string text(2 * maze.size().cells(), ' ');
  const auto tile = [&](Cell cell) -> char& { return text[2 * maze.index(cell)]; };
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      tile({x, y}) = maze.is_free({x, y}) ? '0' : '3';
    }
    text[(2 * maze.index({maze.width() - 1, y})) + 1] = '\n';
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
