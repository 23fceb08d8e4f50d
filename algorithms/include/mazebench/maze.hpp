// A maze is a grid of free cells and walls; a problem adds a start and a goal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace mazebench {

// The longest side of a maze. Costs and marks are sized so that they cannot overflow within it.
inline constexpr int max_side = 16384;

// A move costs its usual cost times the weight of the cell that it enters. The limit on cells keeps
// every sum within its type.
inline constexpr int max_weight = 9;
inline constexpr std::size_t max_terrain_cells = std::size_t{4096} * 4096;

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
  // The cell must be inside the maze. A wall loses its weight.
  void set(Cell cell, Tile tile) {
    if (has_terrain() && tile == Tile::wall) {
      set_weight(cell, 1);
    }
    tiles_[index(cell)] = tile;
  }

  // Whether any cell weighs more than 1.
  bool has_terrain() const { return heavy_cells_ > 0; }
  // The cell must be inside the maze.
  int weight(Cell cell) const { return has_terrain() ? weights_[index(cell)] : 1; }
  // Throws std::invalid_argument for a weight that is not from 1 to `max_weight`, and for one above
  // 1 on a cell that is not free or in a maze of more than `max_terrain_cells`.
  void set_weight(Cell cell, int weight);
  // The same walls, with every weight 1.
  Maze flattened() const;

  // The cell's place in reading order, for arrays of `size().cells()` values.
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.y) * width() + cell.x; }

  friend bool operator==(const Maze&, const Maze&) = default;

 private:
  Size size_;
  std::vector<Tile> tiles_;
  std::vector<std::uint8_t> weights_;  // empty unless there are heavy cells
  std::size_t heavy_cells_ = 0;
};

enum class Ground : std::uint8_t { plain, terrain };

inline Ground ground_of(const Maze& maze) {
  return maze.has_terrain() ? Ground::terrain : Ground::plain;
}

// Start and goal are free cells. Many problems may share one maze.
struct Problem {
  std::shared_ptr<const Maze> maze;
  Cell start;
  Cell goal;
};

// The cells from start to goal, both included. Empty means "no path".
using Path = std::vector<Cell>;

}  // namespace mazebench
