#include "harness/files/pictures/misreadings.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "generators/lattice.hpp"
#include "harness/files/pictures/cells.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

// Whether it has an outer wall around free junctions, at least three by three, and each mark is at
// a junction or at the door to one.
bool is_maze_of_corridors(const PictureCells& cells) {
  const std::optional<OuterWall> wall = outer_wall_of(cells.maze);
  if (!wall) {
    return false;
  }
  const Size junctions = generation::junctions(wall->box.size());
  bool are_free = std::min(junctions.width, junctions.height) >= 3;
  generation::for_each_cell(junctions, [&](Cell at) {
    are_free = are_free && cells.maze.is_free(wall->box.low + generation::junction_at(at.x, at.y));
  });
  return are_free && std::ranges::all_of(cells.marks, [&](std::optional<Cell> mark) {
           const Cell inside = wall->box.grown(-1).nearest(*mark) - wall->box.low;
           return inside.x % 2 == 1 && inside.y % 2 == 1;
         });
}

// Wall cells that touch, if only by a corner.
struct WallPiece {
  BoundingBox box{};
  int outline = 0;  // the sides that it shares with free cells
};

int perimeter(BoundingBox box) {
  return 2 * (box.size().width + box.size().height);
}

// The outline of a solid obstacle is as long as that of its box, and that of a frame is at most
// twice as long. What has a longer one winds, as the walls of a maze do.
bool winds(int outline, BoundingBox box) {
  return outline > 2 * perimeter(box);
}

// Moves the wall at a cell from `rest` into the piece. It may stop once that winds in any box.
void take_wall(const Maze& maze, Cell first, Maze& rest, WallPiece& piece, bool may_stop = false) {
  const BoundingBox whole{{0, 0}, {maze.width() - 1, maze.height() - 1}};
  std::queue<Cell> reached;
  const auto reach = [&](Cell cell) {
    if (is_wall(rest, cell)) {
      rest.set(cell, Tile::free);
      piece.box.add(cell);
      reached.push(cell);
    }
  };
  for (reach(first); !reached.empty() && !(may_stop && winds(piece.outline, whole));
       reached.pop()) {
    const Cell cell = reached.front();
    for (const Cell side : generation::sides) {
      piece.outline += maze.is_free(cell + side) ? 1 : 0;
      reach(cell + side);
      reach(cell + side + Cell{side.y, -side.x});
    }
  }
}

// Grows a box until no wall lies next to it.
BoundingBox grown_to_free_lines(const Maze& maze, BoundingBox box) {
  for (Size before; std::exchange(before, box.size()) != box.size();) {
    for (const Cell out : generation::sides) {
      const auto first = [&] {
        return box.nearest(box.low + Cell{max_side * out.x, max_side * out.y});
      };
      for (Cell cell = first(); box.holds(cell);) {
        const bool is_blocked = is_wall(maze, cell + out);
        box.add(is_blocked ? cell + out : cell);
        cell = is_blocked ? first() : cell + Cell{std::abs(out.y), std::abs(out.x)};
      }
    }
  }
  return box;
}

// How many times a walk along the cells meets a wall.
int walls_met(const Maze& maze, const Path& ring) {
  int walls = 0;
  for (std::size_t i = 1; i < ring.size(); ++i) {
    walls += !is_wall(maze, ring[i - 1]) && is_wall(maze, ring[i]) ? 1 : 0;
  }
  return walls;
}

bool has_two_doors(const Maze& maze, BoundingBox box) {
  const std::optional<OuterWall> wall = outer_wall_of(part_of(maze, box));
  return wall && wall->gaps.size() == 2;
}

// Whether a path could run around a maze that is made of the walls in `inner`. Two doors cut the
// walls of a maze into two pieces, so the two longest wind together. A very small maze is known by
// its doors, unless it may be an island of a larger one.
bool has_free_standing_maze(const Maze& maze, const Maze& inner, bool may_be_island) {
  std::vector<WallPiece> pieces;
  Maze rest = inner;
  generation::for_each_cell(maze.size(), [&](Cell cell) {
    if (is_wall(rest, cell)) {
      take_wall(maze, cell, rest, pieces.emplace_back());
    }
  });
  if (pieces.empty()) {
    return false;
  }
  const auto bends = [](const WallPiece& piece) { return piece.outline - perimeter(piece.box); };
  const BoundingBox box = grown_to_free_lines(inner, std::ranges::max(pieces, {}, bends).box);
  std::erase_if(pieces, [&](const WallPiece& piece) { return !box.holds(piece.box.low); });
  pieces.emplace_back();
  std::ranges::nth_element(pieces, pieces.begin() + 1, std::greater(), &WallPiece::outline);
  // A tilted frame may cut the corners of the way round, but a wall elsewhere is the maze's own.
  const BoundingBox ring = box.grown(1);
  const auto corners =
      std::ranges::count_if(ring.corners(), [&](Cell corner) { return is_wall(maze, corner); });
  return walls_met(maze, ring.border()) <= corners &&
         (winds(pieces[0].outline + pieces[1].outline, box) ||
          (!may_be_island && has_two_doors(inner, box)));
}

bool has_surroundings(const Maze& maze) {
  const BoundingBox whole{{0, 0}, {maze.width() - 1, maze.height() - 1}};
  const Path border = whole.border();
  // Even if it is cropped closely, a tilted maze leaves the picture's corners free. It meets the
  // border only with its own four, and its two doors may split those.
  if (std::ranges::all_of(whole.corners(), [&](Cell cell) { return maze.is_free(cell); }) &&
      walls_met(maze, border) <= 4 + 2) {
    return has_free_standing_maze(maze, maze, false);
  }
  Maze inner = maze;
  WallPiece outer;
  for (const Cell cell : border) {
    take_wall(maze, cell, inner, outer, true);
  }
  // The walls at the border are a frame, or else the maze's own, which may have a caption beside
  // it.
  const BoundingBox box = grown_to_free_lines(maze, outer.box);
  const bool fills_picture = box.size() == maze.size();
  if (winds(outer.outline, box)) {
    return !fills_picture && outer_wall_of(part_of(maze, box));
  }
  const bool is_plain_frame = outer.outline <= perimeter(box);
  return (!fills_picture && has_two_doors(maze, box)) ||
         has_free_standing_maze(maze, inner, !is_plain_frame);
}

}  // namespace

void require_dark_walls(std::string_view name, const Shading& shading) {
  try {
    if (!shading.marks[0] || !shading.marks[1] ||
        !is_maze_of_corridors(cells_of(name, negative_of(shading)))) {
      return;
    }
  } catch (const InputError&) {
    return;  // the negative is no maze
  }
  throw InputError(
      "{}: the walls seem to be light and the floor dark; swap the two, or give --cell 1 to take "
      "each dark pixel for a wall",
      name);
}

void require_small_marks(std::string_view name, const Shading& shading, double side) {
  for (const std::optional<BoundingBox>& mark : shading.marks) {
    if (mark && side > 1 && std::min(mark->size().width, mark->size().height) > 1.9 * side) {
      throw InputError(
          "{}: a mark covers several cells of {:.3g} pixels, so those may not be the maze's; crop "
          "any frame, or give --cell N for cells of N pixels",
          name, side);
    }
  }
}

void require_nothing_around(std::string_view name, const Maze& maze) {
  if (has_surroundings(maze)) {
    throw InputError(
        "{}: a path could go round the maze, which is tilted, or has a frame, a caption or no "
        "outer wall; straighten and crop the picture, or give --cell 1 to take it as it is, with a "
        "pixel for a cell",
        name);
  }
}

}  // namespace mazebench::harness
