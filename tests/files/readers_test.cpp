// The readers: what each accepts, and the place and the cause that it gives for what it refuses.
#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "harness/files/formats.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/files/scenario.hpp"
#include "tests/files/reading.hpp"

namespace mazebench::harness {
namespace {

using namespace std::string_view_literals;
using testing::StartsWith;

std::string repeated(std::string_view part, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) {
    text += part;
  }
  return text;
}

constexpr std::string_view tiles = "S.#\n#.G\n";

TEST(Tiles, PutXToTheRightAndYDown) {
  const MazeFile file = parse_maze("f", "1 0 3\n3 0 2\n");
  EXPECT_EQ(write_tiles(file), "1 0 3\n3 0 2\n");
  EXPECT_EQ(file.guessed, "");
  EXPECT_EQ(file.maze->size(), (Size{3, 2}));
  EXPECT_EQ(file.start, (Cell{0, 0}));
  EXPECT_EQ(file.goal, (Cell{2, 1}));
  EXPECT_TRUE(file.maze->is_free({1, 0}));
  EXPECT_FALSE(file.maze->is_free({2, 0}));
}

TEST(Tiles, ReadTheSameWithAnyLineEndingOrAByteOrderMark) {
  expect_read_as(tiles, {"1 0 3\r\n3 0 2\r\n", "1 0 3\r3 0 2\r", "1 0 3\n3 0 2",
                         "\ufeff1 0 3\n3 0 2\n", "\ufeff# note\r\n103\r\n302"});
}

TEST(Tiles, ReadTheSameWithAnySeparatorOrNone) {
  expect_read_as(tiles, {"1\t0\t3\n3\t0\t2", "1,0,3\n3,0,2", "1;0;3\n3;0;2", "1, 0, 3\n3 ,0 ,2",
                         "  1   0  3\n\t3 0     2", "103\n302", "1 0 3\n302",
                         "1\u00a00\u00a03\n3\u00a00\u00a02", "1,\t0,\t3\n3,\t0,\t2"});
}

TEST(Tiles, ReadTheSameWithTrailingSeparatorsAndEmptyRows) {
  expect_read_as(tiles, {"1,0,3,\n3,0,2,,,", "1;0;3;\n3;0;2", "1\t0\t3\t\n3 0 2  ",
                         "\n\n1 0 3\n \t\n3 0 2\n\n", ",,\n1,0,3\n,,\n3,0,2\n;;;\n",
                         "1,0,3\n\"\",\"\",\"\"\n3,0,2", "103,\n302,", "1,0,3;\n3,0,2;"});
}

TEST(Tiles, ReadTheSameUnderATitleAndAmongComments) {
  expect_read_as(tiles, {"My maze\n1 0 3\n3 0 2", "Maze 2\n\n103\n302", "Level 1,,\n1,0,3\n3,0,2",
                         "Labyrinthe n° 3 (été)\nby Zoë, 2024\n1 0 3\n3 0 2", "迷路\n103\n302",
                         "# 1 2 3\n1 0 3 # top\n// 0 0 0\n3 0 2", "```\n1 0 3\n3 0 2\n```"});
}

TEST(Tiles, ReadTheSameUnderABannerOfHashes) {
  expect_read_as(tiles, {"###\n103\n302\n###", "# # #\n1 0 3\n3 0 2",
                         "########\n#      #\n# Maze #\n#      #\n########\n1 0 3\n3 0 2",
                         "#------#\n#      #\n#------#\n103\n302", "1 0 3\n# 0 0 0\n3 0 2",
                         "=====\n8 8\n-----\n1 0 3\n3 0 2"});
}

TEST(Tiles, ReadTheSameFromASpreadsheet) {
  expect_read_as(tiles, {"\"1\",\"0\",\"3\"\n\"3\",\"0\",\"2\"", ",,1,0,3\n,,3,0,2",
                         "A,B,C\n1,0,3\n3,0,2", "sep=;\n1;0;3\n3;0;2", "1.0,0.0,3.0\n3.0,0.0,2.0",
                         "1.000e+00 0.000e+00 3.000e+00\n3.000e+00 0.000e+00 2.000e+00"});
}

TEST(Tiles, ReadTheSameAsAPastedArray) {
  expect_read_as(tiles, {"[[1, 0, 3], [3, 0, 2]]", "[1, 0, 3],\n[3, 0, 2]",
                         "maze = [\n    [1, 0, 3],\n    [3, 0, 2],\n]",
                         "int maze[2][3] = {{1, 0, 3},\n                  {3, 0, 2}};",
                         "int[][] maze = new int[][] {\n\t{1,0,3},\n\t{3,0,2}\n};",
                         "array([[1, 0, 3],\n       [3, 0, 2]])", "[[1. 0. 3.]\n [3. 0. 2.]]",
                         "[\n [\n  1,\n  0,\n  3\n ],\n [\n  3,\n  0,\n  2\n ]\n]",
                         "((1, 0, 3), (3, 0, 2))", "m = [1 0 3; 3 0 2];", "['103',\n '302']"});
}

TEST(Tiles, RefuseARaggedRow) {
  expect_refused({{"1 0 3\n\n3 2", "f:3: a ragged row: row 2 has 2 cells, but row 1 has 3"},
                  {"103\r\n3020", "f:2: a ragged row: row 2 has 4 cells"},
                  {"[[1,0,3],[3,2]]", "f: a ragged row: row 2"},
                  {"[[1,0,3],[3,0,2", "f:1: a bracket is never closed"}});
}

TEST(Tiles, RefuseAnEmptyCellInsideARow) {
  expect_refused({{"1,,3\n3,,2", "f:1: there is an empty cell"},
                  {"1\t0\t3\n3\t\t2", "f:2: there is an empty cell"},
                  {"1; ;3\n3;0;2", "f:1: there is an empty cell"},
                  {"1,0,\n,0,2", "f:2: there is an empty cell"}});
}

TEST(Tiles, RefuseAnUnknownSymbolAndNameIt) {
  for (const auto& [content, symbol] : Refusals{{"1 0 3\n3 4 2", "'4' ×1"},
                                                {"103\n3é2", "'é' ×1"},
                                                {"1\u00a00 3\n3\u00a00 x", "'x' ×1"},
                                                {"1,0,3\n3,0.5,2", "'0.5' ×1"}}) {
    EXPECT_THAT(read(content), testing::HasSubstr(symbol));
  }
  expect_refused({{"1 0 3\n3 00 2", "f:2: a ragged row"},
                  {"1,0,3\n#REF!,0,2", "f: a cell holds '#REF!'"},
                  {"1 0 3\nThe end\n3 0 2", "f:2: this line is among the rows"}});
}

TEST(Tiles, TakeAFirstRowOfMostlyTilesAsMistypedAndNotAsATitle) {
  for (const auto& [content, symbol] : Refusals{{"0 O 3\n1 0 2", "'O' ×1"},
                                                {"o03\n102", "'o' ×1"},
                                                {"Title\n0,0,x\n1,0,2", "'x' ×1"},
                                                {"8 8 8\n1 0 2", "'8' ×3"},
                                                {"999\n102", "'9' ×3"}}) {
    EXPECT_THAT(read(content), testing::HasSubstr(symbol));
  }
  expect_refused({{"1 0\n0 0 0\n0 0 2", "f:2: a ragged row"}});
}

TEST(Tiles, RefuseASecondStartOrGoal) {
  expect_refused({{"1 0 3\n3 1 2", "f: '1' comes more than once, so it cannot be the start"},
                  {"1 2 3\n3 0 2", "f: '2' comes more than once, so it cannot be the goal"}});
}

TEST(Tiles, ReadTheSameInUtf16) {
  expect_read_as("S.G\n",
                 {"\xff\xfe\x31\0 \0\x30\0\xa0\0\x32\0\r\0\n\0"sv, "\xfe\xff\0\x31\0\x30\0\x32"sv});
}

TEST(Tiles, RefuseWhatIsNotText) {
  expect_refused({{"1\0 \0\x32\0"sv, "f: no maze: this is neither text"},
                  {"\xff\xfe\x31\0\0\xd8"sv, "f: no maze: this is neither text"},
                  {"PK\3\4\0 a workbook"sv, "f: no maze: this is neither text"},
                  {"", "f: no maze"},
                  {"Dear diary,\nnothing today.", "f: no maze"}});
}

TEST(Tiles, OfOnlyZeroAndOneNeedToBeToldWhichIsTheWall) {
  constexpr Cell start{0, 0};
  constexpr Cell goal{2, 1};
  EXPECT_EQ(read("0 0 1\n1 0 0"),
            "f: either 0 or 1 could be the wall. The 3x2 grid has '0' ×4, '1' ×2. Say what the "
            "symbols mean, with --wall, --start and --goal");
  EXPECT_THAT(read("0 0 1\n0 0 0", {start, goal}), testing::HasSubstr("--wall"));
  EXPECT_EQ(read("0 0 1\n1 0 0", {start, goal, {"1"}}), tiles);
  EXPECT_EQ(read("110\n011", {start, goal, {"0"}}), tiles);
  EXPECT_THAT(read("103\n302", {.walls = {"1"}}), StartsWith("f: these are tiles"));
}

TEST(Tiles, AreReadUpToTheLimitAndNoFurther) {
  EXPECT_EQ(parse_maze("f", repeated("0", max_side)).maze->size(), (Size{max_side, 1}));
  EXPECT_EQ(parse_maze("f", repeated("0\n", max_side)).maze->size(), (Size{1, max_side}));
  expect_refused({{repeated("0", max_side + 1), "f:1: a maze is at most 16384 cells wide"},
                  {repeated("0,", max_side + 1), "f:1: a maze is at most 16384 cells wide"},
                  {repeated("0\n", max_side + 1), "f:16385: a maze is at most 16384 cells high"},
                  {repeated("[", 100'000), "f: no maze"}});
}

TEST(MovingAi, MapsKnowEveryTerrain) {
  expect_read_as("...#\n###.\n",
                 {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
                  "\ufefftype octile\r\nwidth\t4\r\nheight  2\r\nmap\r\n\r\n...@ \r\n@@@."});
}

TEST(MovingAi, MapsAreWrittenAsPublished) {
  EXPECT_EQ(write_movingai_map(*parse_maze("f", tiles).maze),
            "type octile\nheight 2\nwidth 3\nmap\n..@\n@..\n");
}

TEST(MovingAi, MapsAreHeldToTheirHeaders) {
  expect_refused(
      {{"type octile\nheight 2\nwidth 2\nmap\n..\n",
        "f:5: the maze has 1 row, but the height is 2"},
       {"type octile\nheight 1\nwidth 2\nmap\n..\n..",
        "f:6: the maze has 2 rows, but the height is 1"},
       {"type octile\nheight 1\nwidth 3\nmap\n..", "f:5: this row has 2 cells"},
       {"type octile\nheight 1\nwidth 2\nmap\n.#", "f:5:2: '#' is neither free (.GS) nor a wall"},
       {"type octile\nheight 1\nwidth 2\nmap\nAB",
        "f:5:1: 'A' is neither free (.GS) nor a wall (@OTW); maps with weighted terrain"},
       {"type octile\nheight 16385\n", "f:2: the height must be from 1 to 16384"},
       {"type octile\nheight 1\nwidth 99999999999\n", "f:3: the width must be from 1 to 16384"},
       {"type octile\nheight 1\nmap\n.", "f:3: expected 'height H', 'width W' and then 'map'"},
       {"type octile\n", "f: the header ends without a 'map' line"},
       {"version 1\n0 m.map 3 2 0 0 2 1 2.41", "f: this is a scenario, not a maze"}});
}

TEST(MovingAi, ScenariosReadTheSameWithTabsOrSpaces) {
  constexpr std::string_view plain = "version 1\n1\tmy map.map\t9\t8\t0\t1\t2\t3\t4.50000000\n";
  for (const std::string_view content :
       {plain, "\ufeffversion 1.0\r\n\r\n7 my map.map  9 8 0 1 2 3 4.5 \r\n\r\n"sv}) {
    EXPECT_TRUE(is_scenario({"f", content}));
    EXPECT_EQ(write_scenario(read_scenario({"f", content})), plain);
  }
}

TEST(MovingAi, ScenariosNameTheLineOfABadQuery) {
  const MazeFile map = parse_maze("m", tiles);
  for (const auto& [queries, message] : Refusals{
           {"", "f: the scenario has no queries"},
           {"0 m 3 2 0 0 2 1", "f:2: expected bucket, map,"},
           {"0 m 3 2 0 -1 2 1 3", "f:2: '-1' is not a size or a coordinate"},
           {"0 m 3 2 0 0 2 1 nan", "f:2: 'nan' is not a length"},
           {"0 m 3 2 0 0 2 1 3\n0 n 3 2 0 0 2 1 3", "f:3: this query is for n"},
           {"0 m 2 3 0 0 1 1 2", "f:2: the query is for a 2x3 map, but the map is 3x2; give --map"},
           {"0 m 3 2 2 0 2 1 1", "f:2: the start 2,0 is on a wall"},
           {"0 m 3 2 0 0 3 1 4", "f:2: the goal 3,1 is outside the map"}}) {
    const std::string content = "version 1\n" + std::string(queries);
    EXPECT_THAT([&] { require_fit("f", read_scenario({"f", content}), *map.maze); },
                testing::ThrowsMessage<InputError>(StartsWith(message)));
  }
}

TEST(Micromouse, CellsAndWallsEachBecomeATile) {
  expect_read_as("#####\n#S#G#\n#.#.#\n#...#\n#####\n",
                 {"o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n",
                  "+---+---+\r\n| S | G |\r\n+   +   +\r\n|       |\r\n+---+---+\r\n\r\n",
                  "\ufeffFinal, 1980\n\n  +--+--+\n  |S | G|\n  +  +  +\n  |     |\n  +--+--+",
                  "2 2\n+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+",
                  "# narrow\n+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+\n# end"});
}

TEST(Micromouse, TheGoalIsTheFewestMovesAwayOrElseTheFirst) {
  constexpr std::string_view maze = "o-o-o-o-o\n|G|S   G|\no o-o o-o\n|     | |\no-o-o-o-o";
  EXPECT_EQ(parse_maze("f", maze).goal, (Cell{7, 1}));
  EXPECT_EQ(parse_maze("f", maze, {.start = Cell{1, 3}}).goal, (Cell{1, 1}));
  EXPECT_EQ(parse_maze("f", maze, {.start = Cell{7, 3}}).goal, (Cell{1, 1}));
}

TEST(Micromouse, TwoGapsInTheOuterWallAreTheEnds) {
  constexpr std::string_view maze = "+  +--+\n|     |\n+--+  +";
  EXPECT_EQ(read(maze), "#S###\n#...#\n###G#\n");
  EXPECT_EQ(read(maze, {.goal = Cell{1, 0}}), "#G###\n#...#\n###S#\n");
}

TEST(Micromouse, DamageIsRefusedWithItsPlace) {
  expect_refused({{"o---o---o\n| S | S |\no---o---o", "f:2:7: a second start"},
                  {"o---o---o\n| S | X |\no---o---o", "f:2:6: expected S, G or an empty cell"},
                  {"o---o---o\n| S ! G |\no---o---o", "f:2:5: expected | or a space"},
                  {"o---o---o\n| S | G |\no- -o---o", "f:3:2: expected a whole wall"},
                  {"o---o---o\n| S | G |\no-------o", "f:3:5: expected a post"},
                  {"o---o---o\n| S | G\no---o---o", "f:2: this row runs from column 1 to 7"},
                  {"o---o---o\n| S | G |", "f:2: the maze ends without its last row"},
                  {"o---o--o\n| S | G|\no---o--o", "f:1:1: expected evenly spaced posts"},
                  {repeated("o-", max_side / 2) + "o", "f:1: a maze is at most 16384 cells wide"},
                  {repeated("o-o\n| |\n", max_side), "f:16385: a maze is at most 16384 cells"}});
}

TEST(CheckInput, IsToldFromTilesByItsContent) {
  expect_read_as(tiles, {"3 2\n0 0 2 1\n..#\n#..\n", "\ufeff3 2\r\n0 0 2 1\r\n..#\r\n#.."});
  expect_read_as("S.\n#G\n", {"1 0\n3 2\n"});
}

TEST(CheckInput, HoldsWeightsEvenUnderTheEnds) {
  for (const std::string_view input : {"3 2\n0 0 2 1\n29#\n#.5\n", "2 1\n0 0 1 0\n99\n"}) {
    const Problem problem = problem_of("f", parse_maze("f", input));
    EXPECT_TRUE(problem.maze->has_terrain());
    EXPECT_EQ(write_check_input(problem), input);
  }
}

}  // namespace
}  // namespace mazebench::harness
