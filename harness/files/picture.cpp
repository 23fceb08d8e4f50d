#include "harness/files/picture.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "generators/lattice.hpp"
#include "harness/files/ascii.hpp"
#include "harness/files/pixels.hpp"
#include "harness/text/notation.hpp"

namespace mazebench::harness {
namespace {

using generation::for_each_cell;

std::size_t index_of(const Pixels& pixels, Cell pixel) {
  return (static_cast<std::size_t>(pixel.y) * pixels.size.width) + pixel.x;
}

// The pixels of one colour.
struct Patch {
  std::size_t count = 0;
  Cell low{max_side * max_side, max_side * max_side};
  Cell high;

  // One spot: not several, nor a drawn path, nor the colour of the walls.
  bool is_mark(Size picture) const {
    const Size box{high.x - low.x + 1, high.y - low.y + 1};
    return count > 0 && 5 * count >= 3 * box.cells() && (count > 2 || count == box.cells()) &&
           std::max(box.width, box.height) <= 3 * std::min(box.width, box.height) &&
           2 * box.cells() <= picture.cells();
  }
};

Patch patch_of(const Pixels& pixels, Shade colour) {
  Patch patch;
  for_each_cell(pixels.size, [&](Cell pixel) {
    if (pixels.shades[index_of(pixels, pixel)] == colour) {
      patch = {patch.count + 1,
               {std::min(patch.low.x, pixel.x), std::min(patch.low.y, pixel.y)},
               {std::max(patch.high.x, pixel.x), std::max(patch.high.y, pixel.y)}};
    }
  });
  return patch;
}

// Finds the mark of that colour, and makes it free. Any other use of the colour must be the walls.
std::optional<Cell> take_mark(std::string_view name, Pixels& pixels, Shade colour) {
  const Patch patch = patch_of(pixels, colour);
  if (patch.is_mark(pixels.size)) {
    std::ranges::replace(pixels.shades, colour, Shade::light);
    const Cell sum = patch.low + patch.high;
    return Cell{sum.x / 2 / pixels.cell, sum.y / 2 / pixels.cell};
  }
  if (patch.count > 0 &&
      std::cmp_less(patch.count, 4 * std::ranges::count(pixels.shades, Shade::dark))) {
    throw InputError(
        "{}: the {} pixels, from {} to {}, are not one mark, and could be a path or "
        "walls; paint them white or black",
        name, colour == Shade::green ? "green" : "red", to_text(patch.low), to_text(patch.high));
  }
  return std::nullopt;
}

Maze cells_of(std::string_view name, const Pixels& pixels) {
  const int side = pixels.cell;
  if (pixels.size.width % side != 0 || pixels.size.height % side != 0) {
    throw InputError("{}: the picture is {}x{}, which does not divide into cells of {} pixels",
                     name, pixels.size.width, pixels.size.height, side);
  }
  Maze maze({pixels.size.width / side, pixels.size.height / side});
  for_each_cell(maze.size(), [&](Cell cell) {
    int light = 0;
    for (int y = cell.y * side; y < (cell.y + 1) * side; ++y) {
      const Shade* const row = &pixels.shades[index_of(pixels, {cell.x * side, y})];
      light += static_cast<int>(std::count(row, row + side, Shade::light));
    }
    // Specks do no harm, but as many pixels as a side may be a thin wall or a gap.
    const int dark = (side * side) - light;
    if (std::min(light, dark) >= side) {
      throw InputError(
          "{}: cell {} is partly light and partly dark, so the picture is not made of "
          "cells of {} pixels; leave out --cell",
          name, to_text(cell), side);
    }
    maze.set(cell, light > dark ? Tile::free : Tile::wall);
  });
  return maze;
}

// The side of the largest blocks that the maze is made of.
int block_side(const Maze& maze) {
  int side = std::gcd(maze.width(), maze.height());
  for (int y = 0; y < maze.height() && side > 1; ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      const bool is_free = maze.is_free({x, y});
      side = is_free == maze.is_free({x - 1, y}) ? side : std::gcd(side, x);
      side = is_free == maze.is_free({x, y - 1}) ? side : std::gcd(side, y);
    }
  }
  return side;
}

// The unbroken runs of free cells around the border, in reading order.
std::vector<Path> gaps_of(const Maze& maze) {
  if (std::min(maze.width(), maze.height()) < 2) {
    return {};
  }
  Path ring;
  Cell cell;
  for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
    for (; maze.contains(cell + step); cell = cell + step) {
      ring.push_back(cell);
    }
  }
  const auto is_free = [&](Cell each) { return maze.is_free(each); };
  // NOLINTNEXTLINE(modernize-use-ranges): Clang 14, which builds the fuzzers, lacks that one
  std::rotate(ring.begin(), std::ranges::find_if_not(ring, is_free), ring.end());
  std::vector<Path> gaps;
  for (auto next = ring.begin(); (next = std::find_if(next, ring.end(), is_free)) != ring.end();) {
    const auto end = std::find_if_not(next, ring.end(), is_free);
    gaps.emplace_back(std::exchange(next, end), end);
  }
  std::ranges::sort(gaps, {}, [&](const Path& gap) { return maze.index(gap[gap.size() / 2]); });
  return gaps;
}

// Fills in the ends that are still missing, if the border has just two gaps for them.
bool take_gaps(const Maze& maze, std::optional<Cell>& start, std::optional<Cell>& goal) {
  std::vector<Path> gaps = start && goal ? std::vector<Path>{} : gaps_of(maze);
  if (gaps.size() != 2) {
    return false;
  }
  const auto is_in = [](const Path& gap, std::optional<Cell> end) {
    return std::ranges::find(gap, end) != gap.end();
  };
  if (is_in(gaps[1], start) || is_in(gaps[0], goal)) {
    std::swap(gaps[0], gaps[1]);
  }
  if ((start && !is_in(gaps[0], start)) || (goal && !is_in(gaps[1], goal))) {
    return false;
  }
  start = start.value_or(gaps[0][gaps[0].size() / 2]);
  goal = goal.value_or(gaps[1][gaps[1].size() / 2]);
  return true;
}

}  // namespace

MazeFile read_picture(std::string_view name, std::string_view content, const ReadOptions& options) {
  Pixels pixels = read_pixels(name, content, options.cell);
  std::vector<std::string_view> guesses{"dark for walls", "light for free cells"};
  const auto find_end = [&](Shade colour, const std::optional<End>& given, std::string_view guess) {
    std::optional<Cell> end = take_mark(name, pixels, colour);
    if (const Cell* const place = place_in(given)) {
      end = *place;
    } else if (end) {
      guesses.push_back(guess);
    }
    return end;
  };
  MazeFile file{nullptr, find_end(Shade::green, options.start, "the green mark for the start"),
                find_end(Shade::red, options.goal, "the red mark for the goal")};
  file.maze = std::make_shared<const Maze>(cells_of(name, pixels));
  const bool has_an_end = file.start || file.goal;
  if (take_gaps(*file.maze, file.start, file.goal)) {
    guesses.emplace_back(has_an_end ? "the other gap in the border for the other end"
                                    : "the two gaps in the border for the ends");
  }
  file.guessed = fmt::format("Took {}.", fmt::join(guesses, ", "));
  if (const int side = block_side(*file.maze); side > 1 && pixels.cell == 1 && !options.cell) {
    file.guessed += fmt::format(" Each pixel is a cell; for blocks, give --cell {}.", side);
  }
  return file;
}

std::string write_picture(const Problem& problem) {
  const Maze& maze = *problem.maze;
  require_no_terrain("png", maze);
  const int side = std::clamp(1024 / std::max(maze.width(), maze.height()), 1, 16);
  Pixels pixels{{side * maze.width(), side * maze.height()}, {}, side};
  pixels.shades.reserve(pixels.size.cells());
  for_each_cell(pixels.size, [&](Cell pixel) {
    const Cell cell{pixel.x / side, pixel.y / side};
    Shade shade = maze.is_free(cell) ? Shade::light : Shade::dark;
    shade = cell == problem.goal ? Shade::red : shade;
    pixels.shades.push_back(cell == problem.start ? Shade::green : shade);
  });
  return write_png(pixels);
}

}  // namespace mazebench::harness
