// The gate on speed, between real programs.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "harness/gates/estimate.hpp"
#include "tests/support/program.hpp"

namespace mazebench::tests {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* tiny = " --family easy --size 8 --count 1";
constexpr const char* few = " --family hard --size 32 --count 10";

class Ab : public ProgramTest {
 protected:
  void script(const std::string& name, const std::string& body) const {
    write(name, "#!/bin/sh\n" + body + "\n");
    std::filesystem::permissions(path(name), std::filesystem::perms::owner_all);
  }

  // The real program, except that it says that everything took 10 ms, which makes `ab` exact. Then
  // the field of that name gets another value, which may be a variable that `before` sets.
  void clocked(const std::string& name, const std::string& field = "none",
               const std::string& value = "", const std::string& before = "") const {
    script(name, fmt::format(R"({}
        vices "$@" | sed -u -E -e 's/_ns":[^,}}]*/_ns":1e7/g' -e "s/({}\":)[^,}}]*/\1{}/g")",
                             before, field, value));
  }

  void vicious(const std::string& old_vice, const std::string& new_vice) const {
    script("old", "MAZEBENCH_VICE=" + old_vice + R"( exec vices "$@")");
    script("new", "MAZEBENCH_VICE=" + new_vice + R"( exec vices "$@")");
  }

  // The first row, with the exit code.
  json row_of(const std::string& arguments) const {
    const Ran ran = run("mazebench ab --format json " + arguments);
    EXPECT_THAT(ran.out, StartsWith("{")) << ran.err;
    const json report = json::parse(ran.out);
    EXPECT_EQ(report["verdict"],
              (std::array{"passed", "failed", "inconclusive"}.at(ran.exit_code)));
    EXPECT_EQ(report["passed"], ran.exit_code == 0);
    json row = report["rows"][0];
    row["exit"] = ran.exit_code;
    return row;
  }

  json mine(const std::string& flags) const { return row_of("old new --solver mine " + flags); }
};

TEST_F(Ab, FailsOnASlowdownBeyondTheThresholdOnEitherClock) {
  clocked("old");
  for (const char* clock : {"processor_ns", "elapsed_ns"}) {
    clocked("new", clock, "1.1e7");
    const json row = mine(tiny);
    EXPECT_EQ(row["verdict"], "slower") << clock;
    EXPECT_EQ(row["exit"], 1);
    EXPECT_NEAR(row["ratio"].get<double>() * row["processor"]["ratio"].get<double>(), 1.1, 1e-9);
  }
  EXPECT_THAT(succeeds(fmt::format("mazebench ab old new --threshold 11 {}", tiny)),
              StartsWith("The time gate passed: 2 same. The threshold is 11%.\n"));
  EXPECT_THAT(succeeds(fmt::format("mazebench ab new old --format markdown {}", tiny)),
              AllOf(StartsWith("The time gate passed: 2 faster."), HasSubstr("| faster |")));
}

TEST_F(Ab, ExportsTheRatiosForGithubActionBenchmarkBesideTheTable) {
  clocked("old");
  clocked("new", "elapsed_ns", "1.02e7");
  EXPECT_THAT(
      succeeds(fmt::format("mazebench ab old new --format github-benchmark -o t.json {}", tiny)),
      HasSubstr("1.020"));
  const json entry = json::parse(read("t.json"))[0];
  EXPECT_EQ(entry["name"], "easy/8/mine time");
  EXPECT_EQ(entry["unit"], "new ÷ old");
  EXPECT_NEAR(entry["value"], 1.02, 1e-9);
}

TEST_F(Ab, EachOtherGateFailsOnlyPastItsThresholdAndItsFloor) {
  for (const auto& [gate, field, threshold, floor] :
       {std::tuple{"tail", "elapsed_ns", "--tail-threshold", "--tail-floor"},
        {"prepare", "prepare_ns", "--prepare-threshold", "--prepare-floor"},
        {"memory", "memory_bytes", "--memory-threshold", "--memory-floor"},
        {"start", "start_ns", "--start-threshold", "--start-floor"}}) {
    clocked("old", field, "2e7");
    clocked("new", field, "4e7");
    const std::string flags = fmt::format("{} --threshold 200", tiny);
    const json row = mine(flags);
    EXPECT_EQ(row["verdict"], "worse") << gate;
    EXPECT_EQ(row[gate]["fails"], true) << gate;
    EXPECT_EQ(mine(fmt::format("{} {} 101", flags, threshold))["exit"], 0) << gate;
    EXPECT_EQ(mine(fmt::format("{} {} 21", flags, floor))["exit"], 0) << gate;
  }
}

TEST_F(Ab, WhereSearchingAndPreparingBothSlowTheVerdictNamesTheLargerIncrease) {
  clocked("old");
  for (const auto& [search_ns, verdict] : {std::pair{"1.2e7", "worse"}, {"4e7", "slower"}}) {
    clocked("searches", "elapsed_ns", search_ns);
    script("new", R"(./searches "$@" | sed -u 's/"prepare_ns":1e7/"prepare_ns":3e7/')");
    EXPECT_EQ(mine(tiny)["verdict"], verdict);
  }
}

TEST_F(Ab, ANoisySlowestProblemDoesNotHoldUpAPass) {
  clocked("old");
  script("new", R"(if rm odd 2>/dev/null; then t=5e6; else t=2e7; touch odd; fi
      ./old "$@" | sed -u "s/\"elapsed_ns\":1e7}/\"elapsed_ns\":$t}/g")");
  const json row = mine(tiny);
  EXPECT_EQ(row["verdict"], "same");
  EXPECT_GT(row["tail"]["high"], 1.5);
}

TEST_F(Ab, ARenamedSolverIsMissing) {
  clocked("old");
  script("new", R"(MAZEBENCH_VICE=renamed ./old "$@")");
  const Ran ran = run(fmt::format("mazebench ab old new {}", tiny));
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out, StartsWith("The time gate FAILED: 1 missing, 1 same, 1 only in new."));
}

TEST_F(Ab, AWrongAnswerFailsInTheNewProgramAndIsFixedInTheOld) {
  vicious("", "wrong");
  EXPECT_EQ(mine(tiny)["verdict"], "failed");
  vicious("wrong", "wrong");
  EXPECT_EQ(mine(tiny)["exit"], 1);
  vicious("wrong", "");
  const json row = mine(tiny);
  EXPECT_EQ(row["verdict"], "fixed");
  EXPECT_EQ(row["exit"], 0);
}

TEST_F(Ab, ASolverThatGoesWrongAfterItWasVerifiedFailsEvenIfTheOldOneDoesToo) {
  const std::string flags = "--family hard --size 8 --count 20";
  vicious("", "late-wrong");
  EXPECT_THAT(mine(flags)["reason"], HasSubstr("broke the promise that it had kept"));
  vicious("late-crash", "late-wrong");
  EXPECT_EQ(mine(flags)["verdict"], "failed");
  vicious("late-crash", "");
  EXPECT_EQ(mine(flags)["verdict"], "fixed");
}

// Each start of the program takes the other of two times, so its samples alternate.
std::string alternating(const char* low, const char* high) {
  return fmt::format("if rm odd 2>/dev/null; then t={}; else t={}; touch odd; fi", low, high);
}

TEST_F(Ab, ARowIsSampledUntilItsIntervalDecidesAndEachJudgementSharesTheRisk) {
  clocked("old");
  clocked("new", "elapsed_ns", "$t", alternating("1.14e7", "1.20e7"));
  const json row = mine(tiny);
  EXPECT_EQ(row["verdict"], "slower");
  ASSERT_EQ(row["rounds"], 12);
  std::vector<double> news(6, 1.14);
  news.resize(12, 1.20);
  // 1% over twenty judgements; for an alarm, also over six gates.
  const harness::Estimate expected =
      harness::estimate(std::vector(12, 1.0), news, {0.01 / 120, 0.01 / 20});
  EXPECT_NEAR(row["low"], expected.low, 1e-9);
  EXPECT_NEAR(row["high"], expected.high, 1e-9);
}

TEST_F(Ab, ARowThatIsUndecidedWhenTheBudgetIsSpentDoesNotPass) {
  clocked("old");
  clocked("new", "elapsed_ns", "$t", alternating("1.0e7", "1.1e7"));
  for (const char* budget : {"0.001", "0.5"}) {
    const Ran ran =
        run(fmt::format("mazebench ab old new --solver mine --budget {} {}", budget, tiny));
    EXPECT_EQ(ran.exit_code, 2);
    EXPECT_THAT(ran.out, AllOf(StartsWith("The time gate is INCONCLUSIVE"), HasSubstr("--budget"),
                               Not(HasSubstr("passed"))));
  }
}

TEST_F(Ab, MoreMemoryFailsHoweverSmallTheBudget) {
  vicious("", "memory");
  EXPECT_EQ(mine(fmt::format("--budget 0.001 {}", tiny))["verdict"], "worse");
}

TEST_F(Ab, EachProcessWarmsUpOnOtherMazesAndThenAnswersEachProblemOnce) {
  clocked("old");
  script("new", R"(while IFS= read -r line; do
    printf '%s\n' "$line" >>requests; printf '%s\n' "$line"; done | ./old "$@")");
  const json row = mine("--family easy --size 8 --count 9");
  std::vector<int> asked;
  std::istringstream requests(succeeds(R"(grep '"do":"time"' requests)"));
  for (std::string line; std::getline(requests, line);) {
    const json request = json::parse(line);
    for (int i = 0; i < request["count"]; ++i) {
      asked.push_back(request["first"].get<int>() + i);
    }
  }
  std::vector<int> expected;
  for (int sample = 0; sample < row["rounds"]; ++sample) {
    expected.insert(expected.end(), {9, 10, 0, 1, 2, 3, 4, 5, 6, 7, 8});
  }
  EXPECT_EQ(asked, expected);
  EXPECT_EQ(succeeds("grep -c start requests"), fmt::format("{}\n", row["rounds"].get<int>() + 1));
}

TEST_F(Ab, EachWorkloadFlagReachesVerifyRunAndTheWorkers) {
  clocked("old");
  script("new", R"(tee requests | ./old "$@")");
  write("m.txt", "a.x..\n....b\n");
  write("m.pgm", "P2 4 2 255\n255 255 255 255\n255 255 255 255\n");
  write("m.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  write("s.scen", "version 1\n0 gone.map 3 1 0 0 2 0 2\n");
  for (
      const auto& [flags, fields] :
      {std::pair{
           "--generator scatter --size 9x7 --seed 5 --count 2 --density 0.1 --terrain --moves 8 "
           "--corners cut --cost octile",
           R"({"generator": "scatter", "width": 9, "seed": 5, "count": 2, "density": 0.1, "terrain": true, "moves": 8, "corners": "cut", "cost": "octile"})"},
       {"--generator prim --size 9 --count 1 --braid 0.5 --doors",
        R"({"braid": 0.5, "doors": true})"},
       {"m.txt --start a --goal b --wall x",
        R"({"start_symbol": "a", "goal_symbol": "b", "walls": ["x"]})"},
       {"m.pgm --cell 2 --start 0,0 --goal 1,0", R"({"cell": 2, "width": 2})"},
       {"s.scen --map m.map", R"({"map": "m.map"})"}}) {
    succeeds(
        fmt::format("mazebench verify {0} --solver astar -o v.json && mazebench run {0} --solver "
                    "astar --repetitions 1 -o r.json && "
                    "mazebench ab old new {0} --solver astar",
                    flags));
    for (const json& workload :
         {json::parse(read("v.json"))["workloads"][0], json::parse(read("r.json"))["workloads"][0],
          json::parse(succeeds("grep -m1 start requests"))["workloads"][0]}) {
      json found = workload["origin"];
      found.update(workload["rules"]);
      json expected = found;
      expected.update(json::parse(fields));
      EXPECT_EQ(found, expected) << flags;
    }
  }
}

TEST_F(Ab, NoSkipRunsARowThatWouldBeSkipped) {
  const std::string flags = " --family hard --size 768 --solver lee-naive --timeout 1";
  expect_refusal("mazebench ab mazebench mazebench --family hard --size 768 --solver lee-naive",
                 "nothing to time");
  EXPECT_THAT(run("mazebench verify --no-skip" + flags).out, HasSubstr("was still searching"));
}

TEST_F(Ab, OnlyASolverWithoutThreadsIsHeldToOneCore) {
  clocked("old");
  for (const std::string vice : {"", "two-threads"}) {
    script("new", "nproc >cores; MAZEBENCH_VICE=" + vice + R"( ./old "$@")");
    EXPECT_EQ(mine(tiny)["threads"], !vice.empty());
    EXPECT_EQ(read("cores"), vice.empty() ? "1\n" : succeeds("nproc"));
  }
}

TEST_F(Ab, ASolverWithThreadsDoesNotPassWithoutASecondCore) {
  clocked("new");
  script("old", R"(MAZEBENCH_VICE=two-threads ./new "$@")");
  const Ran ran = run(fmt::format(
      "taskset -c $(taskset -pc $$ | grep -o '[0-9]*$') mazebench ab old new --solver mine {}",
      tiny));
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.out, HasSubstr("no second core was free"));
}

TEST_F(Ab, ASlowerSearchBehindACacheFails) {
  for (const char* vice : {"cached-heavy", "cached-heavy-late"}) {
    vicious("", vice);
    EXPECT_EQ(mine(few)["verdict"], "slower") << vice;
  }
}

// The tenth call is for problem 7, as the warm-up has two.
TEST_F(Ab, ACostThatComesOnceInAWorkloadFailsAndTheReportSaysWhere) {
  vicious("", "periodic");
  const json row = mine(few);
  EXPECT_EQ(row["verdict"], "slower");
  const std::vector<std::string> causes = row["causes"];
  ASSERT_GE(causes.size(), 3U);
  EXPECT_THAT(causes[0], testing::ContainsRegex("expanded [0-9,]+ → [0-9,]+"));
  EXPECT_THAT(causes[1], HasSubstr("problem 7 (seed 8)"));
  const json answer = json::parse(succeeds(causes[2] + " --json"))["answers"][0];
  EXPECT_THAT(causes[1],
              HasSubstr(fmt::format("expanded {0} → {0}", answer["expanded"].get<int>())));
}

TEST_F(Ab, MoreMemoryALongerPreparationOrASlowerStartIsWorse) {
  for (const auto& [vice, gate] : {std::pair{"memory", "memory"},
                                   {"prepare-sleeps", "prepare"},
                                   {"constructor", "start"},
                                   {"lazy", "start"}}) {
    vicious("", vice);
    std::string flags = fmt::format("{} --threshold 1e6", tiny);
    for (const std::string_view other : {"tail", "prepare", "start"}) {
      flags += other == gate ? "" : fmt::format(" --{}-floor 1e9", other);
    }
    const json row = mine(flags);
    EXPECT_EQ(row["verdict"], "worse") << vice;
    EXPECT_EQ(row[gate]["fails"], true) << vice;
  }
}

TEST_F(Ab, AnInterruptPrintsTheFinishedRowsAndNoVerdict) {
  clocked("old");
  // The cue is the second workload's fourth sample, which follows the first one's verdict.
  script(
      "new",
      R"(sed -u "/start.*\"hard\"/e echo >>cues; [ \$(wc -l <cues) != 5 ] || { kill -INT $PPID; sleep 600; }" | ./old "$@")");
  const Ran ran =
      run("mazebench ab old new --family easy,hard --size 8 --count 2 --solver astar -o out.json");
  EXPECT_EQ(ran.exit_code, 128 + 2) << ran.err;
  EXPECT_THAT(ran.out, AllOf(HasSubstr("easy/8"), HasSubstr("STOPPED EARLY"),
                             Not(HasSubstr("hard/8")), Not(HasSubstr("passed"))));
  EXPECT_FALSE(std::filesystem::exists(path("out.json")));
}

TEST_F(Ab, ACrashOrAHangInOnlyTheNewProgramIsARegressionThatNamesTheProblem) {
  const std::string flags = "--family no-path --size 8 --count 2 --timeout 2";
  vicious("", "crash");
  EXPECT_THAT(mine(flags)["reason"],
              HasSubstr("on problem 0 (seed 1), mine was ended by signal 6"));
  vicious("", "hang");
  EXPECT_THAT(mine(flags)["reason"],
              HasSubstr("on problem 0 (seed 1), mine was still searching after 2 s"));
  vicious("", "late-crash");
  EXPECT_THAT(mine("--family easy --size 8 --count 20")["reason"], HasSubstr("while it was timed"));
}

TEST_F(Ab, TwoProgramsOnTheProtocolAreGatedLikeAnySolver) {
  vicious("", "cached-heavy");
  const json row =
      row_of(fmt::format("--program './old serve mine' --program './new serve mine' {}", few));
  EXPECT_EQ(row["verdict"], "slower");
  EXPECT_EQ(row["threads"], false);
}

TEST_F(Ab, TheDefaultCountGrowsOnlyForProgramsWhoseWarmUpIsLongerThanAPass) {
  const auto problems = [&](const std::string& warm_up, const std::string& flags) {
    script("p", fmt::format("vices serve mine | sed -u '1s/$/ warm-up={}/'", warm_up));
    return row_of(
        "--program ./p --program ./p --family easy --size 8 --threshold 1e6 --tail-floor 1e9 "
        "--prepare-floor 1e9 --start-floor 1e9 " +
        flags)["problems_timed"];
  };
  EXPECT_GT(problems("0.3", ""), 64);
  EXPECT_EQ(problems("0.05", "--count 64"), 64);
  EXPECT_EQ(problems("0.000001", ""), 64);
}

// OLD claims 1 µs for each search, which no round trip comes near.
TEST_F(Ab, IfOneProgramGivesNoTimeTheRoundTripIsTimedOnBoth) {
  script("tells", R"(vices serve mine | sed -u 's/^time .*/time 1000/')");
  script("mute", R"(vices serve mine | sed -u '/^time /d')");
  const json row =
      row_of(fmt::format("--program ./tells --program ./mute --threshold 1e6 --tail-floor 1e9 "
                         "--prepare-floor 1e9 --start-floor 1e9 {}",
                         tiny));
  EXPECT_EQ(row["round_trip"], true);
  EXPECT_GT(row["old_ns"], 1000);
}

TEST_F(Ab, ANewWorkerThatDiesOrHangsFailsAndLeavesNoProcess) {
  script("dies", "echo 'mazebench worker, protocol 2'; read request; echo 'it broke' >&2; exit 3");
  // `ab` may start it again, and end that one at any moment.
  script("hangs", "sleep 600 & echo $! >>children; echo 'mazebench worker, protocol 2'; wait");
  const Ran died = run(fmt::format("mazebench ab mazebench dies {}", tiny));
  EXPECT_EQ(died.exit_code, 1);
  EXPECT_THAT(died.out, HasSubstr("exited with code 3, after 'it broke'"));
  expect_refusal(fmt::format("mazebench ab dies mazebench {}", tiny), "it broke");
  EXPECT_THAT(run(fmt::format("mazebench ab mazebench hangs --timeout 2 {}", tiny)).out,
              HasSubstr("./hangs, which gave no answer in 2 s"));
  ASSERT_THAT(read("children"), testing::MatchesRegex("([0-9]+\n)+"));
  EXPECT_EQ(run("for id in $(cat children); do kill -0 $id && echo $id; done").out, "");
}

TEST_F(Ab, RefusesWhatItCannotJudge) {
  script("other-mazes", R"(mazebench "$@" | sed -u 's/fingerprint.": ."/&0/')");
  script("babbles", "echo 'mazebench worker, protocol 2'; echo hello; sleep 600");
  script("older", "exec mazebench worker --protocol 1");
  const auto against = [](const char* program) {
    return fmt::format("mazebench ab mazebench {} {}", program, tiny);
  };
  expect_refusal(against("./other-mazes"), "the problems differ");
  expect_refusal(against("./babbles"), "broke the worker protocol");
  expect_refusal(against("./older"), "build both programs with the same one");
  expect_refusal(against("mazebench --instructions --prepare-floor 1"), "is for times");
  expect_refusal(against("true"), "is not a mazebench");
  expect_refusal(against("./absent"), "absent");
  expect_refusal(against("mazebench --solver astra"), "neither program has a solver 'astra'");
  expect_refusal(fmt::format("mazebench ab --program false --program 'vices serve mine' {}", tiny),
                 "nothing to compare with");
  script("straight", "vices serve mine | sed -u '1s/$/ moves=4/'");
  write("m.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  write("s.scen", "version 1\n0 m.map 3 1 0 0 2 0 2\n");
  expect_refusal("mazebench ab --program ./straight --program ./straight easy s.scen",
                 "does not accept 8 moves");
  expect_refusal("p=$(command -v mazebench); PATH=/absent $p ab $p $p --instructions",
                 "apt-get install valgrind");
}

class Instructions : public Ab {
 protected:
  void SetUp() override {
    if (run("command -v valgrind && ! grep -q __asan_init \"$(command -v vices)\"").exit_code !=
        0) {
      GTEST_SKIP() << "needs Valgrind, and a build without sanitizers";
    }
  }
};

TEST_F(Instructions, MoreInASearchFailAndTheirFunctionIsNamed) {
  vicious("", "counts");
  const json row = mine(fmt::format("--instructions {}", tiny));
  EXPECT_EQ(row["verdict"], "slower");
  // A thousand times round a loop of a few instructions.
  EXPECT_NEAR(row["new_instructions"].get<double>() - row["old_instructions"].get<double>(), 7000,
              4000);
  EXPECT_THAT(row["causes"][2], HasSubstr("count_to"));
}

TEST_F(Instructions, OfAProgramsPreparationAreCountedApartFromItsSearches) {
  vicious("", "prepare-counts");
  const Ran ran =
      run(fmt::format("mazebench ab --instructions --program './old serve mine' --program './new "
                      "serve mine' --threshold 5 "
                      "--format github-benchmark -o t.json {}",
                      "--family hard --size 32 --count 1"));
  EXPECT_EQ(ran.exit_code, 1) << ran.err;
  EXPECT_THAT(ran.out,
              AllOf(StartsWith("The instruction gate FAILED: 1 worse."), HasSubstr("count_to")));
  EXPECT_EQ(json::parse(read("t.json"))[0]["unit"], "instructions");
}

TEST_F(Instructions, AreCountedOnAFewProblemsButAllAreVerified) {
  vicious("", "late-wrong");
  EXPECT_EQ(mine("--instructions --family easy --size 8")["verdict"], "failed");
  vicious("", "");
  const json row = mine("--instructions --family easy --size 8");
  EXPECT_EQ(row["verdict"], "same");
  EXPECT_EQ(row["problems_timed"], 8);
}

TEST_F(Instructions, ThatDoNotRepeatAreInconclusive) {
  vicious("unrepeatable", "");
  const json row = mine(fmt::format("--instructions {}", tiny));
  EXPECT_EQ(row["exit"], 2);
  EXPECT_THAT(row["reason"], HasSubstr("do not repeat"));
}

}  // namespace
}  // namespace mazebench::tests
