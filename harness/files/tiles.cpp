#include "harness/files/tiles.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "harness/files/tile_rows.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr std::string_view legend = "0 is free, 1 the start, 2 the goal and 3 a wall";

struct Sighting {
  Entry entry;
  Cell cell;
};

// The tiles as they are written, before it is known what 0 and 1 mean.
struct Grid {
  Size size;
  std::string tiles;
  std::array<std::vector<Sighting>, 4> first_two;  // of each tile

  const std::vector<Sighting>& seen(char tile) const { return first_two[tile - '0']; }
};

Grid read_grid(const Text& text) {
  Grid grid;
  std::size_t first_line = 0;
  for_each_row(text, [&](std::span<const Entry> row) {
    if (grid.size.height == 0) {
      grid.size.width = static_cast<int>(row.size());
      first_line = row[0].line;
    } else if (grid.size.height == max_side) {
      text.fail_at(row[0].line, row[0].text, "a maze is at most {} cells high", max_side);
    }
    for (Cell cell{0, grid.size.height}; const Entry& entry : row) {
      const char tile = tile_of(entry.text);
      if (tile == not_a_tile) {
        text.fail_at(entry.line, entry.text, "unknown tile '{}'; {}{}", excerpt(entry.text), legend,
                     cell.y == 0 ? "; if this line is a title, start it with #" : "");
      }
      if (grid.seen(tile).size() < 2) {
        grid.first_two[tile - '0'].push_back({entry, cell});
      }
      grid.tiles += tile;
      ++cell.x;
    }
    if (std::cmp_not_equal(row.size(), grid.size.width)) {
      const Entry& edge = row[std::min<std::size_t>(row.size() - 1, grid.size.width)];
      text.fail_at(edge.line, edge.text, "a ragged row: it has {}, but the row on line {} has {}",
                   counted(row.size(), "tile"), first_line, grid.size.width);
    }
    ++grid.size.height;
  });
  if (grid.size.height == 0) {
    throw NoMaze(
        "{}: no maze: expected rows of tiles, where {}; a line that starts with # is a "
        "comment",
        text.name(), legend);
  }
  return grid;
}

std::shared_ptr<const Maze> maze_of(const Grid& grid, char wall) {
  Maze maze(grid.size);
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      maze.set({x, y}, grid.tiles[maze.index({x, y})] == wall ? Tile::wall : Tile::free);
    }
  }
  return std::make_shared<const Maze>(std::move(maze));
}

// A lone 1 among 0s is the start only if the options complete the problem and agree with that.
bool needs_wall_option(const Grid& grid, const ReadOptions& options) {
  const std::vector<Sighting>& ones = grid.seen('1');
  if (ones.empty() || !grid.seen('2').empty() || !grid.seen('3').empty()) {
    return false;
  }
  return ones.size() > 1 || !options.goal ||
         options.start.value_or(ones[0].cell) != End{ones[0].cell};
}

std::optional<Cell> only(const Text& text, const std::vector<Sighting>& seen,
                         std::string_view end) {
  if (seen.size() > 1) {
    text.fail_at(seen[1].entry.line, seen[1].entry.text,
                 "a second {}; the first is on line {}, and {}", end, seen[0].entry.line, legend);
  }
  return seen.empty() ? std::nullopt : std::optional(seen[0].cell);
}

}  // namespace

MazeFile read_tiles(Text text, const ReadOptions& options) {
  const Grid grid = read_grid(text);
  if (!options.walls.empty()) {
    for (const char tile : {'2', '3'}) {
      if (!grid.seen(tile).empty()) {
        const Entry& entry = grid.seen(tile)[0].entry;
        text.fail_at(entry.line, entry.text,
                     "--wall is for a grid of only 0 and 1, but this is a {}; without it, {}", tile,
                     legend);
      }
    }
    return {maze_of(grid, options.walls[0][0])};
  }
  if (needs_wall_option(grid, options)) {
    const auto ones = static_cast<std::size_t>(std::ranges::count(grid.tiles, '1'));
    throw UnclearSymbols(
        fmt::format("{}: the grid has only 0 and 1, and no goal, but here {}; if 1 (or 0) is a "
                    "wall, give --wall 1 (or 0), --start X,Y and --goal X,Y",
                    text.name(), legend),
        {{"0", grid.tiles.size() - ones}, {"1", ones}});
  }
  return {maze_of(grid, '3'), only(text, grid.seen('1'), "start"),
          only(text, grid.seen('2'), "goal")};
}

std::string write_tiles(const MazeFile& file, std::string_view comment) {
  const Maze& maze = *file.maze;
  std::string text = comment.empty() ? "" : fmt::format("# {}\n", one_line(comment));
  const std::size_t first_row = text.size();
  text.resize(first_row + 2 * maze.size().cells(), ' ');
  const auto tile = [&](Cell cell) -> char& { return text[first_row + 2 * maze.index(cell)]; };
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      tile({x, y}) = maze.is_free({x, y}) ? '0' : '3';
    }
    text[first_row + 2 * maze.index({maze.width() - 1, y}) + 1] = '\n';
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
