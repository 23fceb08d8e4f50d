// Micromouse mazes: rows of posts and walls take turns with rows of cells.
//
//   o---o---o
//   | S | G |     w×h cells become (2w+1)×(2h+1) tiles.
//   o   o   o
#include <algorithm>
#include <vector>

#include "harness/files/formats.hpp"
#include "harness/files/outer_wall.hpp"
#include "harness/verify/distance_field.hpp"

namespace mazebench::harness {
namespace {

constexpr std::size_t no_place = std::string_view::npos;
constexpr std::string_view posts = "o+";

// Reads past comments, a size, and a title, which has letters in it where a row of numbers has
// none.
std::optional<Line> top_row(Text& text) {
  while (const std::optional<Line> line = text.next_line()) {
    const std::string_view row = line->text.substr(line->text.find_first_not_of(" \t"));
    const bool is_drawing =
        row.starts_with("o-") || row.starts_with("+-") ||
        (row.find_first_not_of("o+- ") == no_place && row.find('-') != no_place);
    if (is_drawing && posts.find(row[0]) != no_place) {
      return line;
    }
    const bool is_size = row.size() < 10 && line->number <= 4;
    if (row[0] != '#' && !is_size && std::ranges::none_of(row, [](unsigned char code) {
          return code >= 'A' && code != '[' && code != ']' && code != '{' && code != '}' &&
                 code != '|';
        })) {
      break;
    }
  }
  return std::nullopt;
}

// Where the tiles are in a line: those at even x are one character, with wider ones between.
struct Layout {
  std::size_t indent = 0;
  std::size_t pitch = 0;
  std::size_t length = 0;

  std::size_t width() const { return (length - indent) / pitch * 2 + 1; }
  std::string_view tile(const Line& line, int x) const {
    return line.text.substr(indent + x / 2 * pitch + x % 2, x % 2 == 0 ? 1 : pitch - 1);
  }
};

Layout layout_of(const Text& text, const Line& top) {
  const std::size_t indent = top.text.find_first_of(posts);
  const std::size_t second = top.text.find_first_of(posts, indent + 1);
  const Layout layout{indent, second - indent, top.text.size()};
  if (second == no_place || layout.pitch < 2 || (layout.length - indent - 1) % layout.pitch != 0) {
    text.fail_at(top.number, top.text.substr(indent),
                 "expected evenly spaced posts from end to end, as in o---o---o");
  }
  if (layout.width() > max_side) {
    text.fail(top, "a maze is at most {} cells wide, counting its walls", max_side);
  }
  return layout;
}

// Checked before the maze is allocated.
std::vector<Line> read_rows(Text& text, const Line& top, const Layout& layout) {
  std::vector<Line> rows{top};
  while (const std::optional<Line> line = text.next_line()) {
    const std::size_t begin = line->text.find_first_not_of(" \t");
    if (line->text[begin] == '#') {
      continue;
    }
    if (begin < layout.indent || line->text.size() != layout.length) {
      text.fail(*line, "this row runs from column {} to {}, but the first from {} to {}", begin + 1,
                line->text.size(), layout.indent + 1, layout.length);
    }
    if (rows.size() == max_side) {
      text.fail(*line, "a maze is at most {} cells high, counting its walls", max_side);
    }
    rows.push_back(*line);
  }
  if (rows.size() % 2 == 0 || rows.size() == 1) {
    text.fail(rows.back(), "the maze ends without its last row of posts and walls");
  }
  return rows;
}

// Returns 'S', 'G', ' ' for any other free tile, or '#' for a wall.
char read_tile(const Text& text, const Line& line, std::string_view drawn, Cell cell) {
  const auto is_all = [&](std::string_view of) { return drawn.find_first_not_of(of) == no_place; };
  std::string_view expected;
  if (cell.x % 2 == 0 && cell.y % 2 == 0) {
    if (is_all(posts)) {
      return '#';
    }
    expected = "a post, o or +";
  } else if (is_all(" ")) {
    return ' ';
  } else if (cell.x % 2 == 0 || cell.y % 2 == 0) {
    if (is_all(cell.x % 2 == 0 ? "|" : "-")) {
      return '#';
    }
    expected = cell.x % 2 == 0 ? "| or a space" : "a whole wall of - or only spaces";
  } else {
    const std::size_t mark = drawn.find_first_not_of(' ');
    if (mark == drawn.find_last_not_of(' ') && is_all(" SGsg")) {
      return is_all(" Ss") ? 'S' : 'G';
    }
    expected = "S, G or an empty cell";
  }
  text.fail_at(line.number, drawn, "expected {}, not '{}'", expected, excerpt(drawn));
}

// Of several G, the goal is the fewest straight moves from the start, or else the first.
std::optional<Cell> nearest(const Maze& maze, std::optional<Cell> start,
                            const std::vector<Cell>& goals) {
  if (goals.size() < 2 || !start || !maze.is_free(*start)) {
    return goals.empty() ? std::nullopt : std::optional(goals.front());
  }
  const DistanceField moves =
      distances_from(maze.index(*start), LegalMoves(maze, Rules{}), StepLengths(CostModel::unit));
  return *std::ranges::min_element(goals, {}, [&](Cell goal) { return moves[maze.index(goal)]; });
}

}  // namespace

bool is_micromouse(Text text) {
  return top_row(text).has_value();
}

MazeFile read_micromouse(Text text, const ReadOptions& options) {
  const Line top = top_row(text).value();
  const Layout layout = layout_of(text, top);
  const std::vector<Line> rows = read_rows(text, top, layout);

  Maze maze({static_cast<int>(layout.width()), static_cast<int>(rows.size())});
  MazeFile file;
  std::vector<Cell> goals;
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      const std::string_view drawn = layout.tile(rows[y], x);
      const char tile = read_tile(text, rows[y], drawn, {x, y});
      if (tile == '#') {
        maze.set({x, y}, Tile::wall);
      } else if (tile == 'G') {
        goals.push_back({x, y});
      } else if (tile == 'S' && std::exchange(file.start, Cell{x, y})) {
        text.fail_at(rows[y].number, drawn.substr(drawn.find_first_not_of(' ')), "a second start");
      }
    }
  }
  file.start = place_or(options.start, file.start);
  file.goal = place_or(options.goal, nearest(maze, file.start, goals));
  if (const auto wall = outer_wall_of(maze); wall && wall->give_ends(file.start, file.goal)) {
    file.guessed = "Took the two gaps in the outer wall for the ends.";
  }
  file.maze = std::make_shared<const Maze>(std::move(maze));
  return file;
}

}  // namespace mazebench::harness
