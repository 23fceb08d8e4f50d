#include "harness/files/outer_wall.hpp"

#include <utility>

namespace mazebench::harness {

Path BoundingBox::border() const {
  Path cells{low};
  for (const Cell step : generation::sides) {
    while (holds(cells.back() + step)) {
      cells.push_back(cells.back() + step);
    }
  }
  return cells;
}

Maze part_of(const Maze& maze, BoundingBox box) {
  return maze_where(box.size(), [&](Cell cell) { return !maze.is_free(box.low + cell); });
}

BoundingBox box_of_walls(const Maze& maze) {
  BoundingBox box;
  for (int y = 0; y < maze.height(); ++y) {
    for (const int step : {1, -1}) {
      Cell cell{step > 0 ? 0 : maze.width() - 1, y};
      while (maze.is_free(cell)) {
        cell.x += step;
      }
      if (maze.contains(cell)) {
        box.add(cell);
      }
    }
  }
  return box;
}

bool OuterWall::give_ends(std::optional<Cell>& start, std::optional<Cell>& goal) const {
  if (gaps.size() != 2 || (start && goal)) {
    return false;
  }
  const auto is_in = [&](const Path& gap, std::optional<Cell> end) {
    return end && std::ranges::find(gap, box.nearest(*end)) != gap.end();
  };
  const bool is_upwards = is_in(gaps[1], start) || is_in(gaps[0], goal);
  const Path& entrance = gaps[is_upwards ? 1 : 0];
  const Path& exit = gaps[is_upwards ? 0 : 1];
  if ((start && !is_in(entrance, start)) || (goal && !is_in(exit, goal))) {
    return false;
  }
  start = start.value_or(entrance[entrance.size() / 2]);
  goal = goal.value_or(exit[exit.size() / 2]);
  return true;
}

std::optional<OuterWall> outer_wall_of(const Maze& maze, std::size_t most_gaps) {
  OuterWall wall{box_of_walls(maze), {}};
  const auto is_free = [&](Cell cell) { return maze.is_free(cell); };
  if (std::min(wall.box.size().width, wall.box.size().height) < 3 ||
      std::ranges::any_of(wall.box.corners(), is_free)) {
    return std::nullopt;
  }
  const Path border = wall.box.border();
  for (auto gap = border.begin();
       (gap = std::find_if(gap, border.end(), is_free)) != border.end();) {
    const auto end = std::find_if_not(gap, border.end(), is_free);
    wall.gaps.emplace_back(std::exchange(gap, end), end);
  }
  std::ranges::sort(wall.gaps, {},
                    [&](const Path& gap) { return maze.index(gap[gap.size() / 2]); });
  return wall.gaps.size() <= most_gaps ? std::optional(std::move(wall)) : std::nullopt;
}

void leave_out_margin(Maze& maze, BoundingBox box, const std::vector<Cell>& outer_ends) {
  if (box.size() == maze.size()) {
    return;
  }
  std::vector<BoundingBox> kept{box};
  BoundingBox all = box;
  for (const Cell end : outer_ends) {
    kept.emplace_back().add(end);
    kept.back().add(box.nearest(end));
    all.add(end);
  }
  Maze smaller({all.high.x + 1, all.high.y + 1}, Tile::wall);
  for (const BoundingBox& part : kept) {
    generation::for_each_cell(part.size(), [&](Cell offset) {
      if (const Cell cell = part.low + offset; maze.is_free(cell)) {
        smaller.set(cell, Tile::free);
        smaller.set_weight(cell, maze.weight(cell));
      }
    });
  }
  maze = std::move(smaller);
}

}  // namespace mazebench::harness
