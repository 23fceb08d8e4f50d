// Grids of any symbols: each is read rightly, or refused with its cause.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <mazebench/generate.hpp>

#include <array>
#include <vector>

#include "generators/random.hpp"
#include "harness/files/built_in.hpp"
#include "harness/files/formats.hpp"
#include "harness/text/lines.hpp"
#include "tests/files/reading.hpp"

namespace mazebench::harness {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

constexpr std::string_view room = "#####\n#S..#\n###.#\n#G..#\n#####\n";
constexpr std::string_view strip = "#####\n#S.G#\n#####\n";

TEST(Grids, OfTheUsualSymbolsNeedNoFlags) {
  expect_read_as(strip, {strip, "#####\n#A B#\n#####", "XXXXX\nXSOEX\nXXXXX", "xxxxx\nxs-fx\nxxxxx",
                         "%%%%%\n%P G%\n%%%%%", "█████\n█S G█\n█████", "#####\n#S0G#\n#####"});
}

TEST(Grids, SayWhatWasGuessed) {
  EXPECT_EQ(parse_maze("f", "XXXXX\nXA BX").guessed,
            "Took 'X' for walls, 'A' for the start, 'B' for the goal, space for free cells.");
  EXPECT_EQ(parse_maze("f", "1 8 0 9", {"8", "9", {"1"}}).guessed, "");
}

TEST(Grids, ReadTheSameHoweverTheirCellsAreParted) {
  expect_read_as(
      strip,
      {"# # # # #\n# S . G #\n# # # # #", "#,#,#,#,#\n#,S, ,G,#\n#,#,#,#,#",
       "#;#;#;#;#\n#;S;;G;#\n#;#;#;#;#", "#\t#\t#\t#\t#\n#\tS\t.\tG\t#\n#\t#\t#\t#\t#",
       "X,X,X,X,X\nX,S,\" \",G,X\nX,X,X,X,X", "# # # # #\n# S   G #\n# # # # #",
       R"(maze = ["#####", "#S G#", "#####"])",
       "MAZE = [\n  '#####',  # top\n  '#S G#',\n  '#####',\n]",
       "{{'#','#','#','#','#'},\n {'#','S',' ','G','#'},\n {'#','#','#','#','#'}};",
       "  #####\n  #S.G#\n  #####", "#####  \n#S G#  \n#####  \n\n", "#####\n\n#S G#\n\n#####\n"});
}

TEST(Grids, LoseNoCellAndGainNoneAtTheEndOfARow) {
  expect_read_as("S..#\n#.G#\n",
                 {"S, , ,#;\n#, ,G,#;", "S,  ,  , #,\n#,  , G, #,", "{S, 0, 0, #},\n{#, 0, G, #}"});
  expect_read_as("S.#.\n#.G.\n",
                 {"[[S,  , #,  ], [#,  , G,  ]]", "[[S, ., #, .,], [#, ., G, .,]]"});
  EXPECT_THAT(read("[11111]\n[1G  1]\n[11S 1]\n[11111]", {.walls = {"1"}}),
              HasSubstr("a cell holds"));
}

TEST(Grids, CountLeadingSpacesAndEndShortRowsInFreeCells) {
  expect_read_as("S.#..\n..#.G\n#....\n", {"A #\n  # B\n#", "A #  \n  # B\n#    "});
  expect_read_as(".G#.\n..#.\n#.S.\n", {" G# \n  # \n# S "});
  expect_read_as(".S#\nG#.\n", {" S#\nG#"});
  expect_read_as("S#G.\n....\n", {"S#G \n    \n", "['S#G ', '    ']"});
  expect_read_as("S#.\n...\n.#G\n", {"S# \n   \n #G"});
}

TEST(Grids, ReadTheSameUnderASizeOrATitle) {
  for (const std::string_view above :
       {"5\n", "5 5\n", "5,5\n", "5\n5\n", "5 5\n1 1\n1 3\n", "Maze 1\n", "Maze\n5\n",
        "# my maze\n", "Rows = 5\nCols = 5\n", "Mazes\n=====\n",
        "#########\n# Mazes #\n#########\n\n", "5x5\n\n"}) {
    expect_read_as(room, {std::string(above) + std::string(room),
                          std::string(above) + "#####\n#A  #\n### #\n#B  #\n#####\nThe end\n"});
  }
  expect_read_as(
      "#.#\n..#\n",
      {"3 2\n1 0 1\n0 0 1", "2 3\n101\n001", "2 3\n1 0\n1 1\n101\n001", "3 2\n101\n001\n1 0\n1 1",
       "1 0\n1 1\n101\n001", "# a note\n1 0 1  # the top\n0 0 1"},
      {.walls = {"1"}});
}

TEST(Grids, MayGiveTheirSizeWithoutTheirMargin) {
  EXPECT_EQ(read("5 3\n#####  \n#S G#  \n#####  "), strip);
}

TEST(Grids, NeverTakeALineThatFitsAsARowForASize) {
  EXPECT_EQ(read("2 2\n0 1\n1 0", {.walls = {"1"}}), "..\n.#\n#.\n");
  EXPECT_EQ(read("S.G\n111\n...", {.walls = {"1"}}), "S.G\n###\n...\n");
  EXPECT_EQ(read("111\nS.G\n...", {.walls = {"1"}}), "###\nS.G\n...\n");
}

TEST(Grids, NeverDropARowAsAComment) {
  EXPECT_THAT(read("1 0 0\n# # 0\n2 0 0"), HasSubstr("'#' ×2"));
  EXPECT_EQ(read("1 0 0\n# # 0\n2 0 0", {"1", "2", {"#"}}), "S..\n##.\nG..\n");
  EXPECT_EQ(read("00g0#\n##0#0\n0##s#"), "..G.#\n##.#.\n.##S#\n");
  EXPECT_EQ(read("\"#\",\"G\"\n\"0\",\"#\"\n\"#\",\"S\""), "#G\n.#\n#S\n");
  EXPECT_EQ(read("0 0 0 #\n0 0 0 #\n# # # 0"), "...#\n...#\n###.\n");
  EXPECT_EQ(read("S 0 0\n0 # G"), "S..\n.#G\n");
  EXPECT_EQ(read("12\n####\n#  #\n####"), "####\n#..#\n####\n");
}

TEST(Grids, NeverDropADamagedRowAsATitle) {
  EXPECT_THAT(read("1,1,about 1,1\nS,0,0,1\n1,1,0,1\n1,F,0,1", {.walls = {"1"}}),
              testing::StartsWith("f: a cell holds 'about 1'"));
}

TEST(Grids, NeverDropARowBeyondAWallOrAmongZeros) {
  expect_read_as("#####G\n..S...\n", {"XXXXXG\n--S---", "X,X,X,X,X,G\n-,-,S,-,-,-"});
  EXPECT_THAT(read("0 G 0 0 0 0\n# S 0 # #"), HasSubstr("f:2: a ragged row"));
}

TEST(Grids, NeverTakeATitleForFreeCells) {
  EXPECT_EQ(read("Title\n11111\n1S0G1\n11111", {.walls = {"1"}}), strip);
  EXPECT_EQ(read("Title\n\n1S0G1\n10001\n11011", {.walls = {"1"}}), "#S.G#\n#...#\n##.##\n");
  expect_refused({{"Title\n1S0G1\n10001\n11011", "f:1: 'T' stands apart from the walls"},
                  {"[1 0 ... 1]\n[0 0 ... 1]", "f: a cell holds '...'"}},
                 {.walls = {"1"}});
}

TEST(Grids, NeverTakeALineOrAHeadingOfTheirWidthForARow) {
  expect_refused({{"=====\nS#G..\n.#...\n=====", "f:1: '=' stands apart from the walls"},
                  {"S#G..\n.#...\n.#...\n-----", "f:4: '-' stands apart from the walls"}},
                 {.walls = {"#"}});
  expect_refused({{"Maze\nS..#\n##.#\nG...", "f:1: 'M' stands apart from the walls"}});
  expect_refused({{"0,1,2\n0,1,0\n0,0,0", "f: the first row only numbers the cells"}},
                 {.walls = {"1"}});
  EXPECT_EQ(read("0,1,2\n0,3,0", {.walls = {"3"}}), ".SG\n.#.\n");
}

// Each row between a prefix and a suffix, in which {0} is the row's number.
std::string labelled(std::string_view rows, std::string_view form, int first_number) {
  std::string text;
  for (const std::string_view row : split(rows, "\n")) {
    text += fmt::format(fmt::runtime(form), first_number++, row) + "\n";
  }
  return text;
}

TEST(Grids, NeverTakeTheLabelsOfTheirRowsForFreeCells) {
  for (const auto& [rows, wall] : {std::pair{"S#G\n.#.", "#"},
                                   {"S#G\n # \n # ", "#"},
                                   {"S#G\n-#-\n-#-", "#"},
                                   {"S*G\n.*.\n.*.", "*"},
                                   {"010\n010\n010", "1"},
                                   {"0 1 0\n0 1 0\n0 1 0\n0 1 0", "1"},
                                   {"0,1,0\n0,1,0\n0,1,0", "1"},
                                   {"S1G\n 1 \n 1 ", "1"}}) {
    for (const char* const form :
         {"- {1}", "  - {1}", "> {1}", ">> {1}", "{0} {1}", "{0}: {1}", "{0}. {1}", "{0:3}\t{1}",
          "row {0}: {1}", "{1} <br>", "{1}\\n"}) {
      for (const int first_number : {1, 9, 41}) {
        const std::string content = labelled(rows, form, first_number);
        EXPECT_THAT(read(content, {.walls = {wall}}), testing::StartsWith("f:")) << content;
      }
    }
  }
  expect_refused({{"- S#G\n- .#.", "f:1: '-' stands apart from the walls"},
                  {"# my maze\n S #    #\n#  #  G #", "f:1: 'y' stands apart from the walls"},
                  {"# S#G\n# .#.", "f:1: space stands apart from the walls"},
                  {"1 S # G\n2 . # .", "f: the first column only numbers the cells"},
                  {"S # G 1\n. # . 2", "f: the last column only numbers the cells"},
                  {"S # G\n. # .\n0 1 2", "f: the last row only numbers the cells"}},
                 {.walls = {"#"}});
  expect_refused({{"-   #\n-   G\n-  S", "f:1: '-' stands apart from the walls"},
                  {"  #S,\n  G ,\n  # ,", "f:1: some rows have separators"}});
  expect_refused({{"101\n111\n111\n111\n101\n0 0\n2 2", "f:6: a ragged row"}}, {.walls = {"0"}});
  expect_refused({{"G  \n1  \nS11\n  1\n  1\n0 0\n2 2", "f:6: some rows have separators"}},
                 {.walls = {"1"}});
  expect_refused({{"- S # 9\n- 2 # G", "f:1: '-' stands apart from the walls"},
                  {"1 S 9\n2 5 5\n3 5 5\n4 9 G", "f: the first column only numbers the cells"}},
                 {.terrain = true});
}

TEST(Grids, MayHaveSeveralKindsOfFloor) {
  expect_read_as("S#..#\n....#\n.#G..\n",
                 {"S#~.#\n.~~.#\n.#G.$", "S#..#\n$.~.#\n.#G..", "S#  #\n  ..#\n #G. "},
                 {.walls = {"#"}});
  EXPECT_EQ(read("gg.#\nS#.G\n.#..\nww..", {.walls = {"#"}}), "...#\nS#.G\n.#..\n....\n");
  EXPECT_EQ(read("1 2 3 4\n5 6 7 8", {.terrain = true}), ".234\n5678\n");
}

TEST(Grids, NeverDropARowThatRunsIntoAPrompt) {
  EXPECT_THAT(read("S#G.\n.#..\n....user@host:~/mazes$ "), HasSubstr("f:3: a ragged row"));
}

TEST(Grids, ReadTheSameFromAWordProcessorOrMarkdown) {
  expect_read_as("S...#\n###.#\nG....\n", {"S…#\u200b\n###.#\nG…."});
  constexpr std::string_view table = "| S | # | G |\n|---|:-:|---|\n| . | # | . |";
  EXPECT_EQ(read(table), "S#G\n.#.\n");
  EXPECT_EQ(read(table, {.walls = {"#"}}), "S#G\n.#.\n");
}

TEST(Grids, WithFewWallsAreStillToldFromTheirSizeAndTheirBrackets) {
  EXPECT_EQ(read("5 3\n  1\n   \n S \n   \n G ", {.walls = {"1"}}), "..#\n...\n.S.\n...\n.G.\n");
  EXPECT_EQ(read("2 11\n1  G11     \n  S 1      ", {.walls = {"1"}}), "#..G##.....\n..S.#......\n");
  EXPECT_EQ(read("3,5\n1  \n  G\n S \n 1 \n1  ", {.walls = {"1"}}), "#..\n..G\n.S.\n.#.\n#..\n");
  EXPECT_EQ(read("{{'~', 'T', '~', '~', '~', '~', '~'},\n {'S', '~', '~', '~', '~', '~', 'G'}}",
                 {.walls = {"T"}}),
            ".#.....\nS.....G\n");
}

TEST(Grids, AreFoundInJsonAndInCode) {
  expect_read_as("#.#\n..#\n",
                 {R"({"size": [3, 2], "level": {"walls": [[1, 0, 1], [0, 0, 1]]}})",
                  "moves = [(0, 1), (1, 0)]\nmaze = [[1, 0, 1],  # top\n  [0, 0, 1]]",
                  "var m = new int[][] {new int[] {1, 0, 1}, /* last */ new int[] {0, 0, 1}};",
                  "int m[] = {1, 0, 1,\n           0, 0, 1};", "| 1 | 0 | 1 |\n| 0 | 0 | 1 |"},
                 {.walls = {"1"}});
  expect_read_as(strip, {"[[#, #, #, #, #], [#, S,  , G, #], [#, #, #, #, #]]",
                         R"(maze = [list("#####"), list("#S G#"), list("#####")])"});
  expect_refused({{R"({"a": ["S.#", "..G"], "b": ["S#.", "..G"]})",
                   "f: two arrays could each be the maze, 'a' and 'b'"},
                  {"[[1, 0, 3], [0] * 3, [3, 0, 2]]", "f:1: a value stands among the rows"}});
}

TEST(Grids, HaveNoWayRoundTheirOuterWall) {
  EXPECT_EQ(read("  #S###  \n  #   #  \n  ###G#  "), "###S###\n###...#\n#####G#\n");
  EXPECT_EQ(read("# ###\n#   #\n### #", {.start = Cell{3, 2}}), "#G###\n#...#\n###S#\n");
  EXPECT_EQ(read("# ###\n    #\n### #"), "#.###\n....#\n###.#\n");
}

TEST(Grids, OpenAsTheyWereWrittenWhateverTheCommandAboveThem) {
  for (int width = 10; width < 30; ++width) {
    Maze maze({width, 2});
    maze.set_weight({1, 0}, 2);
    const MazeFile file{std::make_shared<const Maze>(maze), Cell{0, 0}, Cell{0, 1}};
    EXPECT_EQ(read(write_maze(file, "mazebench generate -o a")), write_ascii(file));
  }
}

TEST(Grids, TakeAnySymbolsFromTheFlags) {
  EXPECT_EQ(read("１,０\n0,1", {.walls = {"1"}}), "#.\n.#\n");
  expect_read_as(strip, {"-1 -1 -1 -1 -1\n-1 1 0 2 -1\n-1.0 -1 -1 -1 -1"}, {"1", "2", {"-1"}});
  expect_read_as(strip, {"+---+\n|@ $|\n+---+"}, {"@", "$", {"+", "-", "|"}});
  expect_read_as(strip, {"*****\n*S E*\n*****", "11111\n1S0E1\n11111", "11111\n1S E1\n11111"},
                 {.walls = {"*", "1"}});
  expect_read_as(strip, {"%%%%%\n%P .%\n%%%%%"}, {.goal = "."});
}

TEST(Grids, NeverGuessWhatIsAWallInSomeFilesAndFreeInOthers) {
  for (const std::string_view content :
       {"*****\n*S G*\n*****", "#####\n#S*G#\n#####", "#####\n#S1G#\n#####", "11111\n1S0G1\n11111",
        "#####\n#S9G#\n#####", "#####\n#SXG#\n#####", "######\n#S. G#\n######",
        "WWWWW\nWSXGW\nWWWWW", "WWWWWW\nWSXXGW\nWWWWWW", "#####\n#SAG#\n#####",
        "######\n#S.GG#\n######", "S    G  O\n  ##"}) {
    EXPECT_THROW(parse_maze("f", content), UnclearSymbols) << content;
  }
}

TEST(Grids, AreRefusedWithTheirSymbolsAndACommandThatReadsThem) {
  constexpr std::string_view content = "*****\n*@ $*\n*****";
  try {
    parse_maze("-my maze", content);
    ADD_FAILURE() << "it was read";
  } catch (const UnclearSymbols& refusal) {
    EXPECT_THAT(refusal.symbols, ElementsAre(SymbolCount{"*", 12}, SymbolCount{" ", 1},
                                             SymbolCount{"$", 1}, SymbolCount{"@", 1}));
    EXPECT_THAT(refusal.what(),
                EndsWith("mazebench solve './-my maze' --wall '*' --start @ --goal '$'"));
  }
  EXPECT_EQ(read(content, {"@", "$", {"*"}}), strip);
}

TEST(Grids, AreRefusedWithTheTrueCause) {
  expect_refused(
      {{"#####\n#S.G\n#####", "f:2: a ragged row"},
       {"5 4\n#####\n#S.G#\n#####", "f:1: this gives the size as 5 by 4"},
       {"S# \n\n #G", "f:2: this blank line could be a row of free cells"},
       {"#####\n#S G#\n#   #\nand then\n#   #\n#####", "f:4: this line is among the rows"},
       {"####\n#..#\n####\n\n####\n#..#\n####", "f:5: a second maze seems to begin"},
       {"# # # #\n#   S\nG   #", "f:1: the spaces could be separators or cells"},
       {"S . #\n..G\n# . .", "f:2: some rows have separators"},
       {"S # G\n# # #", "f:1: the spaces could be separators or cells"},
       {"#####\n#S\tG#\n#   #\n#   #\n#####", "f:2: a tab in a drawing"},
       {R"([["S", "#", ""], ["", "G"]])", "f: a ragged row"},
       {"2 3\nS.#\n..G\n1 4\n#..#", "f:4: this line is among the rows"},
       {"cell,E,W,N,S\n1,1,0,0,0", "f: this is a table of the walls around each cell"},
       {"# Side\n4\n# Cells\n-1\n-1\n0\n1\n-1\n2\n3\n-1\n4\n5\n-1\n-1",
        "f: these are lists of numbers"},
       {"1 4 5\n2 3 5 7\n1 3\nrow 1\n1 2 3 4 5 6 7\nrow 2\n1 4\nrow 3\n2 3 6\nrow 4\n5",
        "f: these are lists of numbers"},
       {"\xff\xd8\xff\xe0 JFIF", "f: the JPEG is cut short"}});
  EXPECT_THAT(read(" ____\n|_  |\n|___|"), HasSubstr("thin lines"));
  EXPECT_THAT(read("9153\nAC7A\nBE24\nC5D6"), HasSubstr("code the walls around each cell"));
  expect_refused({{"0 1 2 3 4\n1 0 0 1 0", "f: the first row only numbers the cells"},
                  {"S 1\n1 0", "f: there is no 'Z' for the goal"}},
                 {.goal = "Z", .walls = {"1"}});
}

// The rows of the problem with these symbols for a wall, a free cell, the start and the goal.
std::vector<std::string> rows_in(std::string_view plain, std::array<std::string_view, 4> symbols,
                                 std::string_view cell, std::string_view separator) {
  std::vector<std::string> rows;
  for (const std::string_view row : split(plain, "\n")) {
    std::vector<std::string> cells;
    for (const char letter : row) {
      cells.push_back(
          fmt::format(fmt::runtime(cell), symbols[std::string_view("#.SG").find(letter)]));
    }
    rows.push_back(fmt::to_string(fmt::join(cells, separator)));
  }
  return rows;
}

TEST(Grids, OfAnyMazeReadBackFromEveryGuise) {
  struct Guise {
    std::array<std::string_view, 4> symbols;
    ReadOptions options{};
  };
  const std::array guises{Guise{{"#", ".", "S", "G"}},
                          Guise{{"#", " ", "A", "B"}},
                          Guise{{"X", "O", "s", "e"}},
                          Guise{{"3", "0", "1", "2"}},
                          Guise{{"1", "0", "S", "F"}, {.walls = {"1"}}},
                          Guise{{"0", " ", "@", "$"}, {"@", "$", {"0"}}},
                          Guise{{"*", ".", "8", "9"}, {"8", "9", {"*"}}}};
  constexpr std::array layouts{std::pair{"{}", ""}, std::pair{"{}", ","}, std::pair{"\"{}\"", ";"}};
  generation::Random random(1);
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Size size{7 + static_cast<int>(random.below(6)), 7 + static_cast<int>(random.below(6))};
    const std::vector<Described> names = generators();
    const Problem problem = generate_maze(names[seed % names.size()].name, size, seed);
    const std::string plain = write_ascii({problem.maze, problem.start, problem.goal});
    const Guise& guise = guises[random.below(guises.size())];
    const auto [cell, separator] = layouts[random.below(layouts.size())];
    const std::array<std::string, 4> tops{
        "", "My maze\r\n", fmt::format("{} {}\n", size.height, size.width), "// level two\n\n"};
    const std::string content =
        fmt::format("{}{}\n", tops[random.below(tops.size())],
                    fmt::join(rows_in(plain, guise.symbols, cell, separator), "\r\n"));
    EXPECT_EQ(read(content, guise.options), plain) << content;
  }
}

TEST(Terrain, MakesTheDigitsWeights) {
  constexpr std::string_view swamp = "S9G\n.2#\n";
  expect_read_as(swamp, {swamp, "S 9 G\n1 2 #", "3 2\nA,9,B\n1,2,X"}, {.terrain = true});
  EXPECT_EQ(read("12\n3.", {.terrain = true}), ".2\n3.\n");
  EXPECT_EQ(read("5 0\n1 7", {.walls = {"0"}, .terrain = true}), "5#\n.7\n");
  EXPECT_THAT(read(swamp), HasSubstr("--terrain"));
  expect_refused({{"1 0 2", "f: with --terrain the numbers are weights"},
                  {"S 12 G", "f: with --terrain the numbers are weights"}},
                 {.terrain = true});
}

TEST(Terrain, ThatWasSavedOpensWholeWhateverItsWeights) {
  for (const std::string rows :
       {"#####\n#S.G#\n#####\n.5555\n", "2S\n3.\n4.\n5.\n6G\n", ".234\n2S..\n3...\n4..G\n"}) {
    EXPECT_EQ(read("# mazebench maze\n# terrain: yes\n" + rows), rows);
  }
  EXPECT_EQ(read("1234\n2111\n3111\n4111", {.terrain = true}), ".234\n2...\n3...\n4...\n");
}

TEST(Terrain, IsRefusedByTheFormatsThatCannotHoldIt) {
  const MazeFile file = parse_maze("f", "S9G", {.terrain = true});
  EXPECT_THROW(write_tiles(file), InputError);
  EXPECT_THROW(write_movingai_map(*file.maze), InputError);
}

TEST(Header, KeepsTheRulesSolversAndCaptionOfASavedMaze) {
  const Header header{{Moves::eight, Corners::cut, CostModel::octile},
                      {"astar:h=zero", "bfs"},
                      "Zoë's #1: <both> are \"right\"",
                      SavedAnswer{"my solver", Promise::any, {{0, 0}, {-1, 70000}}, {{1, 0}}}};
  MazeFile heavy_ends = parse_maze("f", "2 1\n0 0 1 0\n35\n");
  MazeFile one_cell = parse_maze("f", "1 0 2", {Cell{1, 0}, Cell{1, 0}});
  for (MazeFile file : {parse_maze("f", room), parse_maze("f", "#S9\n#G.", {.terrain = true}),
                        std::move(heavy_ends), std::move(one_cell)}) {
    file.header = header;
    const MazeFile again = parse_maze("f", write_maze(file, "made for a test"));
    EXPECT_EQ(*again.maze, *file.maze);
    EXPECT_EQ(std::tie(again.start, again.goal), std::tie(file.start, file.goal));
    EXPECT_EQ(again.header, header);
    EXPECT_EQ(again.guessed, "");
  }
}

TEST(Header, ReadsAsATeacherTypesIt) {
  const MazeFile file = parse_maze("f",
                                   "\ufeff# mazebench maze\r\n#Moves = 8\r\n\r\n# for Tuesday\r\n"
                                   "# solvers: bfs astar\r\n# caption: One.\r\n# caption: Two.\r\n"
                                   "#####\r\n#S G#\r\n");
  EXPECT_EQ(file.header, (Header{{Moves::eight}, {"bfs", "astar"}, "One. Two."}));
  EXPECT_EQ(file.maze->size(), (Size{5, 2}));
  EXPECT_EQ(parse_maze("f", "# moves: 14\n1 2").header, Header{});
  expect_refused({{"# mazebench maze\n# move: 8\n1 2", "f:2: move: no such setting"},
                  {"# mazebench maze\n# moves: 6\n1 2", "f:2: moves: '6' is not one of 4, 8"}});
}

TEST(Header, IsWhatEveryLessonHas) {
  ASSERT_FALSE(lesson_mazes().empty());
  for (const BuiltInFile& lesson : lesson_mazes()) {
    EXPECT_NE(parse_maze(lesson.name, lesson.text).header.caption, "") << lesson.name;
  }
}

}  // namespace
}  // namespace mazebench::harness
