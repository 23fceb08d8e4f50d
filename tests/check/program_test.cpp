// Programs on the protocol, as solvers.
#include "harness/programs/program.hpp"

#include <gmock/gmock.h>
#include <mazebench/generate.hpp>

#include "harness/check/edge_cases.hpp"
#include "harness/programs/command_line.hpp"
#include "harness/programs/greeting.hpp"
#include "harness/programs/session.hpp"
#include "harness/verify/checked_answer.hpp"
#include "tests/support/program.hpp"

namespace mazebench::harness {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

Solver script(const std::string& text, Seconds timeout = 60s) {
  return solver_of({"script", command_text({"sh", "-c", text})}, {}, timeout);
}

// It answers the first query of a maze of one row with `reply`.
Solver replying(const std::string& reply, Seconds timeout = 60s) {
  return script("echo mazebench 1; read maze; read row; echo ready; read query; " + reply, timeout);
}

Solver served(const std::string& name) {
  return solver_of({"", command_text({MAZEBENCH_BIN_DIR "/mazebench", "serve", name})}, {}, 60s);
}

CheckedAnswer trial_of(const Solver& solver, std::string_view picture = "SG") {
  return solve_and_judge(std::array{&solver}, edge_cases::drawn(picture), {}).front();
}

struct Lister : Observer {
  void cell_opened(const Opening& opening, const Counts& /*counts*/) override { g = opening.g; }
  void cell_expanded(Cell cell, const Counts& /*counts*/) override { cells.push_back(cell); }
  bool stopped() override { return cells.size() >= enough; }

  std::size_t enough = SIZE_MAX;
  std::vector<Cell> cells;
  double g = 0;
};

TEST(CommandLine, IsSplitAsAShellWouldAndNothingIsExpanded) {
  EXPECT_THAT(split_command(R"(  a 'b  c'd "e \" $f" g\ h '' *)"),
              ElementsAre("a", "b  cd", "e \" $f", "g h", "", "*"));
  for (const char* bad : {"", " ", "a 'b", "a | b", "a > b", "a && b"}) {
    EXPECT_THROW(split_command(bad), InputError) << bad;
  }
}

TEST(ProgramName, IsOnlyAPlainPrefixAndOtherwiseComesFromTheCommand) {
  EXPECT_EQ(parse_program("my-1=./a b=c").name, "my-1");
  EXPECT_EQ(parse_program("my-1=./a b=c").command, "./a b=c");
  EXPECT_EQ(parse_program("./a --b=c").name, "");
  const tests::Shell shell;
  shell.write("Ada L/fast.py", "");
  EXPECT_EQ(name_of({"", shell.path("Ada L/").string()}), "Ada L");
  EXPECT_EQ(name_of({"", command_text({"python3", shell.path("Ada L/fast.py").string(), "-v"})}),
            "fast");

  const auto names_of = [](const std::vector<Program>& programs) {
    std::vector<std::string> names{"jps"};
    with_programs(builtin_solvers(), programs, {}, 60s, names);
    return names;
  };
  EXPECT_THAT(names_of({{"", "true"}, {"", "true"}}), ElementsAre("true", "true-2", "jps"));
  EXPECT_THAT(names_of({{"astar", "true"}}), ElementsAre("astar", "jps"));
  EXPECT_THROW(names_of({{"astar", "true"}, {"astar", "true"}}), std::invalid_argument);
}

TEST(Greeting, FillsInWhatTheSolverDeclares) {
  const Solver plain = script("echo mazebench 1");
  EXPECT_EQ(plain.promise, Promise::cheapest);
  EXPECT_EQ(plain.terrain, TerrainUse::ignores);
  EXPECT_TRUE(plain.accepts({Moves::eight}));
  const Solver bounded = script("echo mazebench 1 terrain moves=4 bound=1.5");
  EXPECT_EQ(bounded.promise, Promise::any);
  EXPECT_EQ(bounded.bound, 1.5);
  EXPECT_EQ(bounded.terrain, TerrainUse::reads);
  EXPECT_FALSE(bounded.accepts({Moves::eight}));
  EXPECT_EQ(served("lee-bfs").promise, Promise::fewest_moves);
  EXPECT_EQ(served("astar-manhattan").promise_under({Moves::eight}), Promise::any);
}

TEST(Program, MayAnswerUntidilyAndInAnyOrder) {
  const CheckedAnswer checked =
      trial_of(replying(R"(printf 'expanded 7\r\n 0\t0 \r\n\ntime 9\n1 0\nend\n')"));
  EXPECT_EQ(checked.verdict, Verdict::ok) << checked.what;
  EXPECT_EQ(checked.answer.counts.expanded, 7U);
}

TEST(Program, GetsWeightsOnlyIfItDeclaresTerrain) {
  for (const auto& [greeting, row] : {std::pair{"", "...\n"}, {"terrain", ".7.\n"}}) {
    const std::string text =
        fmt::format("echo mazebench 1 {}; read maze; read row; echo $row >&2", greeting);
    EXPECT_EQ(trial_of(script(text), "S7G").errors, row);
  }
}

TEST(Program, ThatMisbehavesGivesItsCauseAndStandardError) {
  for (const auto& [solver, verdict, what] : {
           std::tuple{script("echo oops >&2; exit 3"), Verdict::crash,
                      "code 3 before it printed 'mazebench 1'"},
           {script("echo oops >&2; echo hello"), Verdict::bad_output,
            "'hello', which is not the first"},
           {script("echo oops >&2; echo mazebench 2"), Verdict::bad_output, "another version"},
           {script("echo oops >&2; echo mazebench 1 bound=0"), Verdict::bad_output, "'bound=0'"},
           {replying("echo oops >&2; kill -KILL $$"), Verdict::crash, "signal 9"},
           {replying("echo oops >&2; echo end"), Verdict::bad_output, "nothing"},
           {replying("echo oops >&2; echo time nan"), Verdict::bad_output, "'time nan'"},
           {replying("echo oops >&2; echo expand 0 0"), Verdict::bad_output, "did not say 'watch'"},
           {replying("echo oops >&2; yes 0 0"), Verdict::bad_output, "far more"},
           {replying("echo oops >&2; cat /dev/zero"), Verdict::bad_output, "a line of over"},
       }) {
    const CheckedAnswer checked = trial_of(solver);
    EXPECT_EQ(checked.verdict, verdict) << what;
    EXPECT_THAT(checked.what, HasSubstr(what));
    EXPECT_EQ(checked.errors, "oops\n") << what;
  }
}

TEST(Program, IsSaidToPrintOtherTextOnlyIfItPrintsAPathToo) {
  for (const auto& [lines, cause] : {std::pair{R"((0, 0)\n0 0\n1 0)", "other text"},
                                     {R"((0, 0)\n(1, 0))", "cells are printed in another form"}}) {
    try {
      replying(std::string("printf '") + lines + "\\nend\\n'").solve(edge_cases::drawn("SG"), {});
      ADD_FAILURE() << lines;
    } catch (const NoAnswer& none) {
      EXPECT_THAT(none.cause.value_or(""), HasSubstr(cause));
    }
  }
}

TEST(Program, ThatHangsIsToldFromOneThatDoesNotFlush) {
  EXPECT_THAT(trial_of(script("echo mazebench 1; sleep 60", 100ms)).what,
              testing::EndsWith("'ready' after 0.1 s"));
  EXPECT_THAT(
      trial_of(script("echo mazebench 1; while read line; do :; done; echo ready", 100ms)).what,
      HasSubstr("flush"));
}

TEST(Program, MayNotExpandACellOutsideTheMaze) {
  Lister lister;
  EXPECT_THAT([&] { replying("echo expand 2 0").solve(edge_cases::drawn("SG"), {}, &lister); },
              testing::ThrowsMessage<NoAnswer>(HasSubstr("2,0, which is outside")));
  EXPECT_TRUE(lister.cells.empty());
}

TEST(Program, IsStoppedByItsObserver) {
  Lister lister;
  lister.enough = 1;
  EXPECT_TRUE(replying("echo expand 0 0; sleep 600", 600s)
                  .solve(edge_cases::drawn("SG"), {}, &lister)
                  .path.empty());
}

TEST(ReportedTime, IsBelievedOnlyIfTheClockAllows) {
  EXPECT_TRUE(is_believable(2e6, 2.3e6, 100));
  EXPECT_TRUE(is_believable(300, 40e3, 5));
  EXPECT_FALSE(is_believable(3e6, 2e6, 100));
  EXPECT_FALSE(is_believable(100e3, 20e6, 100));
  EXPECT_FALSE(is_believable(200, 250e3, 100));  // given in µs

  for (const char* claim : {"echo time 1000", "echo time 1e15", ":"}) {
    const Answer answer = replying(fmt::format("sleep 0.02; echo none; {}; echo end", claim))
                              .solve(edge_cases::drawn("SG"), {});
    EXPECT_EQ(answer.program.value().search_ns, std::nullopt) << claim;
  }
}

TEST(Serve, DeclaresWhatTheLinkedSolverAcceptsAndPromisesUnderAllRules) {
  const Registry registry = builtin_solvers();
  for (const char* name : {"astar-manhattan", "jps", "lee-naive", "astar:h=octile:w=2"}) {
    const Solver& linked = registry.at(name);
    const Solver program = served(name);
    EXPECT_EQ(program.scans_every_cell, linked.scans_every_cell) << name;
    for (const Rules rules : rules_accepted_by({})) {
      for (const Ground ground : {Ground::plain, Ground::terrain}) {
        const auto facts = [&](const Solver& solver) {
          return solver.runs_on(ground, rules)
                     ? std::optional(std::pair(solver.promise_on(ground, rules),
                                               solver.bound_on(ground, rules)))
                     : std::nullopt;
        };
        EXPECT_EQ(facts(program), facts(linked)) << name;
      }
    }
  }
}

TEST(Serve, GivesTheSearchOfTheSolverLinkedInOnAnyMazeThatWasPrepared) {
  const Solver linked = builtin_solvers().at("astar");
  const Prepare prepare = served("astar").instantiate();
  const Rules octile{Moves::eight, Corners::cut, CostModel::octile};
  const std::vector<std::pair<Problem, Rules>> cases{
      {generate_family_with("medium", {24, 16}, 1, {.terrain = true}), {}},
      {generate_family("no-path", {16, 16}, 2), {}},
      {generate_family("easy", {16, 24}, 3), octile}};
  std::vector<Search> searches;
  searches.reserve(cases.size());
  for (const auto& [problem, rules] : cases) {
    searches.push_back(prepare(*problem.maze, rules));
  }
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const auto& [problem, rules] = cases[i];
    Lister here;
    Lister there;
    const Answer expected = linked.solve(problem, rules, &here);
    const Answer answer = searches[i](problem.start, problem.goal, &there);
    EXPECT_EQ(answer.path, expected.path);
    EXPECT_EQ(answer.counts.expanded, expected.counts.expanded);
    EXPECT_EQ(there.cells, here.cells);
    EXPECT_GT(there.g, 0);
  }
}

using ProgramFlag = tests::ProgramTest;

TEST_F(ProgramFlag, AddsASolverThatRunsBesideAStar) {
  const std::string csv = succeeds(
      "mazebench run --family hard --size 16 --count 2 --repetitions 1 -o out.json "
      "--program 'game=custom_solver serve game' >&2 && mazebench report out.json --format csv");
  EXPECT_THAT(csv, HasSubstr("hard/16,game,ok"));
  EXPECT_THAT(csv, HasSubstr("hard/16,astar,ok"));
  EXPECT_EQ(std::ranges::count(csv, '\n'), 3);
  EXPECT_THAT(succeeds("mazebench report out.json"),
              testing::AllOf(HasSubstr("memory of game is its whole"),
                             testing::Not(HasSubstr("memory of astar"))));

  const std::string solved =
      succeeds("mazebench solve easy --solver bfs --program 'x=mazebench serve dfs' --json");
  EXPECT_THAT(solved, testing::AllOf(HasSubstr("\"x\""), HasSubstr("\"bfs\""),
                                     testing::Not(HasSubstr("astar"))));
}

TEST_F(ProgramFlag, CostsOneRowIfTheProgramFailsAndIsInTheCommandThatReproducesIt) {
  write("bad.sh", "echo mazebench 1; read maze; echo asked >> log; echo oops >&2; exit 3");
  const tests::Ran ran = run("mazebench verify --family easy --size 16 --program 'bad=sh bad.sh'");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out, HasSubstr("exited with code 3"));
  EXPECT_THAT(ran.out, HasSubstr("oops"));
  EXPECT_THAT(ran.out, HasSubstr("--program 'bad=sh bad.sh'"));
  EXPECT_EQ(read("log"), "asked\n");
}

TEST_F(ProgramFlag, OneThatDiesIsNotSaidToHaveFoundNoPath) {
  const tests::Ran ran = run("mazebench solve easy --program 'echo mazebench 1' --svg a.svg");
  EXPECT_EQ(ran.exit_code, 1);
  for (const std::string& text : {ran.out, read("a.svg")}) {
    EXPECT_THAT(text, testing::AllOf(HasSubstr("no answer"), testing::Not(HasSubstr("no path"))));
  }
}

TEST_F(ProgramFlag, CheckBlamesNoMazeForAProgramThatNeverStarts) {
  const tests::Ran ran = run("mazebench check --program 'sh -c \"echo typo >&2; exit 1\"'");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out, testing::EndsWith(
                           "Failed before the first maze.\n\ncrash: The program exited with code 1 "
                           "before it printed 'mazebench 1'.\n\nIt printed:\n  typo\n"));
}

TEST_F(ProgramFlag, CheckHoldsAProgramToThePromiseThatIsAskedFor) {
  const std::string check =
      "mazebench check --moves 8 --group near-ties --program 'mazebench serve astar-manhattan'";
  EXPECT_THAT(run(check + " --promise cheapest").out, HasSubstr("not-optimal"));
  EXPECT_THAT(succeeds(check), HasSubstr("Promise: any"));
}

TEST_F(ProgramFlag, ServeTakesTheSameDefaultCostAsTheFlags) {
  write("asked", "maze 3 3\n...\n...\n...\nquery 0 0 2 2 watch\n");
  EXPECT_THAT(succeeds("MAZEBENCH_MOVES=8 mazebench serve astar < asked"),
              HasSubstr("expand 1 1 14\n"));
}

TEST_F(ProgramFlag, OneThatDiesOnlyWhenItIsWatchedStillHasItsAnswerShown) {
  write("shy.sh", "sed -u '/watch$/Q' | mazebench serve astar");
  EXPECT_THAT(succeeds("mazebench solve easy --program 'shy=sh shy.sh' --svg a.svg"),
              HasSubstr("shy"));
  EXPECT_THAT(read("a.svg"), HasSubstr("When it was watched, it exited"));
}

}  // namespace
}  // namespace mazebench::harness
