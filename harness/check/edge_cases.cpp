#include "harness/check/edge_cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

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
  return {fmt::format("two doors {} apart", side),
          problem_from({side + 3, side + 1}, {0, 3 * side / 10}, {side + 2, side}, [&](Cell cell) {
            return cell.x == 1 && cell.y > 0 && cell.y < side ? wall_weight : 1;
          })};
}

NamedProblem corridor(int moves) {
  return {fmt::format("a corridor of {} moves", moves),
          drawn("S" + std::string(moves - 1, '.') + "G")};
}

// One path that sweeps every other row. The side is one more than a multiple of 4.
NamedProblem serpentine(int side) {
  return {fmt::format("a {0}x{0} serpentine", side),
          problem_from({side, side}, {0, 0}, {side - 1, side - 1}, [&](Cell cell) {
            const int gap = cell.y % 4 == 1 ? side - 1 : 0;
            return cell.y % 2 == 1 && cell.x != gap ? wall_weight : 1;
          })};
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
  std::vector<NamedProblem> problems = on_both_axes({named_ring(8),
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
  const std::vector<NamedProblem> first = traps();
  problems.insert(problems.begin(), first.begin(), first.end());
  return problems;
}

}  // namespace

Problem drawn(std::string_view picture) {
  const int width = static_cast<int>(std::min(picture.find(' '), picture.size()));
  const int stride = width + 1;
  const auto place_of = [&](std::string_view marks) {
    const int at = static_cast<int>(picture.find_first_of(marks));
    return Cell{at % stride, at / stride};
  };
  const Size size{width, static_cast<int>(picture.size() + 1) / stride};
  return problem_from(size, place_of("SB"), place_of("GB"), [&](Cell cell) {
    const char mark = picture[cell.y * stride + cell.x];
    const int weight = mark >= '2' && mark <= '9' ? mark - '0' : 1;
    return mark == '#' ? wall_weight : weight;
  });
}

Problem ring(int width) {
  return problem_from({width, 3}, {1, 0}, {width - 3, 2}, [&](Cell cell) {
    return cell.y == 1 && cell.x > 0 && cell.x < width - 1 ? wall_weight : 1;
  });
}

Problem few_moves_or_cheap_ones() {
  constexpr int moves = 24;
  return problem_from({moves + 1, moves / 2 + 4}, {0, 2}, {moves, 2}, [](Cell cell) {
    const int below_v = cell.y - std::min(cell.x, moves - cell.x);
    return cell.y == 0 || (below_v >= 1 && below_v <= 3) ? 1 : wall_weight;
  });
}

// The rows are the output of `find-traps`, from benchmarks/check.
std::vector<NamedProblem> traps() {
  static constexpr std::array pictures{
      ".....S. #...#.. ###.##. ....... .#..... #.#.... #G...#. .....#.",
      ".#...#. #.....# ..G##.. .....#. ..##... ....... ....... ..#.S#.",
      "........ ...###.. .#..##.# ##G#.... ..#...#. ........ .#...##. .#.#.... .#..#.S# ......#.",
      "........ .##..##. ..G#.... ..#..... ...#.#.# #....#.. #....#.S ........",
      ".#...... ......#. ....#G#. .....#.. #....... .##.#.#. ......#. ...#...S",
      "........ ...###.. ##..##.. .#G#.#.. ..###... ........ .#..#.#. .#.#.... .#..#.S. .#......",
      "...#...... .....###S. .###..#... .#..#...#. ...#...... ..G.##...# ..##..#.#.",
      ".#........ .......... .###..##.. .....#G... ..#...#.#. .#.##..##. ...#...##. #S.#.#.... "
      ".......#..",
      "........ ..G.#..# ....#... .......S #..#...# .#......",
      "...#..... ...####.. ....##.#. .....#G#. ..#..##.. ....#.... ..###..#. ....##.#. ..S.#..#. "
      "..#......",
      "..##..#.#. ..G.##...# ...#...... .#..#...#. .###..#... .....###S. ...#......",
  };
  std::vector<NamedProblem> problems;
  problems.reserve(pictures.size());
  for (const char* const picture : pictures) {
    problems.push_back({fmt::format("trap {}", problems.size() + 1), drawn(picture)});
  }
  return problems;
}

std::vector<NamedProblem> in_group(std::string_view name) {
  static const std::map<std::string_view, std::vector<NamedProblem>> groups{
      {"start-is-goal",
       {{"one cell", drawn("B")},
        {"in the open", drawn("... .B. ...")},
        {"walled in", drawn("### #B# ###")},
        {"in a corner", drawn("..B ... ...")}}},
      {"shapes", on_both_axes({{"two cells", drawn("SG")},
                               {"one row", drawn(".S...G.")},
                               {"one row, backwards", drawn("G....S")},
                               {"two rows", drawn("S#... ...#G")},
                               {"wide", drawn("...#....#...S .#.#.##.#.##. G#....#......")}})},
      {"borders", on_both_axes({{"along the first row", drawn("S.G ### ...")},
                                {"along the last row", drawn("... ### G.S")},
                                {"from border to border", drawn("..G.. ..... .###. ..... ..S..")},
                                {"round by the first row", drawn("... S#G .#.")},
                                {"round by the last row", drawn(".#. G#S ...")},
                                {"to the next row's beginning", drawn("..#S G.#. ..#. ....")},
                                {"to the previous row's end", drawn("..#G S.#. ..#. ....")},
                                {"from corner to corner", drawn("...G .##. .##. S...")}})},
      {"corners", on_both_axes({{"past no wall", drawn(".S G.")},
                                {"past one wall", drawn("S# .G")},
                                {"past one wall, backwards", drawn("G# .S")},
                                {"past one wall, upwards", drawn("#G S.")},
                                {"between two walls", drawn("S#. #G. ...")},
                                {"between two walls, or round", drawn(".... .#G. .S#. ....")}})},
      {"sealed",
       on_both_axes({{"a wall between", drawn("S#G")},
                     {"a wall across", drawn("S#. .#. .#G")},
                     {"a sealed goal", drawn("S..... ...### ...#G# ...### ...... ......")},
                     {"a sealed start", drawn("G..... ...### ...#S# ...### ...... ......")}})},
      {"near-ties", near_ties()},
      {"long-paths",
       {corridor(99), corridor(300), corridor(1100), serpentine(69), serpentine(101)}},
      {"terrain", on_both_axes({{"through a swamp", drawn("S9G")},
                                {"round a swamp", drawn("S9G ...")},
                                {"through a puddle, or round", drawn("S2G ...")},
                                {"the lighter of two ways", drawn("S5 4G")},
                                {"a diagonal out of a swamp", drawn("S9# #.. #.G")},
                                {"a swamp beside the goal", drawn("S..7G .###. .....")}})},
  };
  return groups.contains(name) ? groups.at(name) : std::vector<NamedProblem>{};
}

}  // namespace mazebench::harness::edge_cases
