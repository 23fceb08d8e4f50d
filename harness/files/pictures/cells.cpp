#include "harness/files/pictures/cells.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "generators/lattice.hpp"
#include "harness/files/pictures/strips.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

using generation::for_each_cell;

// What the pixels of one cell show.
enum class Fill : std::uint8_t { floor, wall, light_colour, dark_colour, mixed };

// A speck may be passed over, but as many pixels as would cross the box may be a wall or a gap.
Fill fill_of(const Shading& shading, BoundingBox box, bool allows_specks) {
  std::array<int, 4> counts{};
  std::int64_t grey = 0;
  for_each_cell(box.size(), [&](Cell offset) {
    const std::size_t pixel = shading.index(box.low + offset);
    ++counts[static_cast<std::size_t>(shading.shades[pixel])];
    grey += shading.greys[pixel];
  });
  const auto [floor, wall, painted, marked] = counts;
  const int colour = painted + marked;
  const int thickness = std::min(box.size().width, box.size().height);
  const int least_feature = allows_specks ? thickness : 1;
  grey /= floor + wall + colour;
  if (wall > floor + colour) {
    const bool is_faint = thickness > 2 && 2 * grey > shading.dark_level + shading.lightest_dark;
    return floor >= least_feature || (is_faint && colour == 0) ? Fill::mixed : Fill::wall;
  }
  if (wall >= least_feature) {
    return Fill::mixed;
  }
  if (colour > floor) {
    return marked > 0 || grey > shading.lightest_dark ? Fill::light_colour : Fill::dark_colour;
  }
  const bool is_dim = colour == 0 && 2 * grey < shading.lightest_dark + shading.light_level;
  return is_dim && !shading.is_sharp ? Fill::mixed : Fill::floor;
}

void require_few_dark_colours(std::string_view name, std::size_t coloured, std::size_t walls) {
  if (coloured > walls) {
    throw InputError(
        "{}: a dark colour covers more than the black does, so it could be a drawn path or the "
        "walls; paint it white or black",
        name);
  }
}

// The strip whose middle is nearest to that of the pixels from `low` to `high`.
int nearest_strip(const std::vector<Strip>& strips, int low, int high) {
  const auto distance = [&](Strip strip) {
    return std::abs(strip.begin + strip.end - 1 - low - high);
  };
  return static_cast<int>(std::ranges::min_element(strips, {}, distance) - strips.begin());
}

// The cells where the strips cross, unless one is partly wall and partly floor.
std::optional<PictureCells> crossings_of(std::string_view name, const Shading& shading,
                                         const Strips& strips, bool allows_specks) {
  PictureCells cells{.maze = Maze(strips.size()), .side = strips.wide + strips.narrow};
  Maze& maze = cells.maze;
  std::size_t walls = 0;
  std::size_t dark_colours = 0;
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      const Fill fill = fill_of(shading, strips.pixels({x, y}), allows_specks);
      if (fill == Fill::mixed && !strips.is_post({x, y})) {
        return std::nullopt;
      }
      walls += fill == Fill::wall ? 1 : 0;
      dark_colours += fill == Fill::dark_colour ? 1 : 0;
      maze.set({x, y}, fill == Fill::wall || fill == Fill::mixed ? Tile::wall : Tile::free);
    }
  }
  require_few_dark_colours(name, dark_colours, walls);
  // The end of a line may be faint, or fill only a part of its post.
  for_each_cell(maze.size(), [&](Cell cell) {
    const auto has_wall = [&](Cell side) { return is_wall(maze, cell + side); };
    if (strips.is_post(cell) && std::ranges::any_of(generation::sides, has_wall)) {
      maze.set(cell, Tile::wall);
    }
  });
  for (std::size_t i = 0; i < 2; ++i) {
    if (const std::optional<BoundingBox>& mark = shading.marks[i]) {
      cells.marks[i] = {nearest_strip(strips.columns, mark->low.x, mark->high.x),
                        nearest_strip(strips.rows, mark->low.y, mark->high.y)};
    }
  }
  return cells;
}

// Whether a wall runs between the middles of two free cells, where no strip has caught it.
bool misses_a_wall(const Shading& shading, const Strips& strips, const Maze& maze) {
  bool is_missed = false;
  for_each_cell(maze.size(), [&](Cell cell) {
    for (const Cell step : {generation::right, generation::down}) {
      if (maze.is_free(cell) && maze.is_free(cell + step)) {
        const BoundingBox line{strips.pixels(cell).middle(), strips.pixels(cell + step).middle()};
        for (Cell pixel = line.low; line.holds(pixel); pixel = pixel + step) {
          is_missed = is_missed || shading.shades[shading.index(pixel)] == Shade::wall;
        }
      }
    }
  });
  return is_missed;
}

// The middle of each strip, clear of the blur at its edges. Of two pixels, it is the darker.
void keep_middles(const Shading& shading, std::vector<Strip>& strips, bool are_columns) {
  const auto brightness = [&](int at) {
    std::int64_t sum = 0;
    for (int i = 0; i < (are_columns ? shading.size.height : shading.size.width); ++i) {
      sum += shading.greys[shading.index(are_columns ? Cell{at, i} : Cell{i, at})];
    }
    return sum;
  };
  for (Strip& strip : strips) {
    if (strip.width() == 2) {
      strip.begin += brightness(strip.begin + 1) < brightness(strip.begin) ? 1 : 0;
      strip.end = strip.begin + 1;
    }
    const int inset = std::min(1 + ((strip.width() + 2) / 8), (strip.width() - 1) / 2);
    strip.begin += inset;
    strip.end -= inset;
  }
}

// The strips that overlap a box of pixels.
Strips cropped(Strips strips, BoundingBox box) {
  std::erase_if(strips.columns,
                [&](Strip x) { return x.end <= box.low.x || x.begin > box.high.x; });
  std::erase_if(strips.rows, [&](Strip y) { return y.end <= box.low.y || y.begin > box.high.y; });
  return strips;
}

enum class Style : std::uint8_t { blocks, ruled, thin_walls, unclear };

// Lines are walls only if no wide cell is one, and they do not part all free cells alike.
Style style_of(const Shading& shading, const Strips& strips) {
  const auto fill = [&](Cell cell) {
    return fill_of(shading, strips.pixels(cell), !shading.is_sharp);
  };
  bool has_wall_cell = false;
  std::vector<Fill> lines;  // between two free cells
  for_each_cell(strips.size(), [&](Cell cell) {
    const bool is_free = strips.is_wide(cell) && fill(cell) != Fill::wall;
    has_wall_cell = has_wall_cell || (strips.is_wide(cell) && !is_free);
    for (const Cell step : {generation::right, generation::down}) {
      const Cell before = cell - step - step;
      if (is_free && std::min(before.x, before.y) >= 0 && !strips.is_wide(cell - step) &&
          fill(before) != Fill::wall) {
        lines.push_back(fill(cell - step));
      }
    }
  });
  const auto dark_lines = std::ranges::count(lines, Fill::wall);
  if (dark_lines == 0 && has_wall_cell) {
    return Style::blocks;
  }
  if (!has_wall_cell) {
    return dark_lines > 0 && dark_lines == std::ssize(lines) ? Style::ruled : Style::thin_walls;
  }
  return std::ranges::count(lines, Fill::floor) > 0 ? Style::unclear : Style::ruled;
}

// A margin may be of any width, so cells are counted from the outer wall's corner. A mark in the
// margin moves into the gap in front of it.
void crop_margin(std::string_view name, PictureCells& cells, bool fills_picture) {
  const auto wall = outer_wall_of(cells.maze, fills_picture ? 2 : 4);
  const auto is_joined = [&](const std::optional<Cell>& mark) {
    return wall->box.holds(mark) || cells.maze.is_free(wall->box.nearest(*mark));
  };
  if (wall && std::ranges::all_of(cells.marks, is_joined)) {
    cells.maze = part_of(cells.maze, wall->box);
    for (std::optional<Cell>& mark : cells.marks) {
      mark = mark ? std::optional(wall->box.nearest(*mark) - wall->box.low) : std::nullopt;
    }
  } else if (!fills_picture) {
    throw InputError(
        "{}: the cells do not fill the picture, and no outer wall parts them from its margin; crop "
        "it, or give --cell 1 to take a pixel for a cell",
        name);
  }
}

// `walls` is the box of the pixels that are wall.
std::optional<PictureCells> lattice_cells(std::string_view name, const Shading& shading,
                                          Strips strips, BoundingBox walls) {
  const bool covers_walls =
      !strips.columns.empty() && !strips.rows.empty() &&
      strips.columns.front().begin <= walls.low.x && walls.high.x < strips.columns.back().end &&
      strips.rows.front().begin <= walls.low.y && walls.high.y < strips.rows.back().end;
  if (!shading.is_sharp) {
    keep_middles(shading, strips.columns, true);
    keep_middles(shading, strips.rows, false);
  }
  Style style = strips.has_lines() ? style_of(shading, cropped(strips, walls)) : Style::thin_walls;
  style = style == Style::thin_walls && strips.narrow < 0.5 ? Style::blocks : style;
  if (style != Style::thin_walls) {
    std::erase_if(strips.columns, [](Strip column) { return !column.is_wide; });
    std::erase_if(strips.rows, [](Strip row) { return !row.is_wide; });
  }
  if (style == Style::ruled) {
    strips = cropped(strips, walls);
  }
  if (style == Style::unclear || strips.size().cells() == 0) {
    return std::nullopt;
  }
  std::optional<PictureCells> cells = crossings_of(name, shading, strips, !shading.is_sharp);
  if (!cells || (style != Style::ruled && misses_a_wall(shading, strips, cells->maze))) {
    return std::nullopt;
  }
  // Wide and narrow strips that are nearly alike are blocks by turns.
  const bool has_pairs =
      style == Style::thin_walls && !strips.has_lines() && strips.wide - strips.narrow < 2.5;
  cells->side /= has_pairs ? 2 : 1;
  cells->has_thin_walls = style == Style::thin_walls && !has_pairs;
  crop_margin(name, *cells, style == Style::ruled || !strips.is_cut);
  // A wall beyond the margin is a frame, which a lattice that is too fine may pass over.
  return covers_walls || cells->maze.size() == strips.size() ? cells : std::nullopt;
}

// The side of the largest square blocks that a sharp picture is exactly made of.
int exact_block_side(const Shading& shading) {
  int side = shading.is_sharp ? std::gcd(shading.size.width, shading.size.height) : 1;
  const auto grey = [&](int x, int y) { return shading.greys[shading.index({x, y})]; };
  for (int y = 0; y < shading.size.height && side > 1; ++y) {
    for (int x = 0; x < shading.size.width; ++x) {
      side = x > 0 && grey(x, y) != grey(x - 1, y) ? std::gcd(side, x) : side;
      side = y > 0 && grey(x, y) != grey(x, y - 1) ? std::gcd(side, y) : side;
    }
  }
  return side;
}

Maze wall_pixels(const Shading& shading) {
  return maze_where(shading.size, [&](Cell pixel) {
    return shading.shades[shading.index(pixel)] == Shade::wall;
  });
}

}  // namespace

PictureCells blocks_of(std::string_view name, const Shading& shading, int side) {
  if (side == 1) {
    if (shading.dark_colours > 0) {
      require_few_dark_colours(name, shading.dark_colours,
                               std::ranges::count(shading.shades, Shade::wall));
    }
    const auto middle = [](auto mark) { return mark ? mark->middle() : std::optional<Cell>(); };
    return {wall_pixels(shading), {middle(shading.marks[0]), middle(shading.marks[1])}};
  }
  if (shading.size.width % side != 0 || shading.size.height % side != 0) {
    throw InputError("{}: the picture is {}x{}, which does not divide into cells of {} pixels",
                     name, shading.size.width, shading.size.height, side);
  }
  const auto cut = [&](int length) {
    std::vector<Strip> strips;
    for (int begin = 0; begin < length; begin += side) {
      strips.push_back({begin, begin + side});
    }
    return strips;
  };
  const Strips strips{cut(shading.size.width), cut(shading.size.height), 1.0 * side};
  if (std::optional<PictureCells> cells = crossings_of(name, shading, strips, true)) {
    return *std::move(cells);
  }
  throw InputError("{}: a cell of {} pixels is partly light and partly dark; leave out --cell",
                   name, side);
}

PictureCells cells_of(std::string_view name, const Shading& shading) {
  // A mark that fills just one such block shows that the blocks are the cells.
  const int side = exact_block_side(shading);
  const bool is_settled = shading.marks[0] && shading.marks[0]->size() == Size{side, side};
  const auto lattices = is_settled ? std::vector<Strips>() : lattices_of(name, shading);
  const BoundingBox walls = lattices.empty() ? BoundingBox() : box_of_walls(wall_pixels(shading));
  for (const Strips& strips : lattices) {
    if (std::optional<PictureCells> cells = lattice_cells(name, shading, strips, walls)) {
      return *std::move(cells);
    }
  }
  // In a sharp picture every pixel is meant. In a blurred one, walls may have been lost.
  if (!lattices.empty() && !shading.is_sharp) {
    throw InputError(
        "{}: the walls lie on a lattice, but some cells are partly wall; straighten, crop or clean "
        "the picture, or give --cell 1 to take a pixel for a cell",
        name);
  }
  PictureCells cells = blocks_of(name, shading, side);
  if (side > 1) {
    crop_margin(name, cells, true);
  } else if (!shading.is_sharp) {
    const BoundingBox box = box_of_walls(cells.maze).grown(1);
    if (cells.maze.contains(box.low) && cells.maze.contains(box.high) &&
        !outer_wall_of(cells.maze)) {
      throw InputError(
          "{}: no outer wall parts the maze from its margin; straighten and crop the picture, or "
          "give --cell 1 if a pixel is a cell and a path may go round the outside",
          name);
    }
  }
  return cells;
}

}  // namespace mazebench::harness
