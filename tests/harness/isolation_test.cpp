// Solvers with vices, in the real program: none passes for fast, and each costs one row at most.
#include <mazebench/generate.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <thread>

#include "harness/run/rounds.hpp"
#include "tests/support/program.hpp"

namespace mazebench::tests {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class Vices : public ProgramTest {
 protected:
  json timed(const std::string& vice, const std::string& flags = "") const {
    const std::string results = succeeds(
        "MAZEBENCH_VICE=" + vice +
        " vices run --solver mine --family hard --size 16 --count 8 --repetitions 2 -o r.json " +
        flags);
    json row = json::parse(read("r.json"))["workloads"][0]["solvers"][0];
    row["table"] = results;
    return row;
  }
};

TEST_F(Vices, ACrashAHangOrALackOfMemoryCostsOneRow) {
  for (const auto& [vice, cause] : {std::pair{"crash", "was ended by signal 6"},
                                    {"hang", "was still searching after 1 s"},
                                    {"exhausted", "ran out of memory"}}) {
    const Ran ran = run("MAZEBENCH_VICE=" + std::string(vice) +
                        " vices verify --family easy,no-path --size 8 --count 2 --timeout 1");
    EXPECT_EQ(ran.exit_code, 1) << ran.err;
    EXPECT_THAT(ran.out, HasSubstr("no-path/8: on problem 0 (seed 1), mine " + std::string(cause)));
    EXPECT_THAT(
        ran.out,
        HasSubstr(
            "To reproduce: vices generate --family no-path --size 8 --seed 1 | vices solve -"));
    EXPECT_THAT(ran.out, HasSubstr("FAILED for 1 of 4 rows"));
  }
}

TEST_F(Vices, InOneProcessACrashIsThereForADebuggerToSee) {
  EXPECT_EQ(run("MAZEBENCH_VICE=crash vices verify no-path --in-process").exit_code, 128 + 6);
  EXPECT_EQ(timed("", "--in-process")["method"], "fresh-instance");
}

TEST_F(Vices, ACrashWhileItIsTimedFailsTheRow) {
  const Ran ran = run("MAZEBENCH_VICE=late-crash vices run --family easy --size 8 --count 2");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out, HasSubstr("(Aborted) while it was timed"));
}

TEST_F(Vices, AFailureThatNeedsTheEarlierProblemsComesWithACommandThatHasThem) {
  for (const std::string work : {"verify --count 30", "run --count 8"}) {
    const Ran ran = run("MAZEBENCH_VICE=late-wrong vices " + work +
                        " --family hard --size 8 --seed 3 --solver mine");
    const std::size_t from = ran.out.find("To reproduce: ");
    ASSERT_NE(from, std::string::npos) << ran.out;
    const std::string command = ran.out.substr(from + 14, ran.out.find('\n', from) - from - 14);
    const Ran again = run("MAZEBENCH_VICE=late-wrong " + command);
    EXPECT_EQ(again.exit_code, 1) << command;
    EXPECT_THAT(again.out, HasSubstr("FAILED"));
  }
}

TEST_F(Vices, WorkInAConstructorOrPutOffUntilTheFirstSearchIsPreparation) {
  for (const char* vice : {"constructor", "lazy"}) {
    EXPECT_GE(timed(vice, "--count 1")["prepare_ns"], 39e6) << vice;
  }
}

// Each search that is not remembered spins for 1 ms, so no machine can measure less.
TEST_F(Vices, RememberedAnswersNeverCountAsSpeed) {
  for (const std::string flags : {"", "--count 1"}) {
    const json row = timed("cached-heavy", flags);
    EXPECT_GE(row["time_ns"], 0.99e6);
    EXPECT_THAT(row["table"], HasSubstr("mine seems to remember answers"));
  }
  EXPECT_THAT(timed("")["table"], Not(HasSubstr("remember")));
}

// 3 ms in every tenth call, though a round has only eight.
TEST_F(Vices, ACostThatComesEverySoManyCallsIsCounted) {
  const json row = timed("periodic", "--repetitions 5");
  EXPECT_GE(row["time_ns"], 0.15e6);
  EXPECT_THAT(row["table"], HasSubstr("slow calls that come now and then"));
}

// Each call is held up off the clock, as if it waited for a core, so 0.1 s has room for only 50.
TEST(Soak, GoesOnWhileTheSolverHasHadLittleOfItsTime) {
  const Registry registry = builtin_solvers();
  const std::vector problems{generate_family("easy", {8, 8}, 1)};
  harness::Runner runner(registry.at("lee-bfs"), problems, {}, {.in_process = true},
                         [] { std::this_thread::sleep_for(std::chrono::milliseconds(2)); });
  std::size_t calls = 0;
  for (const harness::Pass& pass : soak(runner, harness::Seconds(0.1), harness::Clock::processor)) {
    calls += pass.samples.size();
  }
  EXPECT_GE(calls, 128U);
}

TEST_F(Vices, MemoryCountsWhatASolverTouchesWhileItIsMade) {
  const double added =
      timed("memory")["memory_bytes"].get<double>() - timed("")["memory_bytes"].get<double>();
  EXPECT_NEAR(added, 64e6, 6.4e6);
}

TEST_F(Vices, TheCommandForTheSlowestProblemSolvesIt) {
  const json row = timed("");
  const std::vector<double> times = row["each"]["search_ns"];
  const auto slowest = std::ranges::max_element(times) - times.begin();
  EXPECT_EQ(json::parse(succeeds(row["slowest_command"].get<std::string>() +
                                 " --json"))["answers"][0]["expanded"],
            row["each"]["expansions"][slowest]);
}

// The program says when it is asked to prepare the second workload, and then hangs.
TEST_F(Vices, AnInterruptPrintsTheFinishedRowsSavesNothingAndLeavesNoProcess) {
  write("a.txt", "1 2\n");
  write("b.txt", "1 0 2\n");
  write("r.json", "earlier");
  write("p.sh", R"(echo mazebench 1
      while read -r word size rest; do case $word$size in
        maze2) echo ready;; query*) printf '0 0\n1 0\nend\n';; maze3) echo $$ >child; exec sleep 600;;
      esac; done)");
  const Ran ran =
      run("mazebench verify ?.txt --program 'sh p.sh' -o r.json & "
          "until [ -s child ]; do sleep 0.05; done; kill $!; wait $!");
  EXPECT_EQ(ran.exit_code, 128 + 15);
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("a.txt"), Not(HasSubstr("b.txt")),
                                      HasSubstr("STOPPED EARLY")));
  EXPECT_EQ(read("r.json"), "earlier");
  EXPECT_NE(run("kill -0 $(cat child)").exit_code, 0);
}

}  // namespace
}  // namespace mazebench::tests
