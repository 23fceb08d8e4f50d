// Files, folders and limits, through the real program.
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>
#include <utility>
#include <vector>
#include "harness/files/ascii.hpp"
#include "harness/results/results_file.hpp"
#include "harness/workloads/workload.hpp"

namespace mazebench::tests {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

class Files : public ProgramTest {
 protected:
  // The first answer is that of astar.
  json solve(const std::string& arguments, std::size_t answer = 0) const {
    return json::parse(
        succeeds("mazebench solve --json --solver astar " + arguments))["answers"][answer];
  }

  std::vector<std::string> workloads_of(const std::string& arguments) const {
    const json results = json::parse(succeeds("mazebench verify -o - " + arguments));
    std::vector<std::string> names;
    for (const json& workload : results["workloads"]) {
      names.push_back(workload["name"]);
    }
    return names;
  }
};

class RealFiles : public Files {
 protected:
  void SetUp() override {
    if (!data_folder()) {
      GTEST_SKIP() << no_data;
    }
    std::filesystem::create_directory_symlink(*data_folder(), path("data"));
  }
};

class LittleMemory : public Files {
 protected:
  void SetUp() override {
    if (run(within(64, "mazebench --version")).exit_code != 0) {
      GTEST_SKIP() << "the program cannot start under a memory limit, as with AddressSanitizer";
    }
  }

  static std::string within(int megabytes, std::string_view command) {
    return fmt::format("ulimit -v {} && {}", megabytes * 1024, command);
  }
};

TEST_F(Files, TheFormatIsToldFromTheContentWhateverTheName) {
  write("迷路 é.map", "1 0 2\n");
  write("mouse.scen", "o---o---o\n| S   G |\no---o---o\n");
  write("map.txt", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  write("scenario.json", "version 1\n0 map.txt 3 1 0 0 2 0 2\n");
  EXPECT_EQ(solve("'迷路 é.map'")["moves"], 2);
  EXPECT_EQ(solve("mouse.scen")["moves"], 2);
  EXPECT_EQ(solve("map.txt --start 0,0 --goal 2,0")["moves"], 2);
  EXPECT_THAT(workloads_of("scenario.json 迷路*"), ElementsAre("scenario.json", "迷路 é.map"));
}

TEST_F(Files, AGridOfZeroAndOneIsReadWithTheFlagsThatItsMessageNames) {
  write("course.csv", "0,1,0\n0,1,0\n0,0,0\n");
  expect_refusal("mazebench solve course.csv", "with --wall, --start and --goal");
  EXPECT_EQ(solve("course.csv --wall 1 --start 0,0 --goal 2,0")["moves"], 6);
  EXPECT_EQ(solve("course.csv --wall 0 --start 1,0 --goal 1,1")["moves"], 1);
  EXPECT_THAT(workloads_of("course.csv --wall 1 --start 0,0 --goal 2,0"),
              ElementsAre("course.csv"));
}

class Cases : public Files {
 protected:
  void SetUp() override {
    std::filesystem::copy(MAZEBENCH_SOURCE_DIR "/tests/files/cases", path(""));
  }
};

TEST_F(Cases, HaveTheirFewestMoves) {
  for (const auto& [arguments, moves] :
       {std::pair{"size-header-12.txt", 18},
        {"hash-space-ab.txt", 6},
        {"header-h-w.txt", 6},
        {"x-and-o.txt", 6},
        {"spaces-trimmed.txt", 7},
        {"posts-under-number.txt", 6},
        {"numpy-repr.txt", 4},
        {"binary-with-letters.csv --wall 1", 6},
        {"minus-one.txt --wall=-1 --start 1 --goal 2", 6},
        {"minus-one.txt --wall -1 --start 1 --goal 2", 6},
        {"closed-on-push-euclid.txt", 10},
        {"hash-wall-row-dropped.txt --wall '#' --start 1 --goal 2", 6},
        {"blank-cells.tsv", 6},
        {"empty-strings.json", 6},
        {"left-column.txt", 4},
        {"letters.txt --wall T --start S --goal G", 10},
        {"trailing-comma.csv", 10},
        {"gaps.txt", 18},
        {"two-arrays.json --wall 1 --start 1,3 --goal 7,3", 14},
        {"booleans.json --wall true --start 1,3 --goal 7,3", 14},
        {"gridlines.png", 14},
        {"blue-path.png", 14},
        {"two-red.png --start 1,3 --goal 7,3", 14},
        {"margin.png", 24},
        {"margin.png --start 2,0 --goal 2,10", 26},
        {"thin-walls.png", 18},
        {"thin-walls.png --cell 1", 118},
        {"dim.png", 18},
        {"plain.bmp", 18},
        {"plain.gif", 18},
        {"plain.jpg", 18},
        {"room-with-bays.pgm --start 5,4 --goal 26,19", 110},
        {"room-with-shelves.pgm --start 5,4 --goal 26,19", 66},
        {"rosmap.yaml", 18}}) {
    EXPECT_EQ(solve(arguments)["moves"], moves) << arguments;
  }
  EXPECT_THAT(succeeds("mazebench solve size-header-12.txt"),
              HasSubstr("12x12, from 1,1 to 10,10"));
  EXPECT_THAT(succeeds("mazebench solve spaces-trimmed.txt"), HasSubstr("5x3, from 0,0 to 4,1"));
}

TEST_F(Cases, SayInOneLineWhatWasGuessed) {
  EXPECT_EQ(run("mazebench solve x-and-o.txt").err,
            "Took 'X' for walls, 'A' for the start, 'B' for the goal, 'O' for free cells.\n");
}

TEST_F(Cases, GetACommandOnlyIfJustOneChoiceJoinsTheEnds) {
  write("stars.txt", "*****\n*@  *\n*** *\n*$  *\n*****\n");
  const Ran refused = run("mazebench solve stars.txt");
  ASSERT_EQ(refused.exit_code, 2);
  EXPECT_EQ(solve(refused.err.substr(refused.err.rfind("mazebench solve ") + 16))["moves"], 6);
  for (const auto& [arguments, cause] :
       {std::pair{"at-dash.maze", "--wall"},
        {"zero-wall.csv", "--wall"},
        {"binary-with-letters.csv", "--wall"},
        {"hash-wall-row-dropped.txt", "--wall"},
        {"ghost.lay", "--goal"},
        {"weights.csv", "--terrain"},
        {"pandas.csv --wall 1 --start 1,3 --goal 7,3", "only numbers the cells"},
        {"box.txt", "thin lines"},
        {"underscore.txt", "thin lines"},
        {"wallbits.txt", "code the walls around each cell"},
        {"cell-objects.json", "no array of rows"},
        {"graph.txt", "a graph's edges"},
        {"corner-marks.png", "no start"}}) {
    const Ran ran = run(fmt::format("mazebench solve {}", arguments));
    EXPECT_EQ(ran.exit_code, 2) << arguments;
    EXPECT_THAT(ran.err,
                testing::AllOf(HasSubstr(cause), testing::Not(HasSubstr("mazebench solve"))));
  }
}

TEST_F(Files, ARosMapIsFreeWhereItsThresholdsSay) {
  write("maps/m.pgm", "P2 6 1 255\n254 220 205 100 10 0\n");
  const auto free_cells = [&](std::string_view settings) {
    write("maps/m.yaml", fmt::format("image: m.pgm\nresolution: 0.05\n{}\n", settings));
    return harness::write_rows(*harness::load_maze(path("maps/m.yaml").string()).maze);
  };
  EXPECT_EQ(free_cells("negate: 0\nfree_thresh: 0.25"), "..####\n");
  EXPECT_EQ(free_cells("negate: false\nfree_thresh: 0.1"), ".#####\n");
  EXPECT_EQ(free_cells("negate: 1\nfree_thresh: 0.25"), "####..\n");
  EXPECT_EQ(free_cells("mode: scale\nfree_thresh: 0.25"), "...###\n");
  EXPECT_EQ(free_cells("mode: raw\nfree_thresh: 0.05"), "#####.\n");
  EXPECT_THROW(free_cells("negate: 0"), harness::InputError);
  EXPECT_THROW(free_cells("origin: [0, 0"), harness::InputError);
}

TEST_F(Files, ResultsOpenAsPowerShellSavesThem) {
  std::string wide = "\xff\xfe";
  for (const char letter : succeeds("mazebench verify easy --solver bfs -o -")) {
    wide += {letter, '\0'};
  }
  write("r.json", wide);
  EXPECT_TRUE(harness::is_results(wide));
  EXPECT_THAT(succeeds("mazebench report r.json"), HasSubstr("bfs"));
}

TEST_F(Cases, OfOtherKindsAreRefusedByTheirKind) {
  expect_refusal("mazebench solve walls-per-cell.csv", "a table of the walls around each cell");
  expect_refusal("mazebench verify weighted-terrain.map", "weighted terrain");
}

TEST_F(Cases, TheCheapestWayThroughASwampIsNotTheShortest) {
  const json cheapest = solve("swamp.txt --terrain");
  EXPECT_EQ(cheapest["cost"], 5);
  EXPECT_EQ(cheapest["moves"], 4);
  const json fewest = solve("swamp.txt --terrain --solver bfs", 1);
  EXPECT_EQ(fewest["cost"], 10);
  EXPECT_EQ(fewest["moves"], 2);
  EXPECT_EQ(solve("swamp.txt --terrain --moves 8")["cost"], 42);
  EXPECT_THAT(
      succeeds("mazebench solve swamp.txt --terrain"),
      testing::AllOf(testing::StartsWith("S 9 G \n* *2* \n"), HasSubstr("Blind to the weights")));
  expect_refusal("mazebench solve swamp.txt --terrain --moves 8 --solver jps",
                 "does not run on terrain");
}

TEST_F(Cases, AQueryOnWaterIsLeftOutWithANote) {
  const Ran ran = run("mazebench verify water.map.scen");
  EXPECT_EQ(ran.exit_code, 0);
  EXPECT_THAT(ran.out, HasSubstr("1 published length"));
  EXPECT_THAT(ran.err, HasSubstr("left out 1 query from water to water"));
}

TEST_F(Files, AHeaderSetsTheRulesAndSolversUnlessFlagsDo) {
  write("m.txt",
        "# mazebench maze\n# terrain: yes\n# moves: 8\n# solvers: dijkstra, bfs\n"
        "# caption: Mind the swamp.\nS9G\n.2.\n");
  const json solved = json::parse(succeeds("mazebench solve m.txt --json"));
  EXPECT_EQ(solved["answers"][0]["solver"], "dijkstra");
  EXPECT_EQ(solved["answers"][0]["cost"], 42);
  EXPECT_EQ(solved["answers"].size(), 2);
  EXPECT_EQ(solve("m.txt --moves 4")["cost"], 5);
  EXPECT_THAT(succeeds("mazebench solve m.txt"), HasSubstr("Mind the swamp."));
  const json workload = json::parse(succeeds("mazebench verify m.txt -o -"))["workloads"][0];
  EXPECT_EQ(workload["rules"]["moves"], 8);
  EXPECT_EQ(workload["solvers"][0]["cost"], 42);
}

TEST_F(Files, AFlagThatHasNoEffectSaysSoAndTheExitCodeStays) {
  write("m.txt", "1 0 2\n");
  write("m.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  for (const auto& [command, flag] : {std::pair{"verify m.txt --size 9", "--size"},
                                      {"verify m.txt --count 2", "--count"},
                                      {"verify m.txt --seed 1", "--seed"},
                                      {"verify m.txt --map m.map", "--map"},
                                      {"verify m.txt --doors", "--doors"},
                                      {"verify m.txt --corners cut", "--corners"},
                                      {"verify m.map --wall 1", "--wall"},
                                      {"verify m.map --terrain", "--terrain"},
                                      {"solve m.txt --corners cut", "--corners"},
                                      {"solve m.txt --wall W", "--wall"},
                                      {"solve m.txt --cell 2", "--cell"},
                                      {"solve m.txt --solver astar --no-skip", "--no-skip"}}) {
    const Ran ran = run(fmt::format("mazebench {}", command));
    EXPECT_EQ(ran.exit_code, 0) << command;
    EXPECT_THAT(ran.err, testing::MatchesRegex(fmt::format("{} has no effect: [^\n]*\n", flag)));
  }
  EXPECT_EQ(run("mazebench verify m.txt m.map --count 2 --seed 3 --moves 8 --corners cut").err, "");
  EXPECT_EQ(run("mazebench verify m.txt --family easy --size 9 --count 2 --doors").err, "");
}

TEST_F(Files, NamesThatDifferOnlyInBytesThatAreNotUtf8StayApart) {
  write("set/a\xfe.txt", "1 0 2\n");
  write("set/a\xff.txt", "1 2\n");
  succeeds("mazebench verify set -o r.json");
  EXPECT_THAT(succeeds("mazebench report r.json --format csv"),
              testing::AllOf(HasSubstr("a\\xfe.txt"), HasSubstr("a\\xff.txt")));
  EXPECT_EQ(harness::parse_results("r", read("r.json")).workloads[1].origin.name, "set/a\xff.txt");
}

TEST_F(Files, TheCommandThatReplaysAProblemWorksWhateverTheNameAndSymbols) {
  write("-dash.txt", "-1 -1 -1\n7 0 8\n");
  write("-m.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  write("-m.scen", "version 1\n0 -m.map 3 1 0 0 2 0 2\n");
  const auto open = [&](const char* name, const harness::ReadOptions& options) {
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(path(""));
    harness::Workload workload = harness::open_workload(
        {.source = harness::Source::file, .name = name, .file = options}, {});
    std::filesystem::current_path(before);
    return workload;
  };
  const harness::Workload maze = open("-dash.txt", {"7", "8", {"-1"}});
  const Ran replayed = run(maze.solve_command(0, "mazebench", "astar"));
  EXPECT_THAT(replayed.out, HasSubstr("3x2, from 0,1 to 2,1"));
  EXPECT_EQ(replayed.err, "");
  succeeds("mazebench verify --solver astar " + open("-m.scen", {}).arguments());
}

TEST_F(Files, AFolderMeansTheProblemsInIt) {
  write("set/b.txt", "1 0 2\n");
  write("set/a", "o---o---o\n| S   G |\no---o---o\n");
  write("set/lone.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  write("set/notes.txt", "Mazes for Tuesday\n---\n");
  write("set/chart.pgm", "P2 2 1 1\n1 1\n");
  for (const char* aside : {"set/README", "set/.hidden", "set/b.txt~", "set/deeper/c.txt"}) {
    write(aside, "1 2\n");
  }
  succeeds("mazebench generate --family easy -o set/m.map && mazebench verify hard -o set/r.json");
  EXPECT_THAT(workloads_of("set"), ElementsAre("a", "b.txt", "lone.map", "m.map.scen"));
  EXPECT_EQ(run("mazebench verify set").err,
            "Left out, as not mazes: set/deeper, set/notes.txt.\n");
  EXPECT_THAT(succeeds("mazebench run set/deeper/ --repetitions 1"), HasSubstr("c.txt"));
}

TEST_F(Files, AFolderWithADamagedMazeOrWithNoneIsRefused) {
  write("set/good.txt", "1 0 2\n");
  write("set/ragged.txt", "1 0 0\n0 2\n");
  expect_refusal("mazebench verify set", "set/ragged.txt:2: a ragged row");
  expect_refusal("mkdir empty && mazebench verify empty", "empty: no mazes or scenarios");
}

TEST_F(Files, CostsAndMarksHoldAlongACorridorOfAMillionMoves) {
  constexpr int width = 16384;
  constexpr int corridors = 65;
  const std::string open(width - 1, '0');
  const std::string wall(width - 1, '3');
  std::string snake = "1" + open + "\n";
  for (int i = 1; i < corridors; ++i) {
    snake += i % 2 == 1 ? wall + "0\n" : "0" + wall + "\n";
    snake += open + (i + 1 == corridors ? "2\n" : "0\n");
  }
  write("snake.txt", snake);
  constexpr int moves = corridors * (width + 1) - 2;
  const json results =
      json::parse(succeeds("mazebench verify snake.txt --moves 8 --solver lee-bfs,astar,jps -o -"));
  const json& rows = results["workloads"][0]["solvers"];
  ASSERT_EQ(rows.size(), 3);
  for (const json& row : rows) {
    EXPECT_EQ(row["moves"], moves);
    EXPECT_EQ(row["cost"], 10 * moves);
  }
}

TEST_F(LittleMemory, WhatIsBeyondTheLimitsIsRefusedBeforeAnyLargeAllocation) {
  write("lying.map", "type octile\nheight 16384\nwidth 16384\nmap\n" + std::string(16384, '.'));
  write("lying.in", "16384 16384\n0 0 1 0\n" + std::string(16384, '.'));
  write("deep.json", R"({"format": "mazebench-results", "x": )" + std::string(4'000'000, '['));
  write("huge.txt", "1 0 2\n");
  std::filesystem::resize_file(path("huge.txt"), (1U << 30U) + 1);
  for (const auto& [command, message] :
       {std::pair{"verify lying.map", "1 row, but the height is 16384"},
        {"solve lying.in", "1 row, but the height is 16384"},
        {"report deep.json", "nested"},
        {"solve huge.txt", "larger than 1 GiB"},
        {"generate --family hard --size 16385", "at most 16384 cells a side"},
        {"verify --size 99999999999999999999", "at most 16384 cells a side"},
        {"generate --family hard --count 1000001 -o many", "1000000"},
        {"run --size 16384 --count 1000", "at once"}}) {
    expect_refusal(within(64, fmt::format("mazebench {}", command)), message);
  }
}

TEST_F(LittleMemory, RunningOutIsAClearErrorThatLeavesNoFile) {
  for (const char* command : {"generate --generator prim", "verify", "run --family easy"}) {
    expect_refusal(within(64, fmt::format("mazebench {} --size 16384 -o out", command)),
                   "out of memory");
  }
  EXPECT_EQ(succeeds("ls -A"), "");
}

// Together, the mazes alone would fill the 64 MB.
TEST_F(LittleMemory, VerifyHoldsOnlyAFewProblemsAtATime) {
  EXPECT_THAT(succeeds(within(64,
                              "mazebench verify --generator rooms --size 1024 --count 64 "
                              "--solver greedy --jobs 1")),
              HasSubstr("64 problems"));
}

TEST_F(RealFiles, MicromouseMazesHaveTheirKnownAnswers) {
  for (const auto& [name, moves] : {std::pair{"AAMC24Maze", 44},
                                    {"alljapan-001-1980", 58},
                                    {"br2025-robochallenge-day1", 76},
                                    {"japan2010hef", 134},
                                    {"Portugal-2024-Final", 138},
                                    {"apec2019", 210}}) {
    EXPECT_EQ(solve(fmt::format("data/micromouse/{}.txt", name))["moves"], moves) << name;
  }
  EXPECT_EQ(solve("data/micromouse/001.txt")["found"], false);
  expect_refusal("mazebench solve data/micromouse/minimaze.txt", "no start; give --start");
  EXPECT_EQ(workloads_of("data/micromouse").size(), 8);
}

TEST_F(RealFiles, TileMazesHaveTheirKnownAnswers) {
  EXPECT_EQ(solve("data/tiles/wall-as-typed.txt")["moves"], 14);
  EXPECT_EQ(solve("data/tiles/wall-as-typed.txt --moves 8")["cost"], 116);
  EXPECT_EQ(solve("data/tiles/diagonal-wall.txt --moves 8")["found"], false);
  EXPECT_EQ(solve("data/tiles/diagonal-wall.txt --moves 8 --corners squeeze")["cost"], 38);
  EXPECT_EQ(solve("data/tiles/fewest-is-not-cheapest.txt --moves 8")["cost"], 84);
  EXPECT_EQ(solve("data/tiles/manhattan-overestimates.txt --moves 8")["cost"], 58);
}

}  // namespace
}  // namespace mazebench::tests
