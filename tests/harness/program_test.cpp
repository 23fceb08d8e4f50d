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

class Program : public ProgramTest {
 protected:
  void script(const std::string& name, const std::string& body) const {
    write(name, "#!/bin/sh\n" + body + "\n");
    std::filesystem::permissions(path(name), std::filesystem::perms::owner_all);
  }

  // The real program, except that each turn is said to take so long, which makes `ab` exact.
  void clocked(const std::string& name, int nanoseconds, const std::string& edit = "") const {
    script(name,
           fmt::format(R"(mazebench "$@" | sed -u -e 's/"cpu_ns":[0-9]*/"cpu_ns":{}/' -e '{}')",
                       nanoseconds, edit));
  }
};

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

TEST_F(Program, AnOutputNeverReplacesAnInput) {
  write("m.txt", "1 0 2\n");
  succeeds("mazebench verify m.txt -o r.json && cp r.json copy.json");
  for (const std::string command :
       {"verify m.txt -o ./m.txt", "solve m.txt --svg m.txt", "check m.txt -o m.txt -- true",
        "report r.json -o r.json", "compare copy.json r.json -o r.json",
        "ab mazebench mazebench m.txt -o m.txt"}) {
    expect_refusal("mazebench " + command, "is an input too");
  }
  EXPECT_EQ(read("m.txt"), "1 0 2\n");
  EXPECT_EQ(read("r.json"), read("copy.json"));
}

TEST_F(Program, AReportTakesItsFormatFromTheFilesExtension) {
  succeeds("mazebench verify --family easy --size 8×9 -o r.json");
  succeeds("mazebench report r.json -o a.csv && mazebench report r.json --format junit -o b.csv");
  EXPECT_THAT(read("a.csv"), HasSubstr("easy/8x9,astar,ok"));
  EXPECT_THAT(read("b.csv"), HasSubstr("<testsuite"));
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
                       "BENCHMARK_REPORT_AGGREGATES_ONLY=true "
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

TEST_F(Program, AnInterruptOrAFailedWriteLeavesEarlierResultsIntact) {
  write("r.json", "earlier");
  EXPECT_NE(run("timeout -s INT 0.3 mazebench run -o r.json").exit_code, 0);
  expect_refusal("ulimit -f 1; mazebench verify --size 8 -o r.json", "r.json: cannot write");
  EXPECT_EQ(read("r.json"), "earlier");
  EXPECT_EQ(succeeds("ls -A"), "r.json\n");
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
  const std::string compared = succeeds(
      "for side in a b; do mazebench run --family easy --size 8 --solver astar --repetitions 9 -o "
      "- |"
      " mazebench report - --format gbench -o $side.json; done;"
      "/usr/bin/python3 /usr/share/benchmark/compare.py --no-color benchmarks a.json b.json");
  EXPECT_THAT(compared, HasSubstr("easy/8/astar_pvalue"));
  EXPECT_THAT(compared, HasSubstr("U Test, Repetitions: 9 vs 9"));
}

TEST_F(Program, TheFormatsForOtherToolsHaveARowForEachMeasure) {
  write("<a&\xff>.txt", "1 0 2");
  succeeds("mazebench run *.txt --solver astar --repetitions 1 -o r.json");
  const json rows = json::parse(succeeds("mazebench report r.json --format github-benchmark"));
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0]["unit"], "ns");
  EXPECT_EQ(rows[1]["name"], "<a&\ufffd>.txt/astar expanded");
  EXPECT_EQ(rows[1]["value"], 2);
  EXPECT_THAT(succeeds("mazebench report r.json --format junit"),
              HasSubstr("<testcase classname=\"&#60;a&#38;\ufffd&#62;.txt\" name=\"astar\""));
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

constexpr const char* tiny = " --family easy --size 8 --count 2";

TEST_F(Program, AbFailsOnlyOnASlowdownBeyondTheThreshold) {
  clocked("old", 10'000'000);
  clocked("new", 11'000'000);
  const Ran slower =
      run(fmt::format("mazebench ab ./old ./new --solver astar --format json {}", tiny));
  EXPECT_EQ(slower.exit_code, 1) << slower.err;
  const json row = json::parse(slower.out)["rows"][0];
  EXPECT_EQ(row["verdict"], "slower");
  EXPECT_NEAR(row["ratio"], 1.1, 1e-9);
  EXPECT_THAT(succeeds(fmt::format("mazebench ab ./old ./new --threshold 11 {}", tiny)),
              HasSubstr("3 the same"));
  EXPECT_THAT(succeeds(fmt::format("mazebench ab ./new ./old --format markdown {}", tiny)),
              HasSubstr("| faster |"));
}

TEST_F(Program, AbListsASolverThatOnlyOneSideHas) {
  clocked("old", 10'000'000);
  clocked("new", 10'000'000, "s/lee-bfs/renamed/");
  const std::string table = succeeds(fmt::format("mazebench ab ./old ./new {}", tiny));
  EXPECT_THAT(table, testing::ContainsRegex("lee-bfs[ -]+only in old"));
  EXPECT_THAT(table, testing::ContainsRegex("renamed[ -]+only in new"));
}

TEST_F(Program, AbFailsOnAWrongAnswerInTheNewProgram) {
  clocked("old", 10'000'000);
  clocked("wrong", 10'000'000, R"(s/"status":"ok"/"status":"failed"/)");
  EXPECT_EQ(run(fmt::format("mazebench ab ./old ./wrong {}", tiny)).exit_code, 1);
  EXPECT_THAT(succeeds(fmt::format("mazebench ab ./wrong ./old {}", tiny)),
              HasSubstr("failed in old"));
}

TEST_F(Program, AbRefusesAWorkerThatDiesHangsOrIsNoMazebench) {
  clocked("other-mazes", 1, R"(s/"fingerprint":"/&0/)");
  script("dies", "echo 'mazebench worker, protocol 1'; read request; echo 'it broke' >&2; exit 3");
  script("hangs", "echo 'mazebench worker, protocol 1'; sleep 600 & echo $! >child; wait");
  script("babbles", "echo 'mazebench worker, protocol 1'; echo hello; sleep 600");
  const auto against = [](const char* program) {
    return fmt::format("mazebench ab mazebench {} {}", program, tiny);
  };
  expect_refusal(against("./other-mazes"), "the problems differ");
  expect_refusal(against("./dies"), "exited with code 3, after 'it broke'");
  expect_refusal(against("./babbles"), "broke the worker protocol");
  expect_refusal(against("true"), "is not a mazebench");
  expect_refusal(against("./absent"), "absent");
  expect_refusal(against("mazebench --solver astra"), "neither program has a solver 'astra'");
  expect_refusal("mazebench worker --protocol 2", "speaks --protocol 1");
  expect_refusal(against("./hangs --timeout 2"),
                 "./hangs stopped working: it gave no answer in 2 s");
  EXPECT_NE(run("grep -q '(sleep) S' /proc/$(cat child)/stat").exit_code, 0);
}

}  // namespace
}  // namespace mazebench::tests
