// Solvers with vices, in the real program: none passes for fast, and each costs one row at most.
#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>
#include <nlohmann/json.hpp>
#include <set>

#include "harness/programs/program.hpp"
#include "harness/system/confinement.hpp"
#include "harness/system/interrupt.hpp"
#include "tests/support/program.hpp"

namespace mazebench::tests {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class Vices : public ProgramTest {
 protected:
  json timed(const std::string& vice, const std::string& flags = "--count 8") const {
    const std::string results = succeeds(
        "MAZEBENCH_VICE=" + vice +
        " vices run --solver mine --family hard --size 16 --repetitions 3 -o r.json " + flags);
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
  EXPECT_EQ(timed("", "--count 8 --in-process")["method"], "instance-per-sample");
}

TEST_F(Vices, ACrashWhileItIsTimedFailsTheRow) {
  const Ran ran = run("MAZEBENCH_VICE=late-crash vices run --family easy --size 8 --count 20");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(
      ran.out,
      HasSubstr(
          "on problem 17 (seed 18), mine was ended by signal 6 (Aborted) while it was timed"));
  EXPECT_THAT(ran.out, HasSubstr("FAILED for 1 of 2 rows"));
}

TEST_F(Vices, AFailureThatNeedsTheEarlierProblemsComesWithACommandThatHasThem) {
  for (const std::string work : {"verify --count 30", "run --count 20"}) {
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

TEST_F(Vices, WorkInAConstructorOrPutOffUntilTheFirstSearchIsInTheStart) {
  for (const char* vice : {"constructor", "lazy"}) {
    const json row = timed(vice, "--count 1");
    EXPECT_GE(row["start_ns"], 39e6) << vice;
    EXPECT_LT(row["processor_ns"][0], 10e6) << vice;
  }
}

// Each search that is not remembered spins for 1 ms, so no machine can measure less.
TEST_F(Vices, RememberedAnswersNeverCountAsSpeed) {
  for (const std::string flags : {"--count 8", "--count 1"}) {
    const json row = timed("cached-heavy", flags);
    EXPECT_THAT(row["repetitions_ns"].get<std::vector<double>>(),
                testing::Each(testing::Ge(0.99e6)));
  }
}

// 3 ms in every tenth call. The warm-up has two, so it falls on problem 7.
TEST_F(Vices, ACostThatComesOnceInAWorkloadIsInTheTimeAndInTheSlowestProblem) {
  const json row = timed("periodic", "--count 10");
  EXPECT_GE(row["time_ns"], 0.3e6);
  EXPECT_GE(row["each"]["search_ns"][7], 3e6);
  EXPECT_GE(std::stod(succeeds("mazebench report r.json --format csv | tail -1 | cut -d, -f20")),
            3e6);
  EXPECT_THAT(row["table"], HasSubstr("a larger --count is more likely"));
}

TEST_F(Vices, SleepIsInTheElapsedTimeAndNotInTheProcessorTime) {
  timed("long-sleeps", "--count 2");
  const json rows = json::parse(succeeds("mazebench report r.json --format gbench"))["benchmarks"];
  std::set<double> times;
  for (const json& row : {rows[0], rows[1], rows[2]}) {
    EXPECT_GE(row["real_time"], 8.7e6);
    EXPECT_THAT(
        row["cpu_time"].get<double>(),
        testing::AllOf(testing::Ge(3.7e6), testing::Lt(row["real_time"].get<double>() - 4e6)));
    times.insert(row["real_time"].get<double>());
  }
  EXPECT_EQ(times.size(), 3U) << "each is a measurement of its own";
}

TEST_F(Vices, TheProcessorTimeIsThatOfAllThreadsAndOfAProgramToo) {
  EXPECT_GE(timed("two-threads", "--count 1")["processor_ns"][0], 9.9e6);
  const json program = timed("heavy", "--count 8 --program 'vices serve mine'");
  ASSERT_EQ(program["program"], true);
  EXPECT_GE(program["processor_ns"][0], 0.5e6);
}

// The program logs its process and each maze. It finds no path, which is right for these problems.
TEST_F(Vices, AProgramThatDeclaresAWarmUpGetsItOnOtherMazesOnceForAllWorkloads) {
  write("a.txt", "1 3 2\n");
  write("b.txt", "1 3 3 2\n");
  write("p.sh", R"(echo mazebench 1 warm-up=0.3; date +"start %s%N" >>log
      while read -r word width rest; do case $word in
        maze) date +"$width %s%N" >>log; echo ready;; query) printf 'none\nend\n';;
      esac; done)");
  succeeds("mazebench run ?.txt --program 'sh p.sh' --repetitions 1");
  const std::string last_process = "tac log | sed /start/q | tac";
  EXPECT_EQ(succeeds(last_process + " | cut -d' ' -f1 | uniq | xargs"), "start 8 3 4\n");
  EXPECT_GE(std::stod(succeeds(last_process + " | awk '/start/ {t = $2} /^3 / {print $2 - t}'")),
            0.3e9);
}

TEST_F(Vices, ARowGetsFromFiveToTwentyFiveSamplesByDefault) {
  const json row =
      json::parse(succeeds("mazebench run easy --solver astar -o -"))["workloads"][0]["solvers"][0];
  EXPECT_THAT(row["repetitions_ns"].size(), testing::AllOf(testing::Gt(5U), testing::Le(25U)));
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

void interrupt_between_searches() {
  std::signal(SIGTERM, SIG_DFL);
  const harness::DeferredInterrupt deferred;
  const Prepare prepare =
      harness::solver_of({"", "sh -c 'echo mazebench 1; echo ready; exec sleep 600'"}, {},
                         harness::Seconds(60))
          .instantiate();
  prepare(Maze({1, 1}), {});
  std::raise(SIGTERM);
}

TEST(Interrupt, ThatComesWhileAProgramIsIdleDoesNotAbort) {
  EXPECT_EXIT(interrupt_between_searches(), testing::KilledBySignal(SIGTERM), "");
}

TEST(Confinement, MeasuresTheMemoryOfAProgramWhateverItCallsItself) {
  if (!std::filesystem::exists("/proc/self/comm")) {
    GTEST_SKIP() << "needs Linux";
  }
  const harness::TemporaryFolder folder;
  harness::Confinement limits{.folder = folder.path(), .memory_mb = 50, .is_isolated = false};
  harness::Process process({"python3", "-c",
                            "import time; print('Threads: 1', file=open('/proc/self/comm', 'w'))\n"
                            "kept = b'x' * 100_000_000; time.sleep(9)"},
                           {}, &limits);
  process.read_to_exit(harness::deadline_in(harness::Seconds(60)), 100);
  EXPECT_EQ(limits.limit_met, harness::Limit::memory);
}

}  // namespace
}  // namespace mazebench::tests
