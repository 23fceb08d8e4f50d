#include "harness/check/edge_cases.hpp"

#include <algorithm>
#include <memory>
#include <string_view>

#include "harness/check/reshape.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness::edge_cases {
namespace {

// Each problem, and then its mirror image in the diagonal.
std::vector<NamedProblem> on_both_axes(const std::vector<NamedProblem>& problems) {
  std::vector<NamedProblem> both;
  for (const NamedProblem& each : problems) {
    both.push_back(each);
    both.push_back({each.name + ", transposed", transposed(each.problem)});
  }
  return both;
}

NamedProblem named_ring(int width) {
  return {fmt::format("a ring {} long", width), ring(width)};
}

// A passage with a door at each end, beside a square room. From one door the goal lies on a
// diagonal, and from the other straight ahead. At 10 and 14, with a side that ends in 7, the first
// way is cheaper by 2; but straight-line distance counts each diagonal as 14.14, and prefers the
// second.
NamedProblem two_doors(int side) {
  Maze maze({side + 3, side + 1});
  for (int y = 1; y < side; ++y) {
    maze.set({1, y}, Tile::wall);
  }
  return {fmt::format("two doors {} apart", side),
          {std::make_shared<const Maze>(std::move(maze)), {0, 3 * side / 10}, {side + 2, side}}};
}

NamedProblem corridor(int moves) {
  return {fmt::format("a corridor of {} moves", moves),
          {std::make_shared<const Maze>(Size{moves + 1, 1}), {0, 0}, {moves, 0}}};
}

// One path that sweeps every other row. The side is one more than a multiple of 4.
NamedProblem serpentine(int side) {
  Maze maze({side, side});
  for (int y = 1; y < side; y += 2) {
    for (int x = 0; x < side; ++x) {
      maze.set({x, y}, Tile::wall);
    }
    maze.set({y % 4 == 1 ? side - 1 : 0, y}, Tile::free);
  }
  return {fmt::format("a {0}x{0} serpentine", side),
          {std::make_shared<const Maze>(std::move(maze)), {0, 0}, {side - 1, side - 1}}};
}

}  // namespace

Problem drawn(std::string_view picture) {
  const std::vector<std::string_view> rows = split(picture, " ");
  Maze maze({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  Problem problem;
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      const char mark = rows[y][x];
      maze.set({x, y}, mark == '#' ? Tile::wall : Tile::free);
      maze.set_weight({x, y}, mark >= '2' && mark <= '9' ? mark - '0' : 1);
      problem.start = mark == 'S' || mark == 'B' ? Cell{x, y} : problem.start;
      problem.goal = mark == 'G' || mark == 'B' ? Cell{x, y} : problem.goal;
    }
  }
  problem.maze = std::make_shared<const Maze>(std::move(maze));
  return problem;
}

Problem ring(int width) {
  Maze maze({width, 3});
  for (int x = 1; x < width - 1; ++x) {
    maze.set({x, 1}, Tile::wall);
  }
  return {std::make_shared<const Maze>(std::move(maze)), {1, 0}, {width - 3, 2}};
}

Problem few_moves_or_cheap_ones() {
  constexpr int moves = 24;
  Maze maze({moves + 1, moves / 2 + 4}, Tile::wall);
  for (int x = 0; x <= moves; ++x) {
    maze.set({x, 0}, Tile::free);
    for (int y = 1; y <= 3; ++y) {
      maze.set({x, y + std::min(x, moves - x)}, Tile::free);
    }
  }
  return {std::make_shared<const Maze>(std::move(maze)), {0, 2}, {moves, 2}};
}

std::vector<NamedProblem> start_is_goal() {
  return {{"one cell", drawn("B")},
          {"in the open", drawn("... .B. ...")},
          {"walled in", drawn("### #B# ###")},
          {"in a corner", drawn("..B ... ...")}};
}

std::vector<NamedProblem> shapes() {
  return on_both_axes({{"two cells", drawn("SG")},
                       {"one row", drawn(".S...G.")},
                       {"one row, backwards", drawn("G....S")},
                       {"two rows", drawn("S#... ...#G")},
                       {"wide", drawn("...#....#...S .#.#.##.#.##. G#....#......")}});
}

std::vector<NamedProblem> borders() {
  return on_both_axes({{"along the first row", drawn("S.G ### ...")},
                       {"along the last row", drawn("... ### G.S")},
                       {"from border to border", drawn("..G.. ..... .###. ..... ..S..")},
                       {"round by the first row", drawn("... S#G .#.")},
                       {"round by the last row", drawn(".#. G#S ...")},
                       {"to the next row's beginning", drawn("..#S G.#. ..#. ....")},
                       {"to the previous row's end", drawn("..#G S.#. ..#. ....")},
                       {"from corner to corner", drawn("...G .##. .##. S...")}});
}

std::vector<NamedProblem> corners() {
  return on_both_axes({{"past no wall", drawn(".S G.")},
                       {"past one wall", drawn("S# .G")},
                       {"past one wall, backwards", drawn("G# .S")},
                       {"past one wall, upwards", drawn("#G S.")},
                       {"between two walls", drawn("S#. #G. ...")},
                       {"between two walls, or round", drawn(".... .#G. .S#. ....")}});
}

std::vector<NamedProblem> sealed() {
  return on_both_axes({{"a wall between", drawn("S#G")},
                       {"a wall across", drawn("S#. .#. .#G")},
                       {"a sealed goal", drawn("S..... ...### ...#G# ...### ...... ......")},
                       {"a sealed start", drawn("G..... ...### ...#S# ...### ...... ......")}});
}

std::vector<NamedProblem> near_ties() {
  // With 8 moves, and corners in turn avoided, cut and squeezed past, each of these has a tempting
  // route that is only about 1% more expensive than the best.
  const Problem avoid = drawn(
      "......................... "
      ".#....................#.G "
      "S.#..#.#.#...........#... "
      "...........#.............");
  const Problem cut = drawn(
      "......................... "
      "...#...................#G "
      "..S.#...................# "
      ".........................");
  const Problem squeeze = drawn(
      "......................... "
      "...##.............#...... "
      "..S.#........#.....#..... "
      "............#....#.....#G");
  std::vector<NamedProblem> problems = traps();
  const std::vector<NamedProblem> tempting = on_both_axes({named_ring(8),
                                                           named_ring(16),
                                                           named_ring(33),
                                                           {"two lanes, for avoid", avoid},
                                                           {"two lanes, for cut", cut},
                                                           {"two lanes, for squeeze", squeeze},
                                                           two_doors(17),
                                                           two_doors(37),
                                                           named_ring(100),
                                                           named_ring(500),
                                                           named_ring(2500)});
  problems.insert(problems.end(), tempting.begin(), tempting.end());
  return problems;
}

std::vector<NamedProblem> long_paths() {
  return {corridor(99), corridor(300), corridor(1100), serpentine(69), serpentine(101)};
}

std::vector<NamedProblem> terrain() {
  return on_both_axes({{"through a swamp", drawn("S9G")},
                       {"round a swamp", drawn("S9G ...")},
                       {"through a puddle, or round", drawn("S2G ...")},
                       {"the lighter of two ways", drawn("S5 4G")},
                       {"a diagonal out of a swamp", drawn("S9# #.. #.G")},
                       {"a swamp beside the goal", drawn("S..7G .###. .....")}});
}

}  // namespace mazebench::harness::edge_cases
