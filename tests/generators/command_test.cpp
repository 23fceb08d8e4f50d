// The generate command and the pictures, through the real program.
#include <mazebench/generate.hpp>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <utility>

#include <map>
#include "harness/files/built_in.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/workloads/fingerprint.hpp"
#include "tests/support/program.hpp"

namespace mazebench::tests {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Generate = ProgramTest;
using Cells = std::set<std::pair<int, int>>;

std::string between(std::string_view text, std::string_view before, std::string_view after) {
  text = text.substr(text.find(before)).substr(before.size());
  return std::string(text.substr(0, text.find(after)));
}

// The cells that the shapes of one colour cover: lines from centre to centre, or rows of blocks.
Cells drawn_in(std::string_view colour, std::string_view svg) {
  std::istringstream shapes(between(between(svg, colour, "</g>"), "d=\"M", "\""));
  Cells cells;
  for (std::string text; std::getline(shapes, text, 'M');) {
    std::istringstream shape(text);
    double x = 0;
    double y = 0;
    char kind = 0;
    Cell to;
    shape >> x >> y >> kind >> to.x;
    Cell at{static_cast<int>(x), static_cast<int>(y)};
    if (kind == 'L') {
      shape >> to.y;
    } else {
      to = at + (kind == 'v' ? Cell{0, to.x} : Cell{to.x - (text.ends_with('z') ? 1 : 0), 0});
    }
    for (cells.emplace(at.x, at.y); at != to; cells.emplace(at.x, at.y)) {
      at = at + Cell{std::clamp(to.x - at.x, -1, 1), std::clamp(to.y - at.y, -1, 1)};
    }
  }
  return cells;
}

Cells walls_of(const Maze& maze) {
  Cells walls;
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      if (!maze.is_free({x, y})) {
        walls.emplace(x, y);
      }
    }
  }
  return walls;
}

constexpr const char* path_colour = "#d55e00";

TEST_F(Generate, PrintsTilesUnderTheCommandThatMakesThem) {
  EXPECT_EQ(succeeds("mazebench generate --generator wilson --size 7 --seed 1"),
            R"(# mazebench generate --generator wilson --size 7 --seed 1
3 3 3 3 3 3 3
3 1 0 0 0 0 3
3 0 3 3 3 0 3
3 0 3 0 3 0 3
3 3 3 0 3 0 3
3 0 0 0 0 2 3
3 3 3 3 3 3 3
)");
}

TEST_F(Generate, PicksASeedAndRecordsItInEveryFormat) {
  const std::string command = "mazebench generate --generator scatter --density 0.3 --braid 0.1";
  const std::string tiles = succeeds(command);
  EXPECT_EQ(succeeds(between(tiles, "# ", "\n")), tiles);
  EXPECT_NE(succeeds(command), tiles);
  const std::string svg = succeeds(command + " --format svg --solution");
  EXPECT_EQ(succeeds("mazebench " + between(svg, ">mazebench ", "<")), svg);
  const Ran map = run(command + " --format movingai");
  EXPECT_EQ(succeeds(between(map.err, "# ", "\n")), map.out);
}

TEST_F(Generate, MakesThePresetsWhichKeepTheirBytes) {
  harness::Fingerprint sum;
  for (const harness::BuiltInFile& preset : harness::presets()) {
    EXPECT_THAT(std::string(preset.text), HasSubstr(fmt::format("--family {} ", preset.name)));
    EXPECT_EQ(succeeds(between(preset.text, "# ", "\n")), preset.text);
    sum.add(harness::problem_of(preset.name, harness::parse_maze(preset.name, preset.text)));
  }
  EXPECT_EQ(sum.text(), "233a1b96cbf26e4f");
}

TEST_F(Generate, CountMakesTheFolderAndAFileForEachSeed) {
  succeeds("mazebench generate --generator prim --size 9x7 --seed 9 --count 3 -o new/set");
  EXPECT_EQ(succeeds("ls -A new/set"), "prim-9x7-09.txt\nprim-9x7-10.txt\nprim-9x7-11.txt\n");
  EXPECT_EQ(read("new/set/prim-9x7-11.txt"),
            succeeds("mazebench generate --generator prim --size 9x7 --seed 11"));
  EXPECT_THAT(succeeds("mazebench verify new/set"), HasSubstr("3 problems"));
}

TEST_F(Generate, StatsLeaveTheMazeReadable) {
  const std::string command = "mazebench generate --generator wilson --size 7 --seed 1 --stats";
  const std::string stats = "detour 1.00, dead ends 3, loops 0, blind alleys 47.1%\n";
  EXPECT_THAT(succeeds(command), testing::EndsWith("\n# " + stats));
  succeeds(command + " | mazebench solve -");
  EXPECT_EQ(succeeds(command + " -o m.txt"), "m.txt: " + stats);
  EXPECT_EQ(run(command + " --format svg").err, stats);
  EXPECT_THAT(succeeds("mazebench generate --family no-path --stats"), HasSubstr("(no path)"));
}

TEST_F(Generate, AMapWrittenToAPathGetsAScenarioOfTrueLengths) {
  succeeds("mazebench generate --generator scatter --density 0 --size 9x5 -o open.map");
  EXPECT_EQ(read("open.map.scen"), "version 1\n2\topen.map\t9\t5\t0\t0\t8\t4\t9.65685425\n");
  for (const char* family : {"easy", "hard", "no-path"}) {
    succeeds(fmt::format("mazebench generate --family {} --seed 1 --count 2 --format movingai -o s",
                         family));
  }
  EXPECT_THAT(succeeds("mazebench verify s --solver all"), HasSubstr("6 published lengths"));
}

TEST_F(Generate, AWorksheetShowsEveryWallAndOnlyItsAnswerSheetThePath) {
  const std::string command = "mazebench generate --generator kruskal --size 21x15 --seed 4";
  const std::string sheet = succeeds(command + " --format svg");
  EXPECT_THAT(sheet, StartsWith(R"(<svg xmlns="http://www.w3.org/2000/svg" width="190mm")"));
  EXPECT_EQ(drawn_in("#000", sheet), walls_of(*generate_maze("kruskal", {21, 15}, 4).maze));
  EXPECT_THAT(sheet, Not(HasSubstr(path_colour)));
  const json solved = json::parse(succeeds(command + " | mazebench solve - --json"));
  EXPECT_EQ(drawn_in(path_colour, succeeds(command + " --format svg --solution")),
            solved["answers"][0]["path"].get<Cells>());
  EXPECT_EQ(drawn_in("<g fill=\"#444",
                     succeeds("mazebench generate --generator caves --seed 4 --format svg")),
            walls_of(*generate_maze("caves", {31, 21}, 4).maze));
  EXPECT_THAT(succeeds("mazebench generate --family no-path --format svg --solution"),
              HasSubstr("There is no path."));
}

TEST_F(Generate, SolveDrawsTheExploredCellsAndThePath) {
  const json solved =
      json::parse(succeeds("mazebench solve easy --moves 8 --solver astar --json --svg a.svg"));
  const json& answer = solved["answers"][0];
  EXPECT_EQ(drawn_in("#b5dcf5", read("a.svg")).size(), answer["expanded"]);
  EXPECT_EQ(drawn_in(path_colour, read("a.svg")), answer["path"].get<Cells>());
}

TEST_F(Generate, RunVerifyAndAbTakeAGeneratorAsTheyTakeAFamily) {
  const std::string flags = " --generator eller --braid 0.5 --size 9 --count 2 --solver astar";
  const json results = json::parse(succeeds("mazebench verify -o -" + flags));
  harness::Fingerprint sum;
  sum.add(generate_maze("eller", {9, 9}, 1, {.braid = 0.5}));
  sum.add(generate_maze("eller", {9, 9}, 2, {.braid = 0.5}));
  EXPECT_EQ(results["workloads"][0]["fingerprint"], sum.text());
  EXPECT_THAT(succeeds("mazebench run --repetitions 1" + flags), HasSubstr("eller/9"));
  EXPECT_THAT(run("mazebench ab mazebench mazebench --threshold 1e6" + flags).out,
              HasSubstr("eller/9"));
}

TEST_F(Generate, AsciiIsOnlyTheGridAndItsSeedGoesToStandardError) {
  EXPECT_EQ(succeeds("mazebench generate --generator wilson --size 7 --seed 1 --format ascii"),
            "#######\n#S....#\n#.###.#\n#.#.#.#\n###.#.#\n#....G#\n#######\n");
  const Ran ascii = run("mazebench generate --family hard --doors --terrain --format ascii");
  EXPECT_EQ(succeeds(between(ascii.err, "# ", "\n")), ascii.out);
}

TEST_F(Generate, TerrainOpensWithNoFlagsAsTheSameProblemThatVerifyMakes) {
  const std::string text =
      succeeds("mazebench generate --family medium --size 20 --seed 5 --terrain --stats");
  const Problem made = generate_family_with("medium", {20, 20}, 5, {.terrain = true});
  EXPECT_EQ(*harness::parse_maze("f", text).maze, *made.maze);
  EXPECT_THAT(text, StartsWith(succeeds(between(text, "# ", "\n"))));

  harness::Fingerprint weighted;
  harness::Fingerprint flat;
  weighted.add(made);
  flat.add({std::make_shared<const Maze>(made.maze->flattened()), made.start, made.goal});
  EXPECT_NE(weighted.text(), flat.text());
  const std::string verify = "mazebench verify --family medium --size 20 --seed 5 --count 1 -o ";
  EXPECT_EQ(json::parse(succeeds(verify + "- --terrain"))["workloads"][0]["fingerprint"],
            weighted.text());
  succeeds(verify + "a.json --terrain && " + verify + "b.json");
  expect_refusal("mazebench report a.json b.json", "only one of them has --terrain");
}

TEST_F(Generate, AWorksheetShadesEachWeight) {
  const std::string svg =
      succeeds("mazebench generate --generator caves --seed 2 --terrain --format svg");
  const Problem made = generate_maze("caves", {31, 21}, 2, {.terrain = true});
  std::map<int, Cells> by_weight;
  for (int y = 0; y < 21; ++y) {
    for (int x = 0; x < 31; ++x) {
      by_weight[made.maze->weight({x, y})].emplace(x, y);
    }
  }
  by_weight.erase(1);
  ASSERT_FALSE(by_weight.empty());
  for (const auto& [weight, cells] : by_weight) {
    EXPECT_EQ(drawn_in(fmt::format("weight-{}", weight), svg), cells) << weight;
  }
}

TEST_F(Generate, AWorksheetWithDoorsHasAWayInAndAWayOut) {
  const Problem made = generate_maze("kruskal", {21, 15}, 4, {.doors = true});
  EXPECT_EQ(made.start.y, 0);
  EXPECT_EQ(made.goal.y, 14);
  EXPECT_EQ(
      drawn_in("#000", succeeds("mazebench generate --generator kruskal --size 21x15 --seed 4 "
                                "--doors --format svg")),
      walls_of(*made.maze));
}

TEST_F(Generate, APngOpensToTheSameAnswers) {
  const std::string command = "mazebench generate --generator prim --seed 3";
  succeeds(command + " -o m.PNG");
  EXPECT_EQ(succeeds("mazebench solve m.PNG --json"),
            succeeds(command + " | mazebench solve - --json"));
}

constexpr const char* two_squares = "P2 3 3 255  0 0 255  0 0 0  255 0 0\n";

TEST_F(Generate, AMaskIsInTheCommandAndInTheNamesAndIsNeverReplaced) {
  write("my shape.pgm", two_squares);
  const std::string command = "mazebench generate --generator wilson --mask 'my shape.pgm' ";
  EXPECT_EQ(succeeds(command + "--size 7 --seed 1 --braid 1 --format ascii"),
            "#######\n#S..###\n#.#.###\n#.....#\n###.#.#\n###..G#\n#######\n");
  const std::string tiles = succeeds(command);
  EXPECT_EQ(succeeds(between(tiles, "# ", "\n")), tiles);
  succeeds(command + "--seed 1 --count 2 -o set");
  EXPECT_EQ(succeeds("ls set"),
            "wilson-31x21-1-mask-my shape.txt\nwilson-31x21-2-mask-my shape.txt\n");
  EXPECT_EQ(read("set/wilson-31x21-2-mask-my shape.txt"), succeeds(command + "--seed 2"));
  EXPECT_EQ(run(command + "--format ascii --force -o 'my shape.pgm'").exit_code, 2);
  EXPECT_EQ(read("my shape.pgm"), two_squares);
}

TEST_F(Generate, AWorksheetInAShapeHasNoWallsOutsideIt) {
  write("m.pgm", two_squares);
  const std::string command = "mazebench generate --generator prim --mask m.pgm --size 7 --seed 1";
  Cells walls = walls_of(*harness::parse_maze("", succeeds(command)).maze);
  std::erase_if(walls, [](auto cell) {
    return std::min(cell.first, cell.second) < 2 && std::max(cell.first, cell.second) > 4;
  });
  EXPECT_EQ(drawn_in("#000", succeeds(command + " --format svg")), walls);
}

TEST_F(Generate, ABookletHasAPageForEachMazeAndThenTheirSolutions) {
  const std::string command = "mazebench generate --generator sidewinder --size 11 --doors ";
  const std::string booklet = command + "--seed 8 --count 5 --title '<b>Year 5 & 6' -o book.html";
  succeeds(booklet + " && " + booklet);
  const std::string html = read("book.html");
  EXPECT_THAT(html, Not(HasSubstr("<b>")));
  std::vector<std::string> pages;
  for (std::size_t at = 0; (at = html.find("<section>", at + 1)) != std::string::npos;) {
    pages.push_back(between(html.substr(at), "<section>", "</section>"));
    EXPECT_THAT(pages.back(), HasSubstr("&#60;b&#62;Year 5 &#38; 6"));
  }
  ASSERT_EQ(pages.size(), 7U);
  for (std::size_t i = 0; i < 5; ++i) {
    const std::string sheet =
        succeeds(fmt::format("{} --seed {} --format svg --solution", command, 8 + i));
    EXPECT_THAT(pages[i], HasSubstr(fmt::format(">Maze {}<", i + 1)));
    EXPECT_THAT(pages[i],
                HasSubstr(fmt::format("Seed {}. The solution is on page {}.", 8 + i, 6 + i / 4)));
    EXPECT_THAT(pages[i], Not(HasSubstr(path_colour)));
    EXPECT_EQ(drawn_in("#000", pages[i]), drawn_in("#000", sheet));
    const std::string solution =
        between(pages[5 + i / 4], fmt::format("Maze {}, seed {}<", i + 1, 8 + i), "</figure>");
    EXPECT_EQ(drawn_in(path_colour, solution), drawn_in(path_colour, sheet));
  }
}

TEST_F(Generate, ABookletDoesNotReplaceAMaze) {
  succeeds("mazebench generate --family easy --format tiles -o maze.html");
  expect_refusal("mazebench generate --family easy --count 2 -o maze.html", "--force");
}

TEST_F(Generate, RefusesWhatItCannotMakeAndWritesNothing) {
  for (const auto& [flags, message] :
       {std::pair{"", "either --family or --generator"},
        {"--family easy --generator prim", "either --family or --generator"},
        {"--generator prims --count 2 -o set", "unknown generator 'prims'; choose from"},
        {"--generator prim --size 4", "5 to 16384"},
        {"--generator prim --density 0.3", "only the scatter generator"},
        {"--generator prim --braid 50", "--braid"},
        {"--family easy --braid 0.5", "go with --generator"},
        {"--family easy --mask m.png", "go with --generator"},
        {"--generator prim --mask m.png", "m.png"},
        {"--generator prim --title Mine", "--title goes with a booklet"},
        {"--generator prim --count 1001 -o b.html", "at most 1000 mazes"},
        {"--generator prim --count 2 --size 4096 -o b.html", "4096x4096 cells in all"},
        {"--family easy --count 2", "with --count, a folder"},
        {"--family easy --solution", "--solution goes with --format svg"},
        {"--family easy --format gif", "tiles, ascii, movingai, svg, png"},
        {"--family easy -o m.PDF", "cannot write pdf"},
        {"--family easy --terrain --format tiles", "cannot hold the weights"},
        {"--family easy --terrain -o m.map", "cannot hold the weights"},
        {"--family easy --terrain -o m.png", "cannot hold the weights"}}) {
    expect_refusal(fmt::format("mazebench generate {}", flags), message);
  }
  EXPECT_EQ(succeeds("ls -A"), "");
}

}  // namespace
}  // namespace mazebench::tests
