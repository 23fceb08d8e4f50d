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

}  // namespace mazebench
