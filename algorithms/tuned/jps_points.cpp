#include "algorithms/tuned/jps_points.hpp"

namespace mazebench::algorithms {

JumpPoints::JumpPoints(const Maze& maze, const JumpBitmap& bitmap)
    : width_(maze.width()),
      before_block_(maze.size().cells() / block + 1),
      in_block_(maze.size().cells()) {
  std::vector<ShortCell> row(width_);
  std::size_t place = 0;
  for (std::int16_t y = 0; y < static_cast<std::int16_t>(maze.height()); ++y) {
    std::size_t found = 0;
    for (std::int16_t x = 0; x < static_cast<std::int16_t>(width_); ++x, ++place) {
      if (place % block == 0) {
        before_block_[place / block] = static_cast<std::uint32_t>(size() + found);
      }
      in_block_[place] = static_cast<Byte>(size() + found - before_block_[place / block]);
      row[found] = {x, y};
      found += static_cast<std::size_t>(bitmap.is_at_corner({x, y}));
    }
    cells_.insert(cells_.end(), row.data(), row.data() + found);
  }
  cells_.shrink_to_fit();
}

}  // namespace mazebench::algorithms
