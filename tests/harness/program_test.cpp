// The real program, run as a user would run it.
#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/text/quoting.hpp"
#include "tests/support/program.hpp"

namespace mazebench::tests {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

using Program = ProgramTest;

TEST_F(Program, SolvePrintsTheDocumentedJson) {
  EXPECT_EQ(json::parse(succeeds("echo 1 0 2 | mazebench solve - --json --solver lee-naive")),
            json::parse(R"(
      {"width": 3, "height": 1, "start": [0, 0], "goal": [2, 0],
       "rules": {"moves": 4, "corners": "avoid", "cost": "unit"},
       "answers": [{"solver": "lee-naive", "found": true, "moves": 2, "cost": 2,
                    "path": [[0, 0], [1, 0], [2, 0]],
                    "expanded": 2, "generated": 3, "scanned": 6, "peak_open": 1}]})"));
  const json none = json::parse(succeeds("mazebench solve no-path --json"))["answers"][2];
  EXPECT_TRUE(none["moves"].is_null() && none["cost"].is_null() && none["path"].empty());
  EXPECT_THAT(succeeds(R"(printf '1 0\n0 2' | mazebench solve - --json --moves 8 --cost octile)"),
              HasSubstr("\"cost\":1.414214,"));
}

TEST_F(Program, AFlagForFilesIsNotSilentlyIgnored) {
  succeeds("mazebench generate --family easy --size 8 -o m.map");
  expect_refusal("mazebench verify --map m.map", "go with a file");
  expect_refusal("mazebench verify --family easy --start 1,1", "go with a file");
  expect_refusal("mazebench verify m.map.scen --start 1,1", "has its own ends");
}

TEST_F(Program, MergedReportsMarkOtherMachinesAndUntimedRows) {
  const std::string flags = " --size 8 --count 2 --solver astar --family ";
  succeeds("mazebench run -o a.json" + flags + "easy && mazebench verify -o c.json" + flags +
           "medium");
  succeeds("mazebench run -o -" + flags + R"(hard | sed 's/"host": "/&other/' >b.json)");
  EXPECT_THAT(succeeds("mazebench report a.json b.json --format junit"),
              HasSubstr("different machines"));
  EXPECT_THAT(succeeds("mazebench report a.json c.json --format gbench"),
              HasSubstr("Not timed: medium/8: astar."));
}

TEST_F(Program, SolveDrawsThePathWithoutColourInAPipe) {
  EXPECT_THAT(succeeds(R"(printf '1 3 2\n0 0 0' | mazebench solve -)"),
              testing::StartsWith("S ##G \n* * * \n"));
}

TEST_F(Program, ANameInBracketsIsAFileAndNoList) {
  write("[a]", "1 2\n");
  write("a", "1 0 0 2\n");
  EXPECT_EQ(json::parse(succeeds("mazebench solve '[a]' --json"))["width"], 2);
  expect_refusal("mazebench verify '[]'", "[]: cannot read");
}

TEST_F(Program, ListNamesWhatCanBeChosen) {
  const std::string listed = succeeds("mazebench list");
  for (const char* name : {"astar-manhattan", "jps", "dead-end", "kruskal", "presets"}) {
    EXPECT_THAT(listed, HasSubstr(name));
  }
}

TEST_F(Program, BadInputGetsExitTwoAndOneLine) {
  write("ragged.txt", "1 0 0\n0 2\n");
  write("no-goal.txt", "1 0 3\n");
  expect_refusal("mazebench solve ragged.txt", "ragged.txt:2");
  expect_refusal("mazebench verify no-goal.txt", "no goal");
  expect_refusal("mazebench solve hard --start 0,0", "the start 0,0 is on a wall");
  expect_refusal("mazebench solve hard --goal 99,1", "outside the maze");
  expect_refusal("mazebench solve absent.txt", "absent.txt: cannot read");
  expect_refusal("mazebench run --solver astra", "unknown solver 'astra'");
  expect_refusal("mazebench run --solver jps", "jps does not accept 4 moves");
  expect_refusal("mazebench run --family herd", "unknown family 'herd'");
  expect_refusal("mazebench run --size 7", "8 to 16384");
  expect_refusal("mazebench run --count -1", "--count");
  expect_refusal("mazebench run --size 16384 --count 100", "at once");
  expect_refusal("mazebench run --moves 6", "--moves: '6' is not one of 4, 8");
  expect_refusal("mazebench run --frobnicate", "--frobnicate");
  expect_refusal("mazebench run -o .", "cannot write");
  expect_refusal("mazebench report ragged.txt", "not a results file");
  expect_refusal("mazebench walk", "unknown command");
  expect_refusal("mazebench list >/dev/full", "cannot write");
}

TEST_F(Program, RunTimesWhatItVerifiedWhateverGoogleBenchmarksVariablesSay) {
  EXPECT_THAT(succeeds("BENCHMARK_FILTER=none BENCHMARK_LIST_TESTS=true BENCHMARK_OUT=stray "
                       "BENCHMARK_REPORT_AGGREGATES_ONLY=true BENCHMARK_MIN_TIME=0x "
                       "mazebench run --family easy --size 16x12 --repetitions 2 -o out/r.json"),
              testing::EndsWith(
                  "Verified 192 answers to 64 problems: all paths legal, all promises kept.\n"));
  EXPECT_FALSE(std::filesystem::exists(path("stray")));
  const json workload = json::parse(read("out/r.json"))["workloads"][0];
  EXPECT_EQ(workload["name"], "easy/16x12");
  ASSERT_EQ(workload["solvers"].size(), 3U);
  for (const json& row : workload["solvers"]) {
    EXPECT_EQ(row["repetitions_ns"].size(), 2U);
    EXPECT_GT(row["prepare_ns"], 0);
    EXPECT_GT(row["time_ns"], 0);
  }
}

TEST_F(Program, ProblemIOfAWorkloadIsWhatGenerateMakes) {
  const auto fingerprint = [&](const std::string& command) {
    return json::parse(succeeds(command + " -o -"))["workloads"][0]["fingerprint"];
  };
  EXPECT_EQ(fingerprint("mazebench generate --family hard --size 20 --seed 7 | mazebench verify -"),
            fingerprint("mazebench verify --family hard --size 20 --seed 7 --count 1"));
}

TEST_F(Program, ThePartsOfASplitRunMergeIntoTheBytesOfOneRun) {
  const std::string whole = succeeds("mazebench verify hard --family hard,easy --size 16,8 -o -");
  EXPECT_EQ(succeeds("mazebench verify hard -o a.json >&2 && "
                     "mazebench verify --family hard --size 8,16 -o b.json >&2 && "
                     "mazebench verify --family easy --size 8,16 -o c.json >&2 && "
                     "mazebench report a.json b.json c.json --format json"),
            whole);
  expect_refusal("mazebench report a.json a.json", "comes twice");
}

TEST_F(Program, AScenarioFindsItsMapAndIsHeldToItsPublishedLengths) {
  write("maps/dao/m.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
  write("scenarios/dao/s.scen", "version 1\n0 maps/dao/m.map 3 2 0 0 2 1 2.42\n");
  EXPECT_THAT(succeeds("mazebench verify scenarios/dao/s.scen"),
              HasSubstr("1 published length matched"));
  write("off.scen", "version 1\n0 gone.map 3 2 0 0 2 1 2.421\n");
  expect_refusal("mazebench verify off.scen", "--map");
  const Ran off = run("mazebench verify off.scen --map maps/dao/m.map");
  EXPECT_EQ(off.exit_code, 1);
  EXPECT_THAT(off.out, HasSubstr("astar differs from the published length 2.421"));
  EXPECT_THAT(succeeds("mazebench verify off.scen --map maps/dao/m.map --moves 4"),
              Not(HasSubstr("published")));
  write("wide.scen", "version 1\n0 maps/dao/m.map 4 2 0 0 2 1 2.41\n");
  expect_refusal("mazebench verify wide.scen", "wide.scen:2: the query is for a 4x2 map");
}

TEST_F(Program, TheCommandThatAWrongPublishedLengthPrintsFindsItAgain) {
  write("my map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
  write("it's off.scen", "version 1\n0 m 3 2 0 0 2 0 2\n0 m 3 2 0 0 2 1 3\n0 m 3 2 0 0 0 1 1\n");
  const Ran first = run("mazebench verify *.scen --map 'my map' --solver astar");
  constexpr std::string_view lead = "To reproduce: ";
  ASSERT_THAT(first.out, HasSubstr(lead));
  const std::string rest = first.out.substr(first.out.find(lead) + lead.size());
  const Ran again = run(rest.substr(0, rest.find('\n')));
  EXPECT_EQ(again.exit_code, 1) << again.err;
  EXPECT_THAT(again.out, HasSubstr("differs from the published length 3"));
}

TEST_F(Program, AMapWithoutEndsGetsConnectedPairs) {
  write("m.map", "type octile\nheight 2\nwidth 5\nmap\n..@..\n@@.@.\n");
  EXPECT_THAT(succeeds("mazebench verify m.map"), HasSubstr("64/64"));
}

TEST_F(Program, ReproducesThePublishedLengthsOfRealScenarios) {
  const auto data = data_folder();
  if (!data) {
    GTEST_SKIP() << no_data;
  }
  const std::string go =
      "cd " + harness::shell_word((*data / "movingai").string()) + " && mazebench verify ";
  EXPECT_THAT(succeeds(go + "*.scen --count 4 --solver lee-bfs,astar,jps"),
              HasSubstr("52 published lengths matched"));
  EXPECT_THAT(
      succeeds(go + "arena.map.scen den312d.map.scen lak203d.map.scen --count 30 --solver all"),
      HasSubstr("90 published lengths matched."));
}

TEST_F(Program, GoogleBenchmarksCompareScriptAcceptsTheGbenchFormat) {
  if (run("test -f /usr/share/benchmark/compare.py && /usr/bin/python3 -c 'import scipy'")
          .exit_code != 0) {
    GTEST_SKIP() << "needs libbenchmark-tools and python3-scipy";
  }
  // The stored file has no processor times.
  succeeds(
      "mazebench run --family hard --size 8 --solver astar --repetitions 3 --format gbench -o "
      "a.json &&"
      "mazebench report " MAZEBENCH_SOURCE_DIR
      "/tests/harness/results-0.1.0.json --format gbench -o b.json");
  EXPECT_THAT(read("b.json"), HasSubstr("cpu_time is 0"));
  EXPECT_THAT(succeeds("/usr/bin/python3 /usr/share/benchmark/compare.py --no-color -a benchmarks "
                       "b.json a.json"),
              testing::AllOf(HasSubstr("hard/8/astar_mean"), HasSubstr("hard/8/astar_median")));
}

TEST_F(Program, TheFormatsForOtherToolsHaveARowForEachMeasure) {
  write("<a&\xff>.txt", "1 0 2");
  succeeds("mazebench run *.txt --solver astar --repetitions 1 -o r.json");
  const json rows = json::parse(succeeds("mazebench report r.json --format github-benchmark"));
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0]["unit"], "ns");
  EXPECT_EQ(rows[1]["name"], R"(<a&\xff>.txt/astar expanded)");
  EXPECT_EQ(rows[1]["value"], 2);
  EXPECT_THAT(succeeds("mazebench report r.json --format junit"),
              HasSubstr("<testcase classname=\"&#60;a&#38;\\xff&#62;.txt\" name=\"astar\""));
}

TEST_F(Program, JunitHasTheAttributesThatJenkinsAndTestReporterNeed) {
  const std::string xml = succeeds("mazebench verify easy --solver astar --format junit");
  const std::string totals = R"(name="mazebench" tests="1" failures="0" errors="0" time="0.000")";
  EXPECT_THAT(xml, HasSubstr("<testsuites " + totals + ">"));
  EXPECT_THAT(xml, HasSubstr("<testsuite " + totals + " skipped=\"0\">"));
}

TEST_F(Program, CompareFailsAWeakerPromiseAndMoreMoves) {
  succeeds(
      "mazebench verify --family easy --size 8 --moves 8 --solver astar,lee-bfs,astar:w=2 -o "
      "base.json");
  const auto against = [&](const std::string& edit, const std::string& detail) {
    const Ran ran =
        run("sed '" + edit + "' base.json >new.json; mazebench compare base.json new.json");
    EXPECT_EQ(ran.exit_code, 1) << edit << ran.err;
    EXPECT_THAT(ran.out, HasSubstr(detail));
    EXPECT_THAT(succeeds("mazebench compare new.json base.json"), HasSubstr("improved"));
  };
  against(R"(s/: "cheapest"/: "any"/)", "promise cheapest → any");
  against(R"(s/"bound": 2/"bound": 50/)", "promise any within 2× → any within 50×");
  against(R"(/fewest-moves/,/"cost"/s/"moves": /&1/)", "WORSE    moves ");
}

TEST_F(Program, CompareSaysWhenTimesWereTakenByDifferentMethods) {
  succeeds(
      "mazebench run easy --solver astar --repetitions 1 -o a.json && grep -v '\"method\"' a.json "
      ">old.json");
  EXPECT_THAT(succeeds("mazebench compare old.json a.json"), HasSubstr("(different methods)"));
  EXPECT_THAT(succeeds("mazebench compare a.json a.json"), Not(HasSubstr("different")));
}

TEST_F(Program, ProblemsHasARowForEachProblemAndSolver) {
  write("m.txt", "1 3 2\n0 0 0\n");
  write("n.txt", "1 3 2\n");
  EXPECT_EQ(
      succeeds("mazebench verify ?.txt --solver astar -o - | mazebench report - --format problems"),
      "workload,solver,problem,start_x,start_y,goal_x,goal_y,moves,cost,expanded,time_ns\n"
      "m.txt,astar,0,0,0,2,0,4,4.000000,4,\n"
      "n.txt,astar,0,0,0,2,0,,,1,\n");
  expect_refusal("mazebench report " MAZEBENCH_SOURCE_DIR
                 "/tests/harness/results-version-1.json --format problems",
                 "hold only totals");
}

TEST_F(Program, TheTableFitsAHundredColumnsAndShowsCostsThatDiffer) {
  const std::string flags = " --family easy --size 16 --count 8 --repetitions 1 --solver astar,";
  const std::string table = succeeds("mazebench run --moves 8" + flags + "astar-manhattan,greedy");
  const std::string heading = table.substr(0, table.find('\n'));
  EXPECT_THAT(heading, testing::AllOf(HasSubstr(" cost "), HasSubstr(" memory")));
  EXPECT_LE(heading.size(), 100U);
  EXPECT_THAT(table, HasSubstr("the paths of greedy cost"));
  EXPECT_THAT(succeeds("mazebench run" + flags + "lee-bfs | head -1"), Not(HasSubstr("cost")));
}

TEST_F(Program, VerifyWritesTheSameBytesForAnyNumberOfJobsAndInOneProcess) {
  const std::string verify =
      "mazebench verify --size 12 --count 600 --family easy,no-path --moves 8 -o - ";
  const std::string alone = succeeds(verify + "--jobs 1");
  EXPECT_EQ(succeeds(verify + "--jobs 5"), alone);
  EXPECT_EQ(succeeds(verify + "--jobs 3 --in-process"), alone);
}

TEST_F(Program, GenerateWritesTheSameFilesForAnyNumberOfJobs) {
  const std::string generate = "mazebench generate --family hard --seed 1 --count 20 ";
  succeeds(generate + "--jobs 1 -o a && " + generate + "--jobs 4 -o b && diff -r a b");
}

TEST_F(Program, OnTerrainASolverThatIgnoresItPromisesLessAndJpsDoesNotRun) {
  const std::string verify = "vices verify --family easy --size 16 --count 4 --terrain ";
  EXPECT_THAT(succeeds(verify),
              HasSubstr("mine ignores terrain, so there it promises only the fewest moves"));
  EXPECT_THAT(succeeds(verify + "--moves 8 --solver all"), Not(HasSubstr("jps")));
  expect_refusal(verify + "--moves 8 --solver jps", "jps does not run on terrain");
  succeeds(verify + "-o a.json; vices verify --family easy --size 16 --count 4 -o b.json");
  expect_refusal("mazebench compare a.json b.json", "cannot compare");
}

TEST_F(Program, TheExamplesGateFailsOnMoreWorkUntilThatIsAccepted) {
  succeeds("cp -r " + harness::shell_word(MAZEBENCH_SOURCE_DIR "/examples/custom_solver") +
           " ours");
  const std::string gate = "SOLVER=custom_solver ours/gate-counts";
  EXPECT_THAT(succeeds(gate), HasSubstr("4 the same"));
  succeeds(R"(sed -i 's/"expanded": [1-9][0-9]*/"expanded": 1/' ours/baseline.json)");
  EXPECT_EQ(run(gate).exit_code, 1);
  succeeds(gate + " --accept && " + gate);
}

TEST_F(Program, CompareToleratesARiseInCountsUpToItsFlag) {
  succeeds(
      "echo 1 0 0 0 0 2 | mazebench verify - --solver astar -o base.json;"
      R"(sed 's/"expanded": 5/"expanded": 6/' base.json >new.json)");
  EXPECT_EQ(run("mazebench compare base.json new.json --tolerance 19").exit_code, 1);
  succeeds("mazebench compare base.json new.json --tolerance 20% -o out.md");
  EXPECT_THAT(read("out.md"), HasSubstr("| within tolerance |"));
}

TEST_F(Program, AVerifyOrACompareThatJudgedNothingDoesNotPass) {
  const Ran ran = run("mazebench verify --family hard --size 1024 --solver lee-naive -o r.json");
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.out, HasSubstr("Nothing was verified"));
  expect_refusal("mazebench compare r.json r.json", "nothing to compare");
}

TEST_F(Program, CompareSaysByItsExitCodeWhatItFound) {
  succeeds(
      "mazebench verify --size 8 -o base.json; mazebench verify --size 8 --seed 2 -o other.json;"
      R"(sed 's/"expanded": /"expanded": 1/' base.json >worse.json)");
  EXPECT_THAT(succeeds("mazebench compare base.json base.json"), HasSubstr("passed"));
  EXPECT_THAT(succeeds("mazebench compare worse.json base.json"),
              HasSubstr("cp -- base.json worse.json"));
  const Ran worse = run("mazebench compare base.json worse.json --format markdown");
  EXPECT_EQ(worse.exit_code, 1);
  EXPECT_THAT(worse.out, HasSubstr("| WORSE | expanded "));
  expect_refusal("mazebench compare base.json other.json", "the seed differs");
}

}  // namespace
}  // namespace mazebench::tests
