// What the families and the generators promise, measured by code that shares nothing with them.
#include <gmock/gmock.h>
#include <mazebench/generate.hpp>
#include <mazebench/solver.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "generators/shape.hpp"
#include "harness/files/ascii.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/text/notation.hpp"
#include "harness/workloads/fingerprint.hpp"

namespace mazebench::tests {
namespace {

using generation::shape_of;
using harness::to_text;

constexpr std::array following_masks{"backtracker",   "prim",          "kruskal",     "wilson",
                                     "aldous-broder", "hunt-and-kill", "growing-tree"};
constexpr std::array perfect{"backtracker",   "prim",          "kruskal",      "wilson",
                             "aldous-broder", "hunt-and-kill", "growing-tree", "eller",
                             "division",      "binary-tree",   "sidewinder"};
constexpr std::array solvable_families{"easy", "medium", "hard", "dead-end"};
constexpr std::array<Cell, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<Size, 7> family_sizes{
    {{8, 8}, {9, 9}, {8, 41}, {200, 9}, {31, 21}, {32, 32}, {64, 48}}};
constexpr std::array<Size, 8> generator_sizes{
    {{5, 5}, {6, 6}, {7, 7}, {5, 60}, {201, 6}, {16, 17}, {31, 21}, {48, 48}}};

void for_each_case(const auto& sizes, std::uint64_t seeds, auto check) {
  for (const Size size : sizes) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      SCOPED_TRACE(fmt::format("--size {} --seed {}", to_text(size), seed));
      check(size, seed);
    }
  }
}

std::vector<Cell> free_cells(const Maze& maze) {
  std::vector<Cell> cells;
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      if (maze.is_free({x, y})) {
        cells.push_back({x, y});
      }
    }
  }
  return cells;
}

std::vector<Cell> reached_from(Cell start, Maze maze) {
  std::vector<Cell> reached{start};
  maze.set(start, Tile::wall);
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Cell step : steps) {
      if (const Cell next = reached[i] + step; maze.is_free(next)) {
        maze.set(next, Tile::wall);
        reached.push_back(next);
      }
    }
  }
  return reached;
}

std::size_t passages(const Maze& maze) {
  std::size_t count = 0;
  for (const Cell cell : free_cells(maze)) {
    count += (maze.is_free(cell + steps[0]) ? 1 : 0) + (maze.is_free(cell + steps[1]) ? 1 : 0);
  }
  return count;
}

Answer answer(std::string_view solver, const Problem& problem) {
  static const Registry registry = builtin_solvers();
  return registry.at(solver).solve(problem, Rules{});
}

bool is_solvable(const Problem& problem) {
  return problem.maze->is_free(problem.start) && problem.maze->is_free(problem.goal) &&
         !answer("lee-bfs", problem).path.empty();
}

// Another route must go round some cell of this one.
bool has_a_second_route(const Problem& problem) {
  const Path path = answer("lee-bfs", problem).path;
  return std::any_of(path.begin() + 1, path.end() - 1, [&](Cell cell) {
    Maze blocked = *problem.maze;
    blocked.set(cell, Tile::wall);
    return is_solvable({std::make_shared<const Maze>(blocked), problem.start, problem.goal});
  });
}

// For each run of 15 seeds among the first 60, the median at 128×128.
std::vector<double> medians(const char* family, auto measure) {
  std::vector<double> values;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    values.push_back(measure(generate_family(family, {128, 128}, seed)));
  }
  std::vector<double> found;
  for (auto first = values.begin(); values.end() - first >= 15; ++first) {
    std::vector<double> run(first, first + 15);
    std::ranges::sort(run);
    found.push_back(run[7]);
  }
  return found;
}

std::string fingerprint(auto make) {
  harness::Fingerprint sum;
  for (const Size size : {Size{8, 8}, Size{31, 21}, Size{64, 48}, Size{128, 128}}) {
    for (const std::uint64_t seed : {std::uint64_t{0}, std::uint64_t{1}, UINT64_MAX}) {
      sum.add(make(size, seed));
    }
  }
  return sum.text();
}

// Calls check(make) for each family and generator, where make(options) gives its problem.
void for_each_kind(auto check) {
  for (const Described& family : families()) {
    SCOPED_TRACE(family.name);
    for_each_case(family_sizes, 3, [&](Size size, std::uint64_t seed) {
      check([&](GeneratorOptions options) {
        return generate_family_with(family.name, size, seed, options);
      });
    });
  }
  for (const Described& generator : generators()) {
    SCOPED_TRACE(generator.name);
    for_each_case(generator_sizes, 3, [&](Size size, std::uint64_t seed) {
      check([&](GeneratorOptions options) {
        return generate_maze(generator.name, size, seed, options);
      });
    });
  }
}

TEST(Terrain, LiesOnTheSameWallsAndLeavesTheEndsAtOne) {
  for_each_kind([](auto make) {
    for (const bool doors : {false, true}) {
      const Problem problem = make({.terrain = true, .doors = doors});
      EXPECT_TRUE(problem.maze->has_terrain());
      EXPECT_TRUE(problem.maze->flattened() == *make({.doors = doors}).maze);
      EXPECT_EQ(problem.maze->weight(problem.start), 1);
      EXPECT_EQ(problem.maze->weight(problem.goal), 1);
    }
  });
}

TEST(Terrain, CoversAboutTwoFifthsWithEveryWeightAndIsTheSameOnEveryPlatform) {
  const Problem problem = generate_family_with("easy", {400, 400}, 1, {.terrain = true});
  std::array<int, max_weight + 1> cells{};
  const std::vector<Cell> free = free_cells(*problem.maze);
  for (const Cell cell : free) {
    ++cells.at(problem.maze->weight(cell));
  }
  EXPECT_NEAR(cells[1] / static_cast<double>(free.size()), 0.6, 0.03);
  EXPECT_THAT(cells,
              testing::ElementsAre(0, 76192, 7652, 4774, 5554, 8474, 7030, 5197, 4907, 8361));
}

TEST(Terrain, IsRefusedOnAMazeTooLargeForItBeforeAnyWork) {
  EXPECT_THAT([] { generate_family_with("hard", {16384, 16384}, 1, {.terrain = true}); },
              testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("4096x4096")));
}

TEST(Doors, PutTheEndsInTheTopAndBottomRowsAndOpenNothingElse) {
  for_each_kind([](auto make) {
    const Problem closed = make({});
    const Problem open = make({.doors = true});
    EXPECT_EQ(open.start, (Cell{closed.start.x, 0}));
    EXPECT_EQ(open.goal, (Cell{closed.goal.x, closed.maze->height() - 1}));
    EXPECT_EQ(is_solvable(open), is_solvable(closed));
    for (const Cell cell : free_cells(*open.maze)) {
      const bool in_doorway = (cell.x == closed.start.x && cell.y < closed.start.y) ||
                              (cell.x == closed.goal.x && cell.y > closed.goal.y);
      ASSERT_TRUE(closed.maze->is_free(cell) || in_doorway);
    }
  });
}

TEST(Families, AreMadeByAFunctionThatCanBePassedOn) {
  const std::function<Problem(std::string_view, Size, std::uint64_t)> make = generate_family;
  EXPECT_EQ(*make("hard", {9, 9}, 3).maze, *generate_family_with("hard", {9, 9}, 3, {}).maze);
}

TEST(Families, RefuseTheOptionsOfAGenerator) {
  EXPECT_THROW(generate_family_with("easy", {9, 9}, 1, {.density = 0.1}), std::invalid_argument);
  EXPECT_THROW(generate_family_with("hard", {9, 9}, 1, {.braid = 0.1}), std::invalid_argument);
}

TEST(Families, HaveTheirDetours) {
  using testing::Each;
  const auto detour = [](const Problem& problem) { return shape_of(problem).detour.value(); };
  EXPECT_THAT(medians("easy", detour), Each(testing::Le(1.15)));
  EXPECT_THAT(medians("medium", detour), Each(testing::AllOf(testing::Ge(1.25), testing::Le(3))));
  EXPECT_THAT(medians("hard", detour), Each(testing::Ge(4)));
}

TEST(Families, DeadEndHasTheMostBlindAlleys) {
  const auto blind = [](const Problem& problem) { return shape_of(problem).blind_alleys; };
  const double least = std::ranges::min(medians("dead-end", blind));
  EXPECT_GE(least, 0.75);
  for (const char* other : {"easy", "medium", "hard"}) {
    EXPECT_THAT(medians(other, blind), testing::Each(testing::Lt(least))) << other;
  }
}

TEST(Families, DeadEndTrapsAGreedySearch) {
  const auto waste = [](const Problem& problem) {
    return static_cast<double>(answer("greedy", problem).counts.expanded.value()) /
           static_cast<double>(answer("lee-bfs", problem).path.size() - 1);
  };
  EXPECT_THAT(medians("dead-end", waste), testing::Each(testing::Ge(4)));
}

TEST(Families, AreSolvableAtTheSizeAskedWithTheirEndsFarApart) {
  for (const char* family : solvable_families) {
    for_each_case(family_sizes, 20, [&](Size size, std::uint64_t seed) {
      const Problem problem = generate_family(family, size, seed);
      const Cell apart = problem.goal - problem.start;
      EXPECT_EQ(problem.maze->size(), size) << family;
      EXPECT_TRUE(is_solvable(problem)) << family;
      EXPECT_GE(2 * (std::abs(apart.x) + std::abs(apart.y)), size.width + size.height) << family;
    });
  }
}

TEST(Families, HaveMoreThanOneRouteFrom32CellsASide) {
  for (const char* family : solvable_families) {
    for_each_case(std::array{Size{32, 32}, Size{33, 40}}, 40, [&](Size size, std::uint64_t seed) {
      EXPECT_TRUE(has_a_second_route(generate_family(family, size, seed))) << family;
    });
  }
  EXPECT_FALSE(has_a_second_route(generate_maze("kruskal", {32, 32}, 1)));
}

TEST(Families, NoPathSealsTheGoalButLeavesTheStartHalfTheMaze) {
  for_each_case(family_sizes, 40, [](Size size, std::uint64_t seed) {
    const Problem problem = generate_family("no-path", size, seed);
    const std::vector<Cell> reached = reached_from(problem.start, *problem.maze);
    EXPECT_TRUE(problem.maze->is_free(problem.start) && problem.maze->is_free(problem.goal));
    EXPECT_EQ(std::ranges::count(reached, problem.goal), 0);
    EXPECT_GE(2 * reached.size(), free_cells(*problem.maze).size());
  });
}

// Results files name problems by family, size and seed, so these values must never change.
TEST(Families, KeepTheirBytes) {
  std::map<std::string_view, std::string> found;
  for (const Described& family : families()) {
    found[family.name] = fingerprint(
        [&](Size size, std::uint64_t seed) { return generate_family(family.name, size, seed); });
  }
  // Above 1024×1024, these two draw only once.
  harness::Fingerprint large;
  large.add(generate_family("hard", {1025, 1024}, 1));
  large.add(generate_family("dead-end", {1025, 1024}, 1));
  found["large"] = large.text();
  EXPECT_EQ(found, (decltype(found){{"easy", "4312d5168f4adb78"},
                                    {"medium", "5af6db65e126b6b5"},
                                    {"hard", "bddd3593a61ad564"},
                                    {"dead-end", "b499f5f9c00697d1"},
                                    {"no-path", "52be7f222321a867"},
                                    {"large", "e9723e2c3029e045"}}));
}

TEST(Generators, KeepTheirBytes) {
  std::map<std::string_view, std::string> found;
  for (const Described& generator : generators()) {
    found[generator.name] = fingerprint(
        [&](Size size, std::uint64_t seed) { return generate_maze(generator.name, size, seed); });
  }
  found["with options"] = fingerprint([](Size size, std::uint64_t seed) {
    return generate_maze("scatter", size, seed, {.density = 0.45, .braid = 0.5});
  });
  EXPECT_EQ(found, (decltype(found){{"backtracker", "0f55e96213c86348"},
                                    {"prim", "fc9ba57efab90db6"},
                                    {"kruskal", "aaec8dac61ae8df8"},
                                    {"wilson", "58bf97c5b201e870"},
                                    {"aldous-broder", "e7500ad0ae9c98fb"},
                                    {"hunt-and-kill", "2fd59c2cb525cf15"},
                                    {"growing-tree", "b40cd171d728791a"},
                                    {"binary-tree", "b319921dc9a1244d"},
                                    {"sidewinder", "da15c14fa3bbe4c3"},
                                    {"eller", "005b27336dc25e3e"},
                                    {"division", "b36702b4060b035b"},
                                    {"scatter", "4312d5168f4adb78"},
                                    {"rooms", "f8fe570fabcea533"},
                                    {"caves", "b7ed787639f714b6"},
                                    {"with options", "7809d6578609e066"}}));
}

TEST(Generators, PerfectMazesAreSpanningTreesOfTheOddCellsWithinAClosedWall) {
  for (const char* generator : perfect) {
    SCOPED_TRACE(generator);
    for_each_case(generator_sizes, 10, [&](Size size, std::uint64_t seed) {
      const Problem problem = generate_maze(generator, size, seed);
      const std::vector<Cell> cells = free_cells(*problem.maze);
      EXPECT_EQ(reached_from(problem.start, *problem.maze).size(), cells.size());
      EXPECT_EQ(passages(*problem.maze), cells.size() - 1);
      EXPECT_EQ(std::ranges::count_if(cells, [](Cell at) { return at.x % 2 + at.y % 2 == 2; }),
                (size.width - 1) / 2 * ((size.height - 1) / 2));
      EXPECT_TRUE(std::ranges::all_of(cells, [&](Cell at) {
        return at.x > 0 && at.y > 0 && at.x < size.width - 1 && at.y < size.height - 1 &&
               at.x % 2 + at.y % 2 > 0;
      }));
    });
  }
}

// Against an even share for each of the 192 spanning trees of 3×3 cells.
double chi_square(const char* generator) {
  constexpr std::size_t trees = 192;
  constexpr std::size_t expected = 200;
  std::map<std::string, double> seen;
  for (std::uint64_t seed = 0; seed < trees * expected; ++seed) {
    ++seen[harness::write_tiles({generate_maze(generator, {7, 7}, seed).maze})];
  }
  EXPECT_LE(seen.size(), trees);
  auto sum = static_cast<double>((trees - seen.size()) * expected);
  for (const auto& [tree, count] : seen) {
    sum += std::pow(count - expected, 2) / expected;
  }
  return sum;
}

TEST(Generators, WilsonAndAldousBroderAreUniformWhereKruskalIsNot) {
  // With 191 degrees of freedom, chance passes each of these bounds once in a thousand.
  constexpr double too_even = 136.2;
  constexpr double too_uneven = 257.1;
  for (const char* uniform : {"wilson", "aldous-broder"}) {
    EXPECT_THAT(chi_square(uniform), testing::AllOf(testing::Gt(too_even), testing::Lt(too_uneven)))
        << uniform;
  }
  EXPECT_GT(chi_square("kruskal"), too_uneven);
}

TEST(Generators, TheBinaryTreeAndSidewinderHaveTheirOpenEdges) {
  for_each_case(generator_sizes, 10, [](Size size, std::uint64_t seed) {
    const Problem binary = generate_maze("binary-tree", size, seed);
    const Problem sidewinder = generate_maze("sidewinder", size, seed);
    for (int x = 1; x <= binary.goal.x; ++x) {
      ASSERT_TRUE(binary.maze->is_free({x, 1}) && sidewinder.maze->is_free({x, 1}));
    }
    for (int y = 1; y <= binary.goal.y; ++y) {
      ASSERT_TRUE(binary.maze->is_free({1, y}));
    }
    // The solution never goes up in either, and in the binary tree it never goes left.
    EXPECT_EQ(shape_of(binary).detour, 1);
    EXPECT_TRUE(std::ranges::is_sorted(answer("lee-bfs", sidewinder).path, {}, &Cell::y));
  });
}

TEST(Generators, HaveTheirKnownSharesOfDeadEnds) {
  const auto share = [](const char* generator) {
    return static_cast<double>(shape_of(generate_maze(generator, {201, 201}, 1)).dead_ends) / 1e4;
  };
  EXPECT_NEAR(share("aldous-broder"), 0.2945, 0.01);  // 8/π² × (1 - 2/π), for a uniform tree
  EXPECT_NEAR(share("binary-tree"), 0.25, 0.01);      // two neighbours both choose the other way
  EXPECT_NEAR(share("hunt-and-kill"), share("backtracker"), 0.015);
  EXPECT_GT(share("growing-tree"), share("backtracker") + 0.05);
  EXPECT_LT(share("growing-tree"), share("prim") - 0.05);
}

Maze picture_of(std::initializer_list<std::string_view> rows) {
  Maze picture({static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())});
  for (const Cell cell : free_cells(picture)) {
    picture.set(cell, rows.begin()[cell.y][cell.x] == '#' ? Tile::wall : Tile::free);
  }
  return picture;
}

TEST(Masks, HoldASpanningTreeOfTheirDarkPartAndNothingElse) {
  // With a hole, an empty middle and corners, and arms that can only be entered from below.
  const Maze mask = picture_of({".#.#.#.", ".#.#.##", ".###..#", ".#.#.##", ".#####.", "......."});
  for (const char* generator : following_masks) {
    SCOPED_TRACE(generator);
    for_each_case(std::array{Size{15, 13}, Size{43, 26}}, 10, [&](Size size, std::uint64_t seed) {
      const Problem problem = generate_maze_within(mask, generator, size, seed);
      const std::vector<Cell> cells = free_cells(*problem.maze);
      EXPECT_EQ(reached_from(problem.start, *problem.maze).size(), cells.size());
      EXPECT_EQ(passages(*problem.maze), cells.size() - 1);
      EXPECT_EQ(problem.start, cells.front());
      EXPECT_EQ(problem.goal, cells.back());
      const Size junctions{(size.width - 1) / 2, (size.height - 1) / 2};
      for (const Cell at : free_cells(Maze(junctions))) {
        ASSERT_NE(problem.maze->is_free({2 * at.x + 1, 2 * at.y + 1}),
                  mask.is_free({at.x * 7 / junctions.width, at.y * 6 / junctions.height}));
      }
    });
  }
}

TEST(Masks, ThatAreAllDarkGiveTheSameMazeAsNone) {
  for (const char* generator : following_masks) {
    EXPECT_EQ(*generate_maze_within(Maze({3, 50}, Tile::wall), generator, {20, 15}, 2).maze,
              *generate_maze(generator, {20, 15}, 2).maze);
  }
}

TEST(Masks, KeepAStrokeThatIsThinnerThanACorridorAndIgnoreASpeck) {
  const auto junctions_in = [](const Maze& mask) {
    return (free_cells(*generate_maze_within(mask, "prim", {7, 5}, 1).maze).size() + 1) / 2;
  };
  EXPECT_EQ(junctions_in(picture_of(
                {"###...###", "#########", "###...###", ".........", ".........", "........."})),
            3);
  EXPECT_EQ(junctions_in(picture_of(
                {"######...", "######...", "######...", ".........", ".........", "........#"})),
            2);
}

TEST(Masks, HaveTheirDoorsInTheOutlineAndTakeBraidAndTerrain) {
  const Maze mask = picture_of({"...", ".#.", "..."});
  const Problem plain = generate_maze_within(mask, "kruskal", {31, 31}, 1);
  const Problem all = generate_maze_within(mask, "kruskal", {31, 31}, 1,
                                           {.braid = 1, .terrain = true, .doors = true});
  EXPECT_EQ(all.start, (Cell{11, 10}));
  EXPECT_EQ(all.goal, (Cell{19, 20}));
  EXPECT_TRUE(all.maze->has_terrain() && is_solvable(all));
  EXPECT_GT(shape_of(all).loops, shape_of(plain).loops);
  for (const Cell cell : free_cells(*all.maze)) {
    EXPECT_TRUE(cell == all.start || cell == all.goal ||
                (std::min(cell.x, cell.y) >= 11 && std::max(cell.x, cell.y) <= 19));
  }
}

TEST(Masks, AreRefusedWithTheCause) {
  const auto refusal = [](const Maze& mask, std::string_view generator, Size size) -> std::string {
    try {
      generate_maze_within(mask, generator, size, 1);
    } catch (const std::invalid_argument& error) {
      return error.what();
    }
    return "";
  };
  using testing::HasSubstr;
  EXPECT_THAT(refusal(picture_of({"#.#", "#.#", ".#."}), "prim", {31, 21}),
              testing::AllOf(HasSubstr("in 3 pieces"), HasSubstr("pixel 1,2")));
  // The gap is narrower than a corridor.
  EXPECT_THAT(refusal(picture_of({"####", "....", "####", "####"}), "prim", {5, 5}),
              HasSubstr("in 2 pieces"));
  EXPECT_THAT(refusal(Maze({4, 4}), "prim", {31, 21}), HasSubstr("no dark part"));
  EXPECT_THAT(refusal(picture_of({"#.", ".."}), "prim", {5, 5}), HasSubstr("no dark part"));
  for (const Described& generator : generators()) {
    EXPECT_EQ(refusal(picture_of({"#"}), generator.name, {9, 9}).find("cannot follow a mask") ==
                  std::string::npos,
              std::ranges::count(following_masks, generator.name) == 1)
        << generator.name;
  }
}

TEST(Generators, AreSolvableAtTheSizeAskedWithOrWithoutBraiding) {
  for (const Described& generator : generators()) {
    for_each_case(generator_sizes, 12, [&](Size size, std::uint64_t seed) {
      const Problem problem =
          generate_maze(generator.name, size, seed, {.braid = static_cast<double>(seed % 3) / 2});
      EXPECT_EQ(problem.maze->size(), size) << generator.name;
      EXPECT_NE(problem.start, problem.goal) << generator.name;
      EXPECT_TRUE(is_solvable(problem)) << generator.name;
    });
  }
}

TEST(Generators, ScatterHasTheDensityAskedAndStaysSolvable) {
  for (const double density : {0.0, 0.1, 0.35, 0.6, 1.0}) {
    const Problem problem = generate_maze("scatter", {200, 200}, 1, {.density = density});
    EXPECT_NEAR(1 - static_cast<double>(free_cells(*problem.maze).size()) / 40'000, density, 0.015);
    EXPECT_TRUE(is_solvable(problem)) << density;
  }
}

TEST(Generators, EveryRoomCanBeReached) {
  for_each_case(std::array{Size{64, 48}, Size{101, 30}}, 20, [](Size size, std::uint64_t seed) {
    const Problem problem = generate_maze("rooms", size, seed);
    EXPECT_EQ(reached_from(problem.start, *problem.maze).size(), free_cells(*problem.maze).size());
  });
}

TEST(Generators, RefuseNamesSizesAndSharesOutOfRange) {
  EXPECT_THROW(generate_maze("hard", {9, 9}, 1), std::invalid_argument);
  EXPECT_THROW(generate_maze("prim", {9, 4}, 1), std::invalid_argument);
  EXPECT_THROW(generate_maze("prim", {max_side + 1, 9}, 1), std::invalid_argument);
  EXPECT_THROW(generate_maze("prim", {9, 9}, 1, {.density = 0.2}), std::invalid_argument);
  EXPECT_THROW(generate_maze("prim", {9, 9}, 1, {.braid = NAN}), std::invalid_argument);
  EXPECT_THROW(generate_maze("scatter", {9, 9}, 1, {.density = 1.1}), std::invalid_argument);
  EXPECT_THROW(generate_family("hard", {7, 9}, 1), std::invalid_argument);
}

TEST(Braid, OpensThatShareOfTheDeadEndsIntoLoopsAndClosesNothing) {
  for (const char* generator : perfect) {
    const Problem tree = generate_maze(generator, {65, 65}, 3);
    const auto dead_ends = static_cast<double>(shape_of(tree).dead_ends);
    for (const double share : {0.25, 0.5, 1.0}) {
      SCOPED_TRACE(fmt::format("{} --braid {}", generator, share));
      const Problem braided = generate_maze(generator, {65, 65}, 3, {.braid = share});
      const generation::Shape shape = shape_of(braided);
      // The last opening may end two dead ends at once.
      EXPECT_NEAR(static_cast<double>(shape.dead_ends), (1 - share) * dead_ends, 1.5);
      EXPECT_EQ(shape.loops, free_cells(*braided.maze).size() - free_cells(*tree.maze).size());
      EXPECT_TRUE(std::ranges::all_of(free_cells(*tree.maze),
                                      [&](Cell cell) { return braided.maze->is_free(cell); }));
    }
  }
}

TEST(Shape, MatchesAMazeSmallEnoughToCount) {
  const generation::Shape shape = shape_of(harness::problem_of("", harness::parse_maze("", R"(
      1 3 2 3 0
      0 3 0 3 0
      0 0 0 0 0
      0 3 0 3 3
      0 0 0 3 0)")));
  EXPECT_EQ(shape.detour, 6.0 / 2);
  EXPECT_EQ(shape.dead_ends, 3);
  EXPECT_EQ(shape.loops, 1);
  EXPECT_EQ(shape.blind_alleys, 4.0 / 17);
  EXPECT_EQ(shape_of(generate_family("no-path", {9, 9}, 1)).detour, std::nullopt);
}

}  // namespace
}  // namespace mazebench::tests
