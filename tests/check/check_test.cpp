// The real `mazebench check`, on real programs.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "harness/files/maze_file.hpp"
#include "harness/text/quoting.hpp"
#include "tests/support/shell.hpp"

namespace mazebench::tests {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Json check(std::string_view flags, std::string_view command, const Shell& shell = {}) {
  const Ran ran = shell.run(fmt::format("mazebench check --json {} -- {}", flags, command));
  const Json report = Json::parse(ran.out);
  EXPECT_EQ(ran.exit_code, report.at("passed") ? 0 : 1);
  EXPECT_THAT(ran.err, Not(HasSubstr("mazebench")));  // a slow check prints its progress
  return report;
}

std::string text(const Json& report, const char* key) {
  return report.at(key).is_null() ? "" : report.at(key).get<std::string>();
}

std::size_t cells(const Json& report) {
  return harness::parse_maze("input", text(report, "input")).maze->size().cells();
}

struct Fixture {
  const char* flags;
  const char* variant;
  const char* verdict = "ok";
  const char* cause = "";  // how it begins; none may be named where this is empty
};

void PrintTo(const Fixture& fixture, std::ostream* out) {
  *out << fixture.variant << ' ' << fixture.flags;
}

class CorrectSolver : public testing::TestWithParam<Fixture> {};

TEST_P(CorrectSolver, Passes) {
  const Json report = check(fmt::format("--count 20 {}", GetParam().flags),
                            fmt::format("fixture_solver {}", GetParam().variant));
  EXPECT_EQ(report.at("verdict"), "ok") << report;
  EXPECT_FALSE(report.contains("input"));
}

INSTANTIATE_TEST_SUITE_P(
    Check, CorrectSolver,
    testing::Values(Fixture{"", "astar"}, Fixture{"", "breadth-first"},
                    Fixture{"--moves 8", "other-ties"},
                    Fixture{"--moves 8 --corners cut --cost octile", "astar 0"},
                    Fixture{"--moves 8 --corners squeeze --cost unit", "astar"},
                    Fixture{"--moves 8 --promise fewest-moves", "breadth-first"},
                    Fixture{"--moves 8 --promise any", "depth-first"},
                    Fixture{"--moves 8 --terrain", "astar"}, Fixture{"--bound 1.2", "astar 1.2"}));

class BuggySolver : public testing::TestWithParam<Fixture> {};

TEST_P(BuggySolver, GetsASmallCounterexampleThatFailsAgain) {
  const Fixture& fixture = GetParam();
  const Shell shell;
  const std::string command = fmt::format("fixture_solver {}", fixture.variant);
  const Json report = check(fmt::format("-o saved {}", fixture.flags), command, shell);
  ASSERT_EQ(report.at("verdict"), fixture.verdict) << report;
  EXPECT_LE(cells(report), 100U);
  EXPECT_THAT(text(report, "cause"), StartsWith(fixture.cause));
  EXPECT_EQ(report.at("cause").is_null(), *fixture.cause == '\0') << report.at("cause");

  EXPECT_EQ(shell.read("saved"), text(report, "input"));
  const std::string again = fmt::format("saved --group files {}", fixture.flags);
  EXPECT_EQ(check(again, command, shell).at("verdict"), fixture.verdict);
}

INSTANTIATE_TEST_SUITE_P(
    Check, BuggySolver,
    testing::Values(
        Fixture{"", "astar 1.2", "not-optimal"}, Fixture{"--count 1", "astar 1.08", "not-optimal"},
        Fixture{"--moves 8 --count 1", "astar 1.015", "not-optimal"},
        Fixture{"--moves 8 --corners cut --cost octile --count 1", "astar 1.015", "not-optimal"},
        Fixture{"--moves 8 --corners squeeze --count 1", "astar 1.015", "not-optimal"},
        Fixture{"--moves 8", "manhattan", "not-optimal"},
        Fixture{"", "stale-priority", "not-optimal"},
        Fixture{"--moves 8", "keeps-the-first-cost", "not-optimal"},
        Fixture{"--moves 8", "keeps-the-first-cost 0", "not-optimal"},
        Fixture{"", "depth-first", "not-optimal"}, Fixture{"", "first-meeting", "not-optimal"},
        Fixture{"--moves 8", "first-meeting 0", "not-optimal"},
        Fixture{"--moves 8", "breadth-first", "not-optimal", "the solver finds the fewest moves"},
        Fixture{"--moves 8 --promise fewest-moves", "astar", "not-optimal",
                "the solver finds the cheapest"},
        Fixture{"", "prints-y-first", "illegal-path", "x and y are swapped."},
        Fixture{"", "reads-transposed", "illegal-path"}, Fixture{"", "square-only", "missed-path"},
        Fixture{"", "misses-the-last-column", "missed-path"},
        Fixture{"", "misses-the-first-row", "missed-path"},
        Fixture{"", "wraps-round-a-row", "illegal-path"},
        Fixture{"--moves 8", "cuts-corners", "illegal-path", "the solver cuts a corner"},
        Fixture{"--moves 8 --corners cut", "squeezes", "illegal-path", "the solver cuts a corner"},
        Fixture{"--moves 8 --corners cut", "avoids-corners", "not-optimal",
                "the solver goes round"},
        Fixture{"--moves 8", "never-diagonal", "not-optimal", "the solver never moves diagonally"},
        Fixture{"", "counts-from-1", "illegal-path", "cells are counted from 1"},
        Fixture{"", "turning-points", "illegal-path"},
        Fixture{"--terrain --count 1", "ignores-weights", "not-optimal",
                "the solver ignores the weights"},
        Fixture{"--terrain --moves 8 --count 1", "charges-on-leaving", "not-optimal"},
        Fixture{"--bound 1.02", "astar 3", "not-optimal"},
        Fixture{"", "reversed", "illegal-path", "the path is reversed"},
        Fixture{"", "leaves-out-the-start", "illegal-path", "the start is left out"},
        Fixture{"", "leaves-out-the-goal", "illegal-path", "the goal is left out"},
        Fixture{"--count 1", "misses-start-is-goal", "missed-path", "the start is the goal"},
        Fixture{"--count 1", "crashes-without-a-path", "crash", "the goal cannot be reached"},
        Fixture{"--group sealed,shapes --timeout 1", "hangs-without-a-path", "timeout",
                "the goal cannot be reached"},
        Fixture{"--count 1", "capped 64", "illegal-path"}));

TEST(Check, CatchesBugsThatOnlyALargeMazeShows) {
  EXPECT_EQ(check("--group near-ties", "fixture_solver astar 1.001").at("verdict"), "not-optimal");
  EXPECT_EQ(cells(check("--group long-paths", "fixture_solver capped 200")), 201U);
}

TEST(Check, KnowsThatStraightLineDistanceOverestimatesADiagonalOf14) {
  const auto verdict = [](std::string_view cost) {
    const std::string flags = fmt::format("--group near-ties --moves 8 --cost {}", cost);
    return check(flags, "fixture_solver straight-line").at("verdict");
  };
  EXPECT_EQ(verdict("10-14"), "not-optimal");
  EXPECT_EQ(verdict("octile"), "ok");
}

TEST(Check, NamesWhatIsWrongWithTheOutput) {
  for (const auto& [script, cause] : {
           std::pair{"echo none", "the solver never finds a path"},
           {"fixture_solver | sed s/none/None/", "'no path' is spelt"},
           {"echo visiting; fixture_solver", "other text, such as a debug print"},
           {"fixture_solver | tr \" \" ,", "cells are printed in another form"},
           {"echo mazebench 1", "the program speaks the protocol"},
       }) {
    const Json report = check("--group shapes,sealed", fmt::format("sh -c '{}'", script));
    EXPECT_THAT(text(report, "cause"), StartsWith(cause)) << script;
  }
}

TEST(Check, SaysThatAnswersVaryIfAProblemBothPassesAndFails) {
  const Shell shell;
  shell.write("moody.sh",
              "echo >> runs; [ $(($(wc -l < runs) % 3)) = 0 ] && echo none || fixture_solver");
  EXPECT_THAT(text(check("--group shapes", "sh moody.sh", shell), "cause"),
              StartsWith("the answers vary"));
}

TEST(Check, GuessesNoCauseFromTimeoutsAlone) {
  const Json report = check("--group families --timeout 1", "fixture_solver marks-on-pop");
  EXPECT_EQ(report.at("verdict"), "timeout");
  EXPECT_EQ(text(report, "cause"), "");
}

TEST(Check, ShowsARealFailureBeforeATrivialOne) {
  const Json report = check("--count 1", "fixture_solver misses-start-is-goal 1.2");
  EXPECT_EQ(report.at("verdict"), "not-optimal");
  ASSERT_EQ(report.at("failures").size(), 2U);
  EXPECT_THAT(text(report.at("failures")[1], "cause"), StartsWith("the start is the goal"));
}

TEST(Check, ShrinksWeightsToo) {
  const Shell shell;
  shell.write("swamp.txt", "4 3\n0 0 3 0\n.99.\n....\n7788\n");
  const Json report =
      check("swamp.txt --group files --terrain", "fixture_solver ignores-weights", shell);
  const std::string input = text(report, "input");
  const std::string rows = input.substr(input.find('\n', input.find('\n') + 1));
  EXPECT_EQ(std::ranges::count_if(rows, [](char cell) { return cell >= '2'; }), 1) << input;
  EXPECT_EQ(rows.find_first_of("56789"), std::string::npos) << input;
}

TEST(Check, LeavesOutTheLaterGroupsOfAProgramThatNeverAnswers) {
  const Json groups = check("--timeout 0.02", "sleep 60").at("groups");
  EXPECT_EQ(groups.at(2).at("verdict"), "timeout");
  EXPECT_EQ(groups.at(3).at("verdict"), "not-run");
  EXPECT_EQ(groups.at(3).at("passed"), false);
}

TEST(Check, PassesItsOwnExample) {
  const std::string example = fmt::format("{}/examples/one_shot.py", MAZEBENCH_SOURCE_DIR);
  EXPECT_EQ(
      check("--group start-is-goal,sealed --timeout 60", "python3 " + harness::shell_word(example))
          .at("verdict"),
      "ok");
}

TEST(Check, ShrinksScatteredGridsAloneToSmallOnes) {
  for (const char* seed : {"1", "2"}) {
    const std::string flags = fmt::format("--group scattered --seed {}", seed);
    EXPECT_LE(cells(check(flags, "fixture_solver astar 1.2")), 100U) << seed;
  }
}

TEST(Check, GivesOneReportForOneSeed) {
  const auto report = [](int seed) {
    return check(fmt::format("--group scattered --seed {}", seed), "fixture_solver stale-priority");
  };
  EXPECT_EQ(report(5), report(5));
  EXPECT_NE(report(5), report(6));
}

TEST(Check, SpendsAtMostTenRunsOnShrinkingATimeout) {
  const Json report = check("--group scattered --timeout 0.02", "sleep 60");
  EXPECT_EQ(report.at("verdict"), "timeout");
  EXPECT_THAT(report.at("shrinking_runs").get<int>(),
              testing::AllOf(testing::Gt(0), testing::Le(10)));
}

TEST(Check, GivesAVerdictToAProgramThatMisbehaves) {
  for (const auto& [script, verdict, message] : {
           std::tuple{"true", "bad-output", "nothing"},
           {"yes 0 0", "bad-output", "far more"},
           {"yes \"\"", "bad-output", "far more"},
           {"echo None", "bad-output", "'None'"},
           {"echo 0 0 0", "bad-output", "'0 0 0'"},
           {"echo 0 99999999999", "bad-output", "neither"},
           {"echo 0 0; echo none", "bad-output", "more besides"},
           {R"(printf "\377\033")", "bad-output", "\\x1b"},
           {"echo 0 0; echo -2147483648 2147483647", "illegal-path", "leaves the maze"},
           {"echo 0 0; exit 1", "crash", "code 1"},
           {"kill -KILL $$", "crash", "signal 9"},
       }) {
    const Json report = check("--group start-is-goal", fmt::format("sh -c '{}'", script));
    EXPECT_EQ(report.at("verdict"), verdict) << script;
    EXPECT_THAT(text(report, "message"), HasSubstr(message)) << script;
  }
}

TEST(Check, AcceptsUntidyOutputAChattyStandardErrorAndChildrenLeftBehind) {
  const Shell shell;
  shell.write("untidy.sh", R"(
    sleep 60 &
    head -c 2000000 /dev/zero >&2
    printf '\357\273\277\r\n'
    fixture_solver | while read -r x y; do printf ' %s \t%s \r\n\r\n' "$x" "$y"; done)");
  EXPECT_EQ(check("--group shapes,sealed", "sh untidy.sh", shell).at("verdict"), "ok");
}

TEST(Check, GivesEachGroupItsOwnResult) {
  const Shell shell;
  const Json report = check("--group shapes,sealed --junit out.xml",
                            "fixture_solver crashes-without-a-path", shell);
  EXPECT_EQ(report.at("groups"), Json::parse(R"([
    {"name": "shapes", "passed": true, "verdict": "ok", "problems": 10, "problems_passed": 10},
    {"name": "sealed", "passed": false, "verdict": "crash", "problems": 8, "problems_passed": 0,
     "problem": "a wall between", "message": "The program exited with code 3."}])"));
  EXPECT_EQ(report.at("stderr"), "pop from an empty heap\n");
  EXPECT_THAT(shell.read("out.xml"), HasSubstr(R"(tests="2" failures="1")"));
  EXPECT_THAT(shell.read("out.xml"), HasSubstr("pop from an empty heap"));
}

TEST(Check, CountsEveryWrongAnswerOfAGroupAndSaysWhereOneStopped) {
  const auto report = [](std::string_view arguments) {
    return Shell().run(fmt::format("mazebench check {}", arguments)).out;
  };
  EXPECT_THAT(report("--group start-is-goal -- fixture_solver misses-start-is-goal"),
              HasSubstr("  start-is-goal    0 of 4    missed-path on 'one cell'\n"));
  EXPECT_THAT(report("--group scattered -- fixture_solver reversed"),
              HasSubstr("0 of 8    illegal-path on 'grid 1'; the other 292 did not run\n"));
  EXPECT_THAT(report("--group sealed -- fixture_solver crashes-without-a-path"),
              HasSubstr("0 of 1    crash on 'a wall between'; the other 7 did not run\n"));
}

TEST(Check, DrawsBothPathsAndPrintsAReplayThatWorks) {
  const Shell shell;
  const std::string report =
      shell.run("mazebench check --moves 8 --group corners -- fixture_solver cuts-corners").out;
  EXPECT_THAT(report, HasSubstr("illegal-path: The program promises a legal path but cuts a "
                                "corner from 0,0 to 1,1.\n"));
  EXPECT_THAT(report, HasSubstr("  Your path    A best path\n"
                                "  S ##         S ##\n"
                                "  . G          * G \n"));
  EXPECT_EQ(shell.run(report.substr(report.find("printf"))).out, "0 0\n1 1\n");
}

TEST(Check, ShowsStandardErrorAsHarmlessText) {
  const Ran ran = Shell().run(
      R"(mazebench check --group start-is-goal -- sh -c 'printf "oops\033[2J" >&2; exit 1')");
  EXPECT_THAT(ran.out, HasSubstr("It printed:\n  oops\\x1b[2J\n"));
}

TEST(Check, AddsFilesToItsOwnProblems) {
  const Shell shell;
  shell.write("mine.txt", "1 0\n3 2\n");
  const Json groups = check("mine.txt hard --count 1", "fixture_solver", shell).at("groups");
  EXPECT_EQ(groups.size(), 10U);
  EXPECT_EQ(groups.back().at("problems_passed"), 2);
}

TEST(Check, RefusesBadUsageInOneLine) {
  for (const auto& [arguments, message] : {
           std::pair{"", "expected -- and a command"},
           {"python3 solver.py", "expected -- and a command"},
           {"--", "expected -- and a command"},
           {"-- ./missing", "cannot start './missing'"},
           {"--timeout 0 -- true", "--timeout"},
           {"--timeout nan -- true", "--timeout"},
           {"--promise best -- true", "fewest-moves"},
           {"--group edges -- true", "start-is-goal"},
           {"--group files -- true", "needs a FILE"},
           {"missing.txt -- true", "missing.txt"},
           {"--junit . -- true", "."},
           {"--expect astar -- true", "--expect needs --program"},
           {"--group terrain -- true", "needs --terrain"},
           {"--group repeats -- true", "needs --program"},
           {"--bound 0.5 -- true", "--bound"},
           {"--program true -- true", "either"},
           {"--program true --program true", "one program"},
           {"--program .", "none of solver.py"},
           {"--program ./missing", "cannot start './missing'"},
           {"--terrain --program 'echo mazebench 1'", "mazebench 1 terrain"},
           {"--moves 8 --program 'echo mazebench 1 moves=4'", "does not take --moves 8"},
       }) {
    const Ran ran = Shell().run(fmt::format("mazebench check {}", arguments));
    EXPECT_EQ(ran.exit_code, 2) << arguments;
    EXPECT_EQ(ran.out, "") << arguments;
    EXPECT_THAT(ran.err, HasSubstr(message)) << arguments;
    EXPECT_THAT(ran.err.substr(0, ran.err.size() - 1), Not(HasSubstr("\n"))) << arguments;
  }
}

}  // namespace
}  // namespace mazebench::tests
