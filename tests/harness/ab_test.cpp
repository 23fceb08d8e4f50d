// The gate on time, between real programs.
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
using testing::HasSubstr;

class Ab : public ProgramTest {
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

  // The row for "mine", from a program with one vice, or none, against one with another.
  json duel(const std::string& old_vice, const std::string& new_vice,
            const std::string& flags) const {
    script("old", "MAZEBENCH_VICE=" + old_vice + R"( exec vices "$@")");
    script("new", "MAZEBENCH_VICE=" + new_vice + R"( exec vices "$@")");
    const Ran ran = run("mazebench ab old new --solver mine --format json " + flags);
    const json report = json::parse(ran.out);
    EXPECT_EQ(ran.exit_code, report["passed"] == true ? 0 : 1) << ran.err;
    return report["rows"][0];
  }
};

constexpr const char* tiny = " --family easy --size 8 --count 2";

TEST_F(Ab, FailsOnlyOnASlowdownBeyondTheThreshold) {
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

TEST_F(Ab, ListsASolverThatOnlyOneSideHas) {
  clocked("old", 10'000'000);
  clocked("new", 10'000'000, "s/lee-bfs/renamed/");
  const std::string table = succeeds(fmt::format("mazebench ab ./old ./new {}", tiny));
  EXPECT_THAT(table, testing::ContainsRegex("lee-bfs[ -]+only in old"));
  EXPECT_THAT(table, testing::ContainsRegex("renamed[ -]+only in new"));
}

TEST_F(Ab, FailsOnAWrongAnswerInTheNewProgram) {
  clocked("old", 10'000'000);
  clocked("wrong", 10'000'000, R"(s/"status":"ok"/"status":"failed"/)");
  EXPECT_EQ(run(fmt::format("mazebench ab ./old ./wrong {}", tiny)).exit_code, 1);
  EXPECT_THAT(succeeds(fmt::format("mazebench ab ./wrong ./old {}", tiny)),
              HasSubstr("failed in old"));
}

TEST_F(Ab, AnInconclusiveRowPlaysOnAndEachLookSharesTheRisk) {
  clocked("old", 10'000'000);
  // Each worker takes the other of two times than the one before, so its rounds alternate.
  const auto alternating = [&](int low, int high, const std::string& solvers) {
    script("new", fmt::format(R"(if rm odd 2>/dev/null; then t={}; else t={}; touch odd; fi
        mazebench "$@" | sed -u "s/\"cpu_ns\":[0-9]*/\"cpu_ns\":$t/")",
                              low, high));
    return json::parse(
        run(fmt::format("mazebench ab old new --format json --solver {} {}", solvers, tiny))
            .out)["rows"][0];
  };
  const json late = alternating(10'500'000, 11'600'000, "astar");
  EXPECT_EQ(late["verdict"], "slower");
  EXPECT_EQ(late["rounds"], 20);

  const json never = alternating(10'000'000, 11'000'000, "astar,lee-bfs");
  EXPECT_EQ(never["verdict"], "inconclusive");
  EXPECT_EQ(never["rounds"], 32);
  std::vector<double> ratios(16, 0.0);
  ratios.resize(32, std::log(1.1));
  // 1% over two rows, four looks and four estimates.
  EXPECT_NEAR(never["low"], harness::estimate(ratios, 0.01 / 32).low, 1e-9);

  const json last = alternating(10'200'000, 11'400'000, "astar");
  EXPECT_EQ(last["verdict"], "slower");
  EXPECT_EQ(last["rounds"], 80);
}

TEST_F(Ab, EveryProblemIsTimedOnBothSidesInEachRound) {
  clocked("quick", 10'000'000);
  script("logged", R"(tee -a requests | ./quick "$@")");
  const json row = json::parse(succeeds(
      "mazebench ab quick logged --family easy --size 8 --count 50 --solver astar --format json"))
      ["rows"][0];
  EXPECT_EQ(row["problems_timed"], 50);
  std::vector<int> times(50);
  std::istringstream requests(succeeds("grep sample requests"));
  for (std::string line; std::getline(requests, line);) {
    const json request = json::parse(line);
    for (int i = 0; i < request["count"]; ++i) {
      ++times[(request["first"].get<int>() + i) % 50];
    }
  }
  EXPECT_THAT(times, testing::Each(testing::Ge(row["rounds"].get<int>())));
}

TEST_F(Ab, AWorkerIsHandedTheVeryProblemsThatItWouldMake) {
  clocked("quick", 10'000'000);
  script("logged", R"(tee -a requests | ./quick "$@")");
  const std::string which = " --family easy --size 8 --seed 5 --terrain";
  succeeds("mazebench ab quick logged --count 1 --solver astar" + which);
  write("handed.txt",
        json::parse(succeeds("grep -m1 hold requests"))["problems"][0].get<std::string>());
  EXPECT_EQ(succeeds("mazebench solve handed.txt --json"),
            succeeds("mazebench generate" + which + " | mazebench solve - --json"));
}

constexpr const char* few = "--family hard --size 32 --count 8";

TEST_F(Ab, ASlowerSearchBehindACacheFails) {
  for (const char* vice : {"cached-heavy", "cached-heavy-late"}) {
    const json row = duel("", vice, few);
    EXPECT_EQ(row["verdict"], "slower") << vice;
    EXPECT_EQ(row["remembers"], true) << vice;
  }
}

TEST_F(Ab, ASolverThatGoesWrongAfterItWasVerifiedFails) {
  const json row = duel("", "late-wrong", few);
  EXPECT_EQ(row["verdict"], "failed");
  EXPECT_THAT(row["reason"], HasSubstr("broke the promise that it had kept"));
}

TEST_F(Ab, WorkInAConstructorOrPutOffUntilTheFirstSearchFails) {
  for (const char* vice : {"constructor", "lazy"}) {
    EXPECT_EQ(duel("", vice, few)["start"]["fails"], true) << vice;
  }
}

TEST_F(Ab, AnInterruptPrintsTheFinishedRowsAndNoVerdict) {
  clocked("old", 10'000'000);
  // The second workload's first round is the cue.
  script("new", R"(sed -u "/hold.*\"hard\"/e kill -INT $PPID; sleep 600" | ./old "$@")");
  const Ran ran =
      run("mazebench ab old new --family easy,hard --size 8 --count 2 --solver astar -o out.json");
  EXPECT_EQ(ran.exit_code, 128 + 2) << ran.err;
  EXPECT_THAT(ran.out,
              testing::AllOf(HasSubstr("easy/8"), HasSubstr("STOPPED EARLY"),
                             testing::Not(HasSubstr("hard/8")), testing::Not(HasSubstr("passed"))));
  EXPECT_FALSE(std::filesystem::exists(path("out.json")));
}

TEST_F(Ab, ACostThatComesEverySoManyCallsFails) {
  EXPECT_EQ(duel("", "periodic", few)["verdict"], "slower");
}

TEST_F(Ab, MoreMemoryOrALongerPreparationFailsUnlessItsThresholdAllowsIt) {
  const std::string flags = few + std::string(" --threshold 1000");
  EXPECT_EQ(duel("", "memory", flags)["memory"]["fails"], true);
  const json row = duel("", "prepare", flags);
  EXPECT_EQ(row["verdict"], "worse");
  EXPECT_EQ(row["prepare"]["fails"], true);
  EXPECT_EQ(duel("", "prepare", flags + " --prepare-threshold 1000000")["prepare"]["fails"], false);
}

TEST_F(Ab, ALongerTailFailsOnlyAboveTheFloor) {
  clocked("old", 10'000'000, R"(s/"search_ns":\[[0-9]*/"search_ns":[1000000000/)");
  clocked("new", 10'000'000, R"(s/"search_ns":\[[0-9]*/"search_ns":[2000000000/)");
  const std::string flags = " --family easy --size 8 --count 1 --solver astar";
  const Ran worse = run("mazebench ab old new" + flags);
  EXPECT_EQ(worse.exit_code, 1);
  EXPECT_THAT(worse.out, HasSubstr("the slowest problem grew from 1.00 s to 2.00 s"));
  clocked("old", 10'000'000, R"(s/"search_ns":\[[0-9]*/"search_ns":[10000/)");
  clocked("new", 10'000'000, R"(s/"search_ns":\[[0-9]*/"search_ns":[90000/)");
  succeeds("mazebench ab old new" + flags);
}

TEST_F(Ab, ACrashOrAHangInOnlyTheNewProgramIsARegressionThatNamesTheProblem) {
  const std::string flags = "--family no-path --size 8 --count 2 --timeout 2";
  EXPECT_THAT(duel("", "crash", flags)["reason"],
              HasSubstr("on problem 0 (seed 1), mine was ended by signal 6"));
  EXPECT_THAT(duel("", "hang", flags)["reason"],
              HasSubstr("on problem 0 (seed 1), mine was still searching after 2 s"));
  const json late = duel("", "late-crash", tiny);
  EXPECT_EQ(late["verdict"], "failed");
  EXPECT_THAT(late["reason"], HasSubstr("while it was timed"));
}

TEST_F(Ab, AProgramThatCanOnlyReplayHasBothSidesTimedItsWay) {
  clocked("old", 10'000'000, R"(s/,"fresh":true//)");
  clocked("quick", 10'000'000);
  script("new", R"(tee -a requests | ./quick "$@")");
  EXPECT_THAT(
      succeeds(fmt::format("mazebench ab old new --solver astar {}", tiny)),
      testing::AllOf(HasSubstr("were not measured"), testing::ContainsRegex("- +- +-  same")));
  EXPECT_EQ(succeeds("cut -d'\"' -f4 requests | sort -u"), "load\ntime\nverify\n");
}

TEST_F(Ab, TwoProgramsOnTheProtocolAreGatedLikeAnySolver) {
  const Ran ran =
      run(fmt::format("mazebench ab --program 'vices serve mine' --program "
                      "'env MAZEBENCH_VICE=cached-heavy vices serve mine' --format json {}",
                      few));
  EXPECT_EQ(ran.exit_code, 1) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr(R"("verdict": "slower")"));
}

// OLD claims 1 µs for each search, which no round trip comes near.
TEST_F(Ab, IfOneProgramGivesNoTimeTheRoundTripIsTimedOnBoth) {
  script("tells", R"(vices serve mine | sed -u 's/^time .*/time 1000/')");
  script("mute", R"(vices serve mine | sed -u '/^time /d')");
  const json row = json::parse(
      succeeds(fmt::format("mazebench ab --program ./tells --program ./mute --threshold 500 "
                           "--tail-threshold 1e6 --prepare-threshold 1e6 --format json {}",
                           tiny)))["rows"][0];
  EXPECT_EQ(row["round_trip"], true);
  EXPECT_GT(row["old_ns"], 1000);
}

TEST_F(Ab, ANewWorkerThatDiesOrHangsFailsAndLeavesNoProcess) {
  script("dies", "echo 'mazebench worker, protocol 1'; read request; echo 'it broke' >&2; exit 3");
  script("hangs", "echo 'mazebench worker, protocol 1'; sleep 600 & echo $! >child; wait");
  const Ran died = run(fmt::format("mazebench ab mazebench dies {}", tiny));
  EXPECT_EQ(died.exit_code, 1);
  EXPECT_THAT(died.out, HasSubstr("exited with code 3, after 'it broke'"));
  expect_refusal(fmt::format("mazebench ab dies mazebench {}", tiny), "failed in old");
  EXPECT_THAT(run(fmt::format("mazebench ab mazebench hangs --timeout 2 {}", tiny)).out,
              HasSubstr("./hangs stopped working: it gave no answer in 2 s"));
  ASSERT_THAT(read("child"), testing::MatchesRegex("[0-9]+\n"));
  EXPECT_NE(run("kill -0 $(cat child)").exit_code, 0);
}

TEST_F(Ab, RefusesWhatItCannotJudge) {
  clocked("other-mazes", 1, R"(s/"fingerprint":"/&0/)");
  script("babbles", "echo 'mazebench worker, protocol 1'; echo hello; sleep 600");
  const auto against = [](const char* program) {
    return fmt::format("mazebench ab mazebench {} {}", program, tiny);
  };
  expect_refusal(against("./other-mazes"), "the problems differ");
  expect_refusal(against("./babbles"), "broke the worker protocol");
  expect_refusal(against("true"), "is not a mazebench");
  expect_refusal(against("./absent"), "absent");
  expect_refusal(against("mazebench --solver astra"), "neither program has a solver 'astra'");
  expect_refusal("mazebench worker --protocol 2", "speaks --protocol 1");
}

}  // namespace
}  // namespace mazebench::tests
