#include <mazebench/maze.hpp>

#include <stdexcept>
#include <string>

namespace mazebench {

Maze::Maze(Size size, Tile fill) : size_(size) {
  if (size.width < 1 || size.height < 1 || size.width > max_side || size.height > max_side) {
    throw std::invalid_argument("a maze is 1 to " + std::to_string(max_side) +
                                " cells a side, not " + std::to_string(size.width) + "x" +
                                std::to_string(size.height));
  }
  tiles_.assign(size.cells(), fill);
}

void Maze::set_weight(Cell cell, int weight) {
  if (weight < 1 || weight > max_weight || !(weight == 1 ? contains(cell) : is_free(cell))) {
    throw std::invalid_argument("a weight is from 1 to 9, and is for a free cell");
  }
  if (weight == this->weight(cell)) {
    return;
  }
  if (size_.cells() > max_terrain_cells) {
    throw std::invalid_argument("a maze with terrain has at most 4096x4096 cells");
  }
  weights_.resize(size_.cells(), 1);
  std::uint8_t& stored = weights_[index(cell)];
  heavy_cells_ = heavy_cells_ + (stored == 1 ? 1 : 0) - (weight == 1 ? 1 : 0);
  stored = static_cast<std::uint8_t>(weight);
  if (heavy_cells_ == 0) {
    weights_.clear();
  }
}

Maze Maze::flattened() const {
  Maze flat(size_);
  flat.tiles_ = tiles_;
  return flat;
}

}  // namespace mazebench
