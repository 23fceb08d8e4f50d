// The rows are the output of `find-traps`, from benchmarks/check.
#include <fmt/format.h>

#include <array>

#include "harness/check/edge_cases.hpp"

namespace mazebench::harness::edge_cases {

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

}  // namespace mazebench::harness::edge_cases
