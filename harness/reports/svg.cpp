#include "harness/reports/svg.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <tuple>
#include <vector>

#include "generators/lattice.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"
#include "harness/verify/distance_field.hpp"

namespace mazebench::harness {
namespace {

using generation::down;
using generation::for_each_cell;
using generation::right;

// In millimetres.
constexpr double page_width = 190;
constexpr double page_height = 250;
constexpr double margin = 4;
constexpr double caption_line = 4.5;
constexpr double largest_cell = 12;
constexpr double smallest_numbered_cell = 2.5;

struct SvgPanel {
  std::vector<std::string> caption;
  Path path;
  std::vector<bool> expanded{};  // by `Maze::index`, or empty
};

// Each shape opens with M. A new element begins now and then, as XML parsers limit an attribute.
void draw_shapes(std::string& svg, std::string_view style, std::string_view shapes) {
  svg += fmt::format("<g {}><path d=\"", style);
  std::size_t count = 0;
  for (const char letter : shapes) {
    if (letter == 'M' && ++count % 50'000 == 0) {
      svg += "\"/>\n<path d=\"";
    }
    svg += letter;
  }
  svg += "\"/></g>\n";
}

// Calls visit(first, length) for each unbroken line of the cells that `belong`.
void for_each_run(Size size, Cell direction, auto belongs, auto visit) {
  const auto has = [&](Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size.width && cell.y < size.height &&
           belongs(cell);
  };
  for_each_cell(size, [&](Cell first) {
    if (has(first) && !has(first - direction)) {
      int length = 1;
      for (Cell next = first + direction; has(next); next = next + direction) {
        ++length;
      }
      visit(first, length);
    }
  });
}

void draw_blocks(std::string& svg, Size size, std::string_view colour, auto belongs) {
  std::string blocks;
  for_each_run(size, right, belongs, [&](Cell first, int length) {
    blocks += fmt::format("M{0} {1}h{2}v1h-{2}z", first.x, first.y, length);
  });
  draw_shapes(svg, fmt::format(R"(fill="{}")", colour), blocks);
}

// Shades that darken with the weight, over whatever is there already.
void draw_terrain(std::string& svg, const Maze& maze) {
  for (int weight = 2; weight <= max_weight; ++weight) {
    svg += fmt::format(R"(<g class="weight-{}" opacity="{:.2f}">)", weight, 0.065 * weight);
    draw_blocks(svg, maze.size(), "#8c5a14",
                [&](Cell cell) { return maze.weight(cell) == weight; });
    svg += "</g>\n";
  }
}

// In a corner of each cell, where the path does not cover them.
void write_weights(std::string& svg, const Maze& maze) {
  svg += R"svg(<g font-size="4" transform="scale(.1)">)svg";
  for_each_cell(maze.size(), [&](Cell cell) {
    if (maze.weight(cell) > 1) {
      svg += fmt::format(R"(<text x="{}" y="{}">{}</text>)", (10 * cell.x) + 2, (10 * cell.y) + 4,
                         maze.weight(cell));
    }
  });
  svg += "</g>\n";
}

// Whether every junction of the lattice is free, and all that is never part of a corridor is wall,
// but for a door at either end.
bool is_corridors(const Problem& problem) {
  const Maze& maze = *problem.maze;
  const auto is_near = [](Cell a, Cell b) { return a.x == b.x && std::abs(a.y - b.y) <= 1; };
  bool fits = true;
  for_each_cell(maze.size(), [&](Cell cell) {
    if (!generation::is_inside(maze.size(), cell)) {
      fits = fits &&
             (!maze.is_free(cell) || is_near(cell, problem.start) || is_near(cell, problem.goal));
    } else if (cell.x % 2 == cell.y % 2) {
      fits = fits && maze.is_free(cell) == (cell.x % 2 == 1);
    }
  });
  return fits;
}

// Only the walls that touch a free junction: not the second outer wall of an even side, nor what
// lies outside a shape.
void draw_thin_walls(std::string& svg, const Maze& maze) {
  const Size size = maze.size();
  const auto is_wall = [&](Cell cell) {
    const auto is_free_junction = [&](int x, int y) {
      return generation::is_inside(size, {x, y}) && maze.is_free({x, y});
    };
    // The nearest odd coordinates on each side, which for an odd one are itself.
    const Cell before{(cell.x - 1) | 1, (cell.y - 1) | 1};
    const Cell after{cell.x | 1, cell.y | 1};
    return !maze.is_free(cell) &&
           (is_free_junction(before.x, before.y) || is_free_junction(after.x, before.y) ||
            is_free_junction(before.x, after.y) || is_free_junction(after.x, after.y));
  };
  std::string lines;
  for (const Cell direction : {right, down}) {
    for_each_run(size, direction, is_wall, [&](Cell first, int length) {
      const bool is_lone_post =
          direction == right && maze.is_free(first + down) && maze.is_free(first - down);
      if (length > 1 || is_lone_post) {
        lines += fmt::format("M{}.5 {}.5{}{}", first.x, first.y, direction == right ? 'h' : 'v',
                             length - 1);
      }
    });
  }
  draw_shapes(svg, R"(fill="none" stroke="#000" stroke-width=".25" stroke-linecap="square")",
              lines);
}

void draw_path(std::string& svg, const Path& path, double width) {
  std::string line;
  for (std::size_t from = 0, to = 1; to < path.size(); ++to) {
    const auto step = [&](std::size_t i) {  // wide, since a faulty solver may give any numbers
      return std::pair(std::int64_t{path[i].x} - path[i - 1].x,
                       std::int64_t{path[i].y} - path[i - 1].y);
    };
    if (to + 1 == path.size() || step(to + 1) != step(to)) {
      line += fmt::format("M{} {}L{} {}", path[from].x, path[from].y, path[to].x, path[to].y);
      from = to;
    }
  }
  draw_shapes(svg,
              fmt::format(R"svg(transform="translate(.5 .5)" fill="none" stroke="#d55e00" )svg"
                          R"(stroke-width="{:.3f}" stroke-linecap="round")",
                          width),
              line);
}

// Its unit of length is one cell, and `scale` says how many millimetres that is.
void draw_panel(std::string& svg, const Problem& problem, const SvgPanel& panel, bool thin_walls,
                double scale) {
  const Maze& maze = *problem.maze;
  if (!panel.expanded.empty()) {
    draw_blocks(svg, maze.size(), "#b5dcf5",
                [&](Cell cell) { return panel.expanded[maze.index(cell)]; });
  }
  if (maze.has_terrain()) {
    draw_terrain(svg, maze);
  }
  if (thin_walls) {
    draw_thin_walls(svg, maze);
  } else {
    svg += fmt::format(
        R"(<rect width="{}" height="{}" fill="none" stroke="#444" stroke-width="{:.3f}"/>)"
        "\n",
        maze.width(), maze.height(), 0.3 / scale);
    draw_blocks(svg, maze.size(), "#444", [&](Cell cell) { return !maze.is_free(cell); });
  }
  if (!panel.path.empty()) {
    draw_path(svg, panel.path, std::max(0.35, 0.3 / scale));
  }
  if (maze.has_terrain() && scale >= smallest_numbered_cell) {
    write_weights(svg, maze);
  }
  for (const auto& [cell, letter, colour] :
       {std::tuple{problem.start, 'S', "#007a59"}, {problem.goal, 'G', "#0072b2"}}) {
    svg += fmt::format(
        R"svg(<g transform="translate({}.5 {}.5) scale({:.4f})"><circle r="10" fill="{}"/>)svg"
        R"(<text y="5" font-size="14" font-weight="bold" fill="#fff">{}</text></g>)"
        "\n",
        cell.x, cell.y, std::max(thin_walls ? 0.7 : 0.5, 1.6 / scale) / 10, colour, letter);
  }
}

std::string page_of(const Problem& problem, const std::vector<SvgPanel>& panels, bool thin_walls) {
  const Size size = problem.maze->size();
  const int count = static_cast<int>(panels.size());
  const int columns = count > 1 && size.width < 3 * size.height ? 2 : 1;
  const int rows = (count + columns - 1) / columns;
  const double below = margin + caption_line * static_cast<double>(panels[0].caption.size());
  const double slot_width = page_width / columns;
  // With very many panels, the page grows rather than the mazes vanishing.
  const double maze_height = std::max(page_height / rows - margin - below, 30.0);
  const double scale =
      std::min({(slot_width - 2 * margin) / size.width, maze_height / size.height, largest_cell});
  const double slot_height = margin + scale * size.height + below;

  std::string svg =
      fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}mm" height="{1:.2f}mm" )"
                  R"(viewBox="0 0 {0} {1:.2f}" font-family="sans-serif" text-anchor="middle">)"
                  "\n"
                  R"(<rect width="{0}" height="{1:.2f}" fill="#fff"/>)"
                  "\n",
                  page_width, slot_height * rows);
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    const double middle = slot_width * (i % columns + 0.5);
    double y = slot_height * row + margin;
    svg += fmt::format(R"svg(<g transform="translate({:.2f} {:.2f}) scale({:.6f})">)svg"
                       "\n",
                       middle - scale * size.width / 2, y, scale);
    draw_panel(svg, problem, panels[i], thin_walls, scale);
    svg += "</g>\n";
    y += scale * size.height + 1;
    for (const std::string& line : panels[i].caption) {
      y += caption_line;
      const double fitting = 1.6 * (slot_width - 2 * margin) / static_cast<double>(line.size() + 1);
      svg += fmt::format(R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}">{}</text>)"
                         "\n",
                         middle, y, std::min(3.2, fitting), xml_text(line));
    }
  }
  return svg + "</svg>\n";
}

}  // namespace

Path cheapest_path(const Problem& problem, Rules rules) {
  const Maze& maze = *problem.maze;
  const LegalMoves moves(maze, rules);
  const StepLengths lengths(rules.cost);
  return path_to(maze.index(problem.goal),
                 distances_from(maze.index(problem.start), moves, lengths), moves, lengths);
}

std::string worksheet_svg(const Problem& problem, bool has_solution, const std::string& caption,
                          bool is_in_shape) {
  const Path path = has_solution ? cheapest_path(problem, {}) : Path{};
  std::vector lines{(has_solution && path.empty() ? "There is no path. " : "") + caption};
  if (problem.maze->has_terrain()) {
    lines.insert(lines.begin(),
                 "A step into a shaded cell costs its weight, from 2 (pale) to 9 (dark). Any other "
                 "step costs 1.");
  }
  return page_of(problem, {{lines, path}},
                 !problem.maze->has_terrain() && (is_in_shape || is_corridors(problem)));
}

std::string answers_svg(const Answers& answers) {
  const Maze& maze = *answers.problem.maze;
  std::vector<SvgPanel> panels;
  for (const CheckedAnswer& checked : answers.checked_answers) {
    const Answer& answer = checked.answer;
    std::string outcome = checked.answered() ? "no path" : "no answer";
    if (!answer.path.empty()) {
      const Length length = checked.length();
      outcome = fmt::format("{}, cost {}", counted(length.moves, "move"), to_text(length.cost));
    }
    if (answer.counts.expanded) {
      outcome += fmt::format("; {} expanded", counted(*answer.counts.expanded, "cell"));
    }
    SvgPanel panel{{checked.solver + (checked.failed() ? " (FAILED)" : ""), outcome},
                   answer.path,
                   std::vector<bool>(maze.size().cells())};
    const WatchedSearch watched = answers.watch(panels.size());
    for (const Cell cell : watched.expansions) {
      if (maze.contains(cell)) {
        panel.expanded[maze.index(cell)] = true;
      }
    }
    if (checked.answered() && !watched.failure.empty()) {
      panel.caption.push_back(fmt::format("When it was watched, it {}.", watched.failure));
    }
    panels.push_back(std::move(panel));
  }
  return page_of(answers.problem, panels, false);
}

}  // namespace mazebench::harness
