// A maze is a grid of free cells and walls; a problem adds a start and a goal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace mazebench {

// The longest side of a maze. Costs and marks are sized so that they cannot overflow within it.
inline constexpr int max_side = 16384;

// `x` runs right and `y` down, from 0.
struct Cell {
  int x = 0;
  int y = 0;

  friend bool operator==(Cell, Cell) = default;
  friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
  int width = 0;
  int height = 0;

  std::size_t cells() const { return static_cast<std::size_t>(width) * height; }
  friend bool operator==(Size, Size) = default;
};

enum class Tile : std::uint8_t { free, wall };

class Maze {
 public:
  // Throws std::invalid_argument unless each side is from 1 to `max_side`.
  explicit Maze(Size size, Tile fill = Tile::free);

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }

  bool contains(Cell cell) const {
    return cell.x >= 0 && cell.x < width() && cell.y >= 0 && cell.y < height();
  }
  // False outside the maze.
  bool is_free(Cell cell) const { return contains(cell) && tiles_[index(cell)] == Tile::free; }
  // The cell must be inside the maze.
  void set(Cell cell, Tile tile) { tiles_[index(cell)] = tile; }

  // The cell's place in reading order, for arrays of `size().cells()` values.
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.y) * width() + cell.x; }

  friend bool operator==(const Maze&, const Maze&) = default;

 private:
  Size size_;
  std::vector<Tile> tiles_;
};

// Start and goal are free cells. Many problems may share one maze.
struct Problem {
  std::shared_ptr<const Maze> maze;
  Cell start;
  Cell goal;
};

// The cells from start to goal, both included. Empty means "no path".
using Path = std::vector<Cell>;

}  // namespace mazebench
