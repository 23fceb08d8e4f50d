#include "algorithms/padded_grid.hpp"

namespace mazebench::algorithms {

PaddedGrid::PaddedGrid(const Maze& maze, Rules rules)
    : size_(maze.size()),
      stride_(maze.width() + 2),
      has_diagonals_(rules.moves == Moves::eight),
      costs_(rules),
      legal_moves_(static_cast<std::size_t>(stride_) * (maze.height() + 2)) {
  std::vector<std::uint8_t> free(node_count());
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      free[index(node({x, y}))] = maze.is_free({x, y}) ? 1 : 0;
    }
  }

  if (maze.has_terrain()) {
    weights_.resize(node_count());
    for_each_node([&](Node place) {
      weights_[index(place)] = static_cast<std::uint8_t>(maze.weight(cell(place)));
    });
  }

  // How many of the two cells beside a diagonal must be free. For a straight move those two are
  // its own ends, so the same test serves.
  const int free_beside =
      (rules.corners == Corners::avoid ? 1 : 0) + (rules.corners != Corners::squeeze ? 1 : 0);
  const std::uint8_t* const end = free.data() + free.size() - stride_ - 1;
  for (unsigned direction = 0; direction < static_cast<unsigned>(rules.moves); ++direction) {
    const std::ptrdiff_t across = directions[direction].x;
    const std::ptrdiff_t down = directions[direction].y * static_cast<std::ptrdiff_t>(stride_);
    offsets_[direction] = across + down;
    move_costs_[direction] = direction < 4 ? costs_.straight : costs_.diagonal;

    for (MoveSet set = 0; set < 16; ++set) {
      if (const MoveSet bit = 1U << direction % 4; (set & bit) != 0) {
        packed_offsets_[direction / 4][set][std::popcount(set & (bit - 1))] =
            static_cast<std::int32_t>(across + down);
      }
    }

    std::uint8_t* mask = legal_moves_.data() + stride_ + 1;
    for (const std::uint8_t* at = free.data() + stride_ + 1; at < end; ++at, ++mask) {
      const int corner_allows = at[across] + at[down] >= free_beside ? 1 : 0;
      *mask |= static_cast<std::uint8_t>((at[0] & at[across + down] & corner_allows) << direction);
    }
  }
}

}  // namespace mazebench::algorithms
