#include "harness/files/pictures/cells.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "generators/lattice.hpp"
#include "harness/text/error.hpp"
#include "harness/text/notation.hpp"

namespace mazebench::harness {
namespace {

using generation::for_each_cell;

// What the pixels of one cell show.
enum class Fill : std::uint8_t { floor, wall, light_colour, dark_colour, mixed };

// Specks do no harm, but as many pixels as that may be a thin wall or a gap.
Fill fill_of(const Shading& shading, Strip column, Strip row, int least_feature) {
  std::array<int, 4> counts{};
  std::int64_t grey = 0;
  for (int y = row.begin; y < row.end; ++y) {
    const std::size_t first = shading.index({column.begin, y});
    for (std::size_t i = first; i < first + column.width(); ++i) {
      ++counts[static_cast<std::size_t>(shading.shades[i])];
      grey += shading.greys[i];
    }
  }
  const auto [floor, wall, painted, marked] = counts;
  const int colour = painted + marked;
  grey /= floor + wall + colour;
  if (wall > floor + colour) {
    const bool is_faint = std::min(column.width(), row.width()) > 2 &&
                          2 * grey > shading.dark_level + shading.lightest_dark;
    return floor >= least_feature || (is_faint && colour == 0) ? Fill::mixed : Fill::wall;
  }
  if (wall >= least_feature) {
    return Fill::mixed;
  }
  if (colour > floor) {
    return marked > 0 || grey > shading.lightest_dark ? Fill::light_colour : Fill::dark_colour;
  }
  const bool is_dim = colour == 0 && 2 * grey < shading.lightest_dark + shading.light_level;
  return is_dim && least_feature > 0 && !shading.is_sharp ? Fill::mixed : Fill::floor;
}

void require_few_dark_colours(std::string_view name, std::size_t coloured, std::size_t walls) {
  if (coloured > walls) {
    throw InputError(
        "{}: a dark colour covers more than the black does, so it could be a drawn path or the "
        "walls; paint it white or black",
        name);
  }
}

// The cell that holds the middle of a mark. Between thin walls, that is a wide one.
std::optional<Cell> cell_of_mark(const std::optional<BoundingBox>& mark, const Strips& strips) {
  const auto nearest = [&](const std::vector<Strip>& all, int low, int high) {
    return static_cast<int>(std::ranges::min_element(all, {},
                                                     [&](const Strip& strip) {
                                                       return std::abs(strip.begin + strip.end - 1 -
                                                                       low - high);
                                                     }) -
                            all.begin());
  };
  return mark ? std::optional(Cell{nearest(strips.columns, mark->low.x, mark->high.x),
                                   nearest(strips.rows, mark->low.y, mark->high.y)})
              : std::nullopt;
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
    } else if (strip.width() > 2) {
      const int inset = std::min(1 + ((strip.width() + 2) / 8), (strip.width() - 1) / 2);
      strip.begin += inset;
      strip.end -= inset;
    }
  }
}

// The cells where the strips cross.
class Crossings {
 public:
  Crossings(const Shading& shading, Strips strips, bool is_exact)
      : shading_(shading), strips_(std::move(strips)), is_exact_(is_exact) {}

  Size size() const {
    return {static_cast<int>(strips_.columns.size()), static_cast<int>(strips_.rows.size())};
  }
  Fill fill(Cell cell) const {
    const Strip column = strips_.columns[cell.x];
    const Strip row = strips_.rows[cell.y];
    return fill_of(shading_, column, row, is_exact_ ? 1 : std::min(column.width(), row.width()));
  }
  bool is_wide(Cell cell) const {
    return strips_.columns[cell.x].is_wide && strips_.rows[cell.y].is_wide;
  }
  bool is_post(Cell cell) const {
    return strips_.has_lines() && !strips_.columns[cell.x].is_wide && !strips_.rows[cell.y].is_wide;
  }
  Cell middle(Cell cell) const {
    const Strip column = strips_.columns[cell.x];
    const Strip row = strips_.rows[cell.y];
    return {(column.begin + column.end - 1) / 2, (row.begin + row.end - 1) / 2};
  }

  // Whether a wall runs between the middles of two free cells, where no strip has caught it.
  bool misses_a_wall(const Maze& maze) const {
    bool is_missed = false;
    for_each_cell(maze.size(), [&](Cell cell) {
      for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
        if (maze.is_free(cell) && maze.is_free(cell + step)) {
          for (Cell at = middle(cell);
               at.x <= middle(cell + step).x && at.y <= middle(cell + step).y; at = at + step) {
            is_missed = is_missed || shading_.shades[shading_.index(at)] == Shade::wall;
          }
        }
      }
    });
    return is_missed;
  }

  // Keeps the strips that overlap a box of pixels.
  void crop(BoundingBox box) {
    erase([&](const Strip& strip, bool is_column) {
      return strip.end <= (is_column ? box.low.x : box.low.y) ||
             strip.begin > (is_column ? box.high.x : box.high.y);
    });
  }
  void erase(auto is_unwanted) {
    std::erase_if(strips_.columns, [&](const Strip& strip) { return is_unwanted(strip, true); });
    std::erase_if(strips_.rows, [&](const Strip& strip) { return is_unwanted(strip, false); });
  }
  const Strips& strips() const { return strips_; }

  // Empty if a cell is partly wall and partly floor; `mixed` is then a pixel of it.
  std::optional<Maze> maze(std::string_view name, Cell& mixed) const {
    Maze maze(size());
    std::array<std::size_t, 5> counts{};
    for (int y = 0; y < maze.height(); ++y) {
      for (int x = 0; x < maze.width(); ++x) {
        const Fill found = fill({x, y});
        if (found == Fill::mixed && !is_post({x, y})) {
          mixed = middle({x, y});
          return std::nullopt;
        }
        ++counts[static_cast<std::size_t>(found)];
        maze.set({x, y}, found == Fill::wall || found == Fill::mixed ? Tile::wall : Tile::free);
      }
    }
    // The end of a line may be faint, or fill only a part of its post.
    for_each_cell(maze.size(), [&](Cell cell) {
      for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
        if (is_post(cell) && maze.contains(cell + step) && !maze.is_free(cell + step)) {
          maze.set(cell, Tile::wall);
        }
      }
    });
    require_few_dark_colours(name, counts[static_cast<std::size_t>(Fill::dark_colour)],
                             counts[static_cast<std::size_t>(Fill::wall)]);
    return maze;
  }

 private:
  const Shading& shading_;
  Strips strips_;
  bool is_exact_;  // no speck is passed over
};

enum class Style : std::uint8_t { blocks, ruled, thin_walls, unclear };

// Narrow strips are cells of the maze only if they differ between like cells.
Style style_of(Crossings crossings, BoundingBox walls) {
  crossings.crop(walls);
  std::array<std::array<bool, 2>, 2> has_strip{};  // by whether the cells, and it, are walls
  std::array<bool, 2> has_cell{};
  bool is_all_ruled = true;
  for_each_cell(crossings.size(), [&](Cell cell) {
    if (!crossings.is_wide(cell)) {
      return;
    }
    const bool is_wall = crossings.fill(cell) == Fill::wall;
    has_cell[is_wall ? 1 : 0] = true;
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
      const Cell before = cell - step - step;
      if (before.x >= 0 && before.y >= 0 && !crossings.is_wide(cell - step) &&
          (crossings.fill(before) == Fill::wall) == is_wall) {
        const Fill strip = crossings.fill(cell - step);
        is_all_ruled = is_all_ruled && strip == Fill::wall;
        has_strip[is_wall ? 1 : 0][0] |= strip == Fill::floor;
        has_strip[is_wall ? 1 : 0][1] |= strip == Fill::wall;
      }
    }
  });
  if (has_cell[0] != has_cell[1]) {
    return has_cell[0] && has_strip[0][1] && is_all_ruled ? Style::ruled : Style::thin_walls;
  }
  if (has_strip[0][0] && has_strip[0][1]) {
    return Style::unclear;
  }
  return has_strip[0][1] ? Style::ruled : Style::blocks;
}

BoundingBox box_of_wall_pixels(const Shading& shading) {
  BoundingBox box;
  for_each_cell(shading.size, [&](Cell pixel) {
    if (shading.shades[shading.index(pixel)] == Shade::wall) {
      box.add(pixel);
    }
  });
  return box;
}

Maze part_of(const Maze& maze, BoundingBox box) {
  Maze part(box.size());
  for_each_cell(part.size(), [&](Cell cell) {
    part.set(cell, maze.is_free(box.low + cell) ? Tile::free : Tile::wall);
  });
  return part;
}

// A margin may be of any width, so cells are counted from the outer wall's corner. A mark in the
// margin moves into the gap in front of it.
void crop_margin(std::string_view name, PictureCells& cells, bool fills_picture) {
  const auto wall = outer_wall_of(cells.maze, fills_picture ? 2 : 4);
  const auto is_joined = [&](const std::optional<Cell>& mark) {
    return wall->box.holds(mark) || cells.maze.is_free(wall->box.nearest(*mark));
  };
  if (wall && is_joined(cells.green_mark) && is_joined(cells.red_mark)) {
    cells.maze = part_of(cells.maze, wall->box);
    for (std::optional<Cell>* const mark : {&cells.green_mark, &cells.red_mark}) {
      *mark = *mark ? std::optional(wall->box.nearest(**mark) - wall->box.low) : std::nullopt;
    }
  } else if (!fills_picture) {
    throw InputError(
        "{}: the cells do not fill the picture, and no outer wall parts them from its margin; crop "
        "it, or give --cell 1 to take a pixel for a cell",
        name);
  }
}

std::optional<PictureCells> lattice_cells(std::string_view name, const Shading& shading,
                                          Strips strips, BoundingBox walls, Cell& mixed) {
  const Strips whole = strips;
  if (!shading.is_sharp) {
    keep_middles(shading, strips.columns, true);
    keep_middles(shading, strips.rows, false);
  }
  Crossings crossings(shading, std::move(strips), shading.is_sharp);

  const bool has_lines = whole.has_lines();
  Style style = has_lines ? style_of(crossings, walls) : Style::thin_walls;
  style = style == Style::thin_walls && whole.narrow < 0.5 ? Style::blocks : style;
  if (style == Style::unclear) {
    mixed = walls.low;
    return std::nullopt;
  }
  // Wide and narrow strips that are nearly alike are blocks by turns.
  const bool has_pairs =
      style == Style::thin_walls && !has_lines && whole.wide - whole.narrow < 2.5;
  if (style != Style::thin_walls) {
    crossings.erase([](const Strip& strip, bool /*is_column*/) { return !strip.is_wide; });
  }
  if (style == Style::ruled) {
    crossings.crop(walls);
  }
  const std::optional<Maze> maze =
      crossings.size().cells() > 0 ? crossings.maze(name, mixed) : std::nullopt;
  if (!maze || (style != Style::ruled && crossings.misses_a_wall(*maze))) {
    return std::nullopt;
  }
  const Strips& kept = crossings.strips();
  PictureCells cells{
      *maze, cell_of_mark(shading.green_mark, kept), cell_of_mark(shading.red_mark, kept),
      (whole.wide + whole.narrow) / (has_pairs ? 2 : 1), style == Style::thin_walls && !has_pairs};
  crop_margin(name, cells, style == Style::ruled || !whole.is_cut);
  return cells;
}

// The side of the largest square blocks that a sharp picture is exactly made of.
int exact_block_side(const Shading& shading) {
  int side = shading.is_sharp ? std::gcd(shading.size.width, shading.size.height) : 1;
  for (int y = 0; y < shading.size.height && side > 1; ++y) {
    for (int x = 0; x < shading.size.width; ++x) {
      const std::uint8_t grey = shading.greys[shading.index({x, y})];
      if (x > 0 && grey != shading.greys[shading.index({x - 1, y})]) {
        side = std::gcd(side, x);
      }
      if (y > 0 && grey != shading.greys[shading.index({x, y - 1})]) {
        side = std::gcd(side, y);
      }
    }
  }
  return side;
}

PictureCells pixels_of(std::string_view name, const Shading& shading) {
  Maze maze(shading.size);
  for (int y = 0; y < maze.height(); ++y) {
    const Shade* const row = &shading.shades[shading.index({0, y})];
    for (int x = 0; x < maze.width(); ++x) {
      maze.set({x, y}, row[x] == Shade::wall ? Tile::wall : Tile::free);
    }
  }
  if (shading.dark_colours > 0) {
    require_few_dark_colours(name, shading.dark_colours,
                             std::ranges::count(shading.shades, Shade::wall));
  }
  const auto middle = [](const std::optional<BoundingBox>& mark) {
    return mark ? std::optional(
                      Cell{(mark->low.x + mark->high.x) / 2, (mark->low.y + mark->high.y) / 2})
                : std::nullopt;
  };
  return {std::move(maze), middle(shading.green_mark), middle(shading.red_mark)};
}

// Dark is wall, so light walls would be solved as corridors. The marks then stand where a maze has
// its posts: on a lattice of every second cell, all of which are walls.
bool marks_stand_on_posts(const PictureCells& cells) {
  if (!cells.green_mark || !cells.red_mark) {
    return false;
  }
  std::size_t marks = 0;
  std::size_t posts = 0;
  for (int y = cells.green_mark->y % 2; y < cells.maze.height(); y += 2) {
    for (int x = cells.green_mark->x % 2; x < cells.maze.width(); x += 2) {
      const bool is_mark = cells.green_mark == Cell{x, y} || cells.red_mark == Cell{x, y};
      if (!is_mark && cells.maze.is_free({x, y})) {
        return false;
      }
      ++(is_mark ? marks : posts);
    }
  }
  return marks == 2 && posts > 6;
}

// The marks show when what was found is not the maze that was drawn.
void require_fitting_marks(std::string_view name, const Shading& shading,
                           const PictureCells& cells) {
  if (marks_stand_on_posts(cells)) {
    throw InputError("{}: the walls seem to be light and the floor dark; swap the two", name);
  }
  for (const std::optional<BoundingBox>& mark : {shading.green_mark, shading.red_mark}) {
    if (mark && cells.side > 1 &&
        std::min(mark->size().width, mark->size().height) > 1.9 * cells.side) {
      throw InputError(
          "{}: a mark covers several cells of {:.3g} pixels, so those may not be the maze's; crop "
          "any frame, or give --cell N for cells of N pixels",
          name, cells.side);
    }
  }
}

bool has_way_round(const Shading& shading, const Maze& pixels) {
  const BoundingBox walls = box_of_wall_pixels(shading);
  return !walls.is_empty() && walls.low.x > 0 && walls.low.y > 0 &&
         pixels.contains(walls.high + Cell{1, 1}) && !outer_wall_of(pixels);
}

}  // namespace

PictureCells blocks_of(std::string_view name, const Shading& shading, int side) {
  if (side == 1) {
    return pixels_of(name, shading);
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
  const Strips strips{cut(shading.size.width), cut(shading.size.height)};
  Cell mixed;
  std::optional<Maze> maze = Crossings(shading, strips, false).maze(name, mixed);
  if (!maze) {
    throw InputError(
        "{}: cell {} is partly light and partly dark, so the picture is not made of cells of {} "
        "pixels; leave out --cell",
        name, to_text(Cell{mixed.x / side, mixed.y / side}), side);
  }
  return {*std::move(maze), cell_of_mark(shading.green_mark, strips),
          cell_of_mark(shading.red_mark, strips), 1.0 * side};
}

PictureCells cells_of(std::string_view name, const Shading& shading) {
  // A mark that fills just one such block shows that the blocks are the cells.
  const int side = exact_block_side(shading);
  const bool is_settled = shading.green_mark && shading.green_mark->size() == Size{side, side};
  std::optional<PictureCells> cells;
  std::optional<Cell> mixed;
  if (!is_settled) {
    BoundingBox walls;
    find_strips(name, shading, [&](const Strips& strips) {
      Cell pixel = {shading.size.width / 2, shading.size.height / 2};
      walls = walls.is_empty() ? box_of_wall_pixels(shading) : walls;
      cells = lattice_cells(name, shading, strips, walls, pixel);
      mixed = pixel;
      return cells.has_value();
    });
  }
  // In a sharp picture every pixel is meant. In a blurred one, walls may have been lost.
  if (!cells && mixed && !shading.is_sharp) {
    throw InputError(
        "{}: the walls lie on a lattice, but near pixel {} it is unclear what is wall; clean or "
        "crop the picture, or give --cell 1 to take a pixel for a cell",
        name, to_text(*mixed));
  }
  if (!cells) {
    cells = blocks_of(name, shading, side);
    if (side > 1) {
      crop_margin(name, *cells, true);
    } else if ((mixed || !shading.is_sharp) && has_way_round(shading, cells->maze)) {
      throw InputError(
          "{}: no outer wall parts the maze from its margin; straighten and crop the picture, or "
          "give --cell 1 if a pixel is a cell and a path may go round the outside",
          name);
    }
  }
  require_fitting_marks(name, shading, *cells);
  return *std::move(cells);
}

}  // namespace mazebench::harness
