// A maze as a picture: light is free, dark is wall, and a green and a red mark are its ends.
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "generators/lattice.hpp"
#include "harness/files/ascii.hpp"
#include "harness/files/formats.hpp"
#include "harness/files/outer_wall.hpp"
#include "harness/files/pictures/cells.hpp"
#include "harness/files/pictures/misreadings.hpp"
#include "harness/text/notation.hpp"

namespace mazebench::harness {
namespace {

// An end may stand in the margin, in front of a gap. Anywhere else there, it shows that the
// outside is a part of the maze, unless both ends do and the maze would be passed by. Returns
// whether the outside is left open.
bool close_margin(std::string_view name, const OuterWall& wall, const MazeFile& file, Maze& maze) {
  std::vector<Cell> outer_ends;
  std::optional<Cell> stray;
  for (const std::optional<Cell>& end : {file.start, file.goal}) {
    if (!wall.box.holds(end)) {
      outer_ends.push_back(*end);
      stray = maze.contains(*end) && maze.is_free(wall.box.nearest(*end)) ? stray : end;
    }
  }
  if (!stray) {
    leave_out_margin(maze, wall.box, outer_ends);
  } else if (outer_ends.size() == 2 && wall.gaps.size() == 2 && maze.contains(*stray)) {
    throw InputError(
        "{}: {} is outside the outer wall, and not in front of a gap; give --start and --goal in "
        "the gaps, at {} and {}",
        name, to_text(*stray), to_text(wall.gaps[0][0]), to_text(wall.gaps[1][0]));
  }
  return stray.has_value();
}

}  // namespace

MazeFile read_picture(std::string_view name, std::string_view content, const ReadOptions& options) {
  std::optional<int> recorded;
  const Shading shading = [&] {
    const Image image = decode_image(name, content, options.cell.value_or(1));
    recorded = image.recorded_cell;
    return shading_of(image);
  }();
  // A program that resizes a picture may keep the record.
  if (recorded != 1 && (!shading.marks[0] || shading.marks[0]->size().width != recorded)) {
    recorded.reset();
  }
  const std::optional<int> side = options.cell ? options.cell : recorded;
  if (!side) {
    require_dark_walls(name, shading);
  }
  PictureCells cells = side ? blocks_of(name, shading, *side) : cells_of(name, shading);
  if (!side) {
    require_small_marks(name, shading, cells.side);
  }

  const std::string block = cells.side == 1
                                ? "a pixel for a cell"
                                : fmt::format("a block of {:.3g} pixels for a cell", cells.side);
  std::vector<std::string_view> guesses{
      cells.has_thin_walls ? "each space, wall and corner of the drawing for a cell"
                           : std::string_view(block),
      "dark for walls"};
  const auto end_of = [&](const std::optional<End>& given, std::optional<Cell> mark,
                          std::string_view guess) {
    if (mark && !given) {
      guesses.push_back(guess);
    }
    return place_in(given) != nullptr ? *place_in(given) : mark;
  };
  MazeFile file{nullptr, end_of(options.start, cells.marks[0], "the green mark for the start"),
                end_of(options.goal, cells.marks[1], "the red mark for the goal")};
  bool is_outside_meant = false;
  if (const std::optional<OuterWall> wall = outer_wall_of(cells.maze)) {
    const bool has_an_end = file.start || file.goal;
    if (wall->give_ends(file.start, file.goal)) {
      guesses.emplace_back(has_an_end ? "the other gap in the outer wall for the other end"
                                      : "the two gaps in the outer wall for the ends");
    }
    is_outside_meant = recorded || close_margin(name, *wall, file, cells.maze);
  }
  // A robot may well drive round a row of shelves.
  if (!side && !is_outside_meant && !shading.is_robots_map) {
    require_nothing_around(name, cells.maze);
  }
  file.maze = std::make_shared<const Maze>(std::move(cells.maze));
  file.guessed = fmt::format("Took {}.", fmt::join(guesses, ", "));
  return file;
}

Maze dark_pixels(std::string_view name, std::string_view content) {
  const Shading shading = shading_of(decode_image(name, content));
  return maze_where(shading.size,
                    [&](Cell pixel) { return shading.is_dark(shading.index(pixel)); });
}

std::string write_picture(const Problem& problem) {
  using Rgb = std::array<std::uint8_t, 3>;
  const Maze& maze = *problem.maze;
  require_no_terrain("png", maze);
  const int side = std::clamp(1024 / std::max(maze.width(), maze.height()), 1, 16);
  const Size size{side * maze.width(), side * maze.height()};
  std::vector<std::uint8_t> samples;
  samples.reserve(3 * size.cells());
  generation::for_each_cell(size, [&](Cell pixel) {
    const Cell cell{pixel.x / side, pixel.y / side};
    Rgb colour = maze.is_free(cell) ? Rgb{255, 255, 255} : Rgb{0, 0, 0};
    colour = cell == problem.goal ? Rgb{220, 0, 0} : colour;
    colour = cell == problem.start ? Rgb{0, 170, 0} : colour;
    samples.insert(samples.end(), colour.begin(), colour.end());
  });
  return encode_png(size, samples, side);
}

}  // namespace mazebench::harness
