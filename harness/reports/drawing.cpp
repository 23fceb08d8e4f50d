#include "harness/reports/drawing.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>

namespace mazebench::harness {
namespace {

struct CellStyle {
  std::string_view plain;
  std::string_view coloured;
  std::string_view style;  // ANSI
};

constexpr CellStyle free_cell{". ", "  ", "0"};
constexpr CellStyle wall_cell{"##", "  ", "100"};
constexpr CellStyle good_step{"* ", "* ", "30;43"};
constexpr CellStyle bad_step{"! ", "! ", "97;41"};
constexpr CellStyle start_cell{"S ", "S ", "97;44"};
constexpr CellStyle goal_cell{"G ", "G ", "97;45"};

// From sand to earth, for the weights 2 to 9, among a terminal's 256 colours.
constexpr std::array<int, max_weight - 1> earth{230, 223, 222, 180, 179, 173, 137, 130};

// A weight stands in place of the dot, or beside any other mark.
std::string cell_text(const CellStyle& look, int weight, bool colour) {
  std::string text(colour ? look.coloured : look.plain);
  std::string style(look.style);
  if (weight > 1) {
    text[&look == &free_cell ? 0 : 1] = static_cast<char>('0' + weight);
    style = &look == &free_cell ? fmt::format("30;48;5;{}", earth[weight - 2]) : style;
  }
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : text;
}

}  // namespace

std::vector<std::string> draw(const Problem& problem, const Path& path, bool colour) {
  const Maze& maze = *problem.maze;
  std::vector<const CellStyle*> marks(maze.size().cells());
  for (const Cell cell : path) {
    if (maze.contains(cell)) {
      marks[maze.index(cell)] = maze.is_free(cell) ? &good_step : &bad_step;
    }
  }
  marks[maze.index(problem.goal)] = &goal_cell;
  marks[maze.index(problem.start)] = &start_cell;

  std::vector<std::string> lines(maze.height());
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      const CellStyle* const mark = marks[maze.index({x, y})];
      const CellStyle& ground = maze.is_free({x, y}) ? free_cell : wall_cell;
      lines[y] += cell_text(mark == nullptr ? ground : *mark, maze.weight({x, y}), colour);
    }
  }
  return lines;
}

}  // namespace mazebench::harness
