// The check input format, and solvers that are tested in this process.
#include <gmock/gmock.h>
#include <mazebench/generate.hpp>
#include <mazebench/testing.hpp>

#include <stdexcept>

#include "harness/check/groups.hpp"
#include "harness/files/formats.hpp"
#include "harness/verify/checked_answer.hpp"
#include "tests/support/shell.hpp"

namespace mazebench::harness {
namespace {

using testing::HasSubstr;
using testing::Optional;
using testing::ThrowsMessage;

Problem parsed(std::string_view text) {
  return problem_of("in", parse_maze("in", text));
}

TEST(CheckInput, IsReadBackAsItWasWritten) {
  for (const Group& group : make_groups({.count = 10, .ground = Ground::terrain}, {})) {
    for (const auto& [name, problem] : group.problems) {
      const Problem read = parsed(write_check_input(problem));
      EXPECT_TRUE(*read.maze == *problem.maze && read.start == problem.start &&
                  read.goal == problem.goal)
          << name;
    }
  }
}

TEST(CheckInput, MayBeUntidy) {
  EXPECT_EQ(write_check_input(parsed("\xef\xbb\xbf\r\n 3  2\r\n0 1\t2 0\r\n\r\n #..\r\n... ")),
            "3 2\n0 1 2 0\n#..\n...\n");
}

TEST(CheckInput, IsNotMistakenForTiles) {
  EXPECT_EQ(write_check_input(parsed("1 0\n3 2\n####\n")), "2 2\n0 0 1 1\n..\n#.\n");
}

TEST(CheckInput, ThatIsDamagedGetsThePlaceAndTheCause) {
  for (const auto& [text, message] : {
           std::pair{"0 1\n0 0 0 0\n.\n", "in:1: the width and the height"},
           {"2 1\n0 0 1\n..\n", "in:2: expected four numbers"},
           {"2 1\n0 0 1 0\n.x\n", "in:3:2: 'x' is neither"},
           {"2 1\n0 0 1 0\n...\n", "in:3: this row has 3 cells"},
           {"2 2\n0 0 1 0\n..\n", "in:3: the maze has 1 row,"},
           {"2 1\n0 0 1 0\n", "in:2: the maze has 0 rows"},
           {"2 1\n0 0 1 0\n.#\n", "the goal 1,0 is on a wall"},
           {"2 1\n-1 0 1 0\n..\n", "outside the maze"},
       }) {
    EXPECT_THAT([input = text] { parsed(input); }, ThrowsMessage<InputError>(HasSubstr(message)));
  }
}

TEST(Groups, HavePathsOfThousandsOfMovesAndSealedEndsUnderAnyRules) {
  const Rules loosest{Moves::eight, Corners::squeeze};
  const std::vector<Group> groups = make_groups({.only = {"sealed", "long-paths"}}, loosest);
  for (const auto& [name, problem] : groups.at(0).problems) {
    EXPECT_TRUE(best_path(problem, loosest, Promise::any).empty()) << name;
  }
  EXPECT_GT(best_path(groups.at(1).problems.back().problem, loosest, Promise::any).size(), 5000U);
}

enum class Flaw : std::uint8_t { none, throws, forgets_to_reset };

// Outside code as it comes: a grid that cannot be moved, and no counts.
struct Wrapped {
  struct Grid {
    Grid(const Maze& maze, Rules rules)
        : problem{std::make_shared<Maze>(maze), {}, {}}, under(rules) {}
    Grid(Grid&&) = delete;

    Problem problem;
    Rules under;
    bool used = false;
  };

  static Grid prepare(const Maze& maze, Rules rules) { return {maze, rules}; }

  Path search(Grid& grid, Cell start, Cell goal) const {
    if (flaw == Flaw::throws && grid.problem.maze->height() > 2) {
      throw std::out_of_range("row 2");
    }
    if (flaw == Flaw::forgets_to_reset && std::exchange(grid.used, true)) {
      return {};
    }
    return best_path({grid.problem.maze, start, goal}, grid.under, Promise::cheapest);
  }

  explicit Wrapped(Flaw chosen) : flaw(chosen) {}
  Flaw flaw;
};

Solver wrapped(Flaw flaw, SolverInfo info = {.name = "wrapped"}) {
  Registry registry;
  registry.add<Wrapped>(std::move(info), flaw);
  return registry.solvers().front();
}

TEST(FindFailure, FindsNoneInASoundSolverThatReportsNoCounts) {
  EXPECT_EQ(find_failure(wrapped(Flaw::none), "corners"), std::nullopt);
  EXPECT_EQ(wrapped(Flaw::none).solve(generate_family("easy", {8, 8}, 1), {}).counts, Counts{});
}

TEST(FindFailure, ShrinksTheMazeOnWhichASolverThrows) {
  EXPECT_THAT(find_failure(wrapped(Flaw::throws), "families"),
              Optional(testing::AllOf(HasSubstr("threw an exception: row 2"),
                                      HasSubstr("1 wide and 3 high"))));
}

TEST(FindFailure, CatchesStateLeftByAnEarlierSearch) {
  EXPECT_THAT(find_failure(wrapped(Flaw::forgets_to_reset), "shapes"),
              Optional(HasSubstr("missed-path")));
}

TEST(FindFailure, TriesAllTheRulesThatASolverAccepts) {
  Solver boastful = builtin_solvers().at("astar-manhattan");
  boastful.promise_holds = [](Rules /*rules*/) { return true; };
  EXPECT_THAT(find_failure(boastful, "families"), Optional(HasSubstr("--moves 8")));
}

TEST(FindFailure, SetsTerrainOnlyForASolverThatDeclaresIt) {
  Solver blind = builtin_solvers().at("lee-bfs");
  blind.promise = Promise::cheapest;
  blind.accepts = [](Rules rules) { return rules == Rules{}; };
  EXPECT_EQ(find_failure(blind, "scattered"), std::nullopt);
  blind.terrain = TerrainUse::reads;
  EXPECT_THAT(find_failure(blind, "scattered"), Optional(HasSubstr("Weights")));
}

TEST(FindFailure, DoesNotPassASolverThatAcceptsNoRules) {
  const SolverInfo fussy{.name = "fussy", .accepts = [](Rules /*rules*/) { return false; }};
  EXPECT_THAT(find_failure(wrapped(Flaw::none, fussy), "shapes"),
              Optional(HasSubstr("accepts no rules")));
}

MAZEBENCH_TEST_SOLVER(Jps, builtin_solvers().at("jps"));

TEST(CustomSolver, GetsTheWholeCommandLine) {
  const tests::Ran ran = tests::Shell().run(
      "custom_solver verify --size 16 --count 2 -o out.json >&2 && "
      "custom_solver compare out.json out.json >&2 && mazebench report out.json --format csv");
  EXPECT_EQ(ran.exit_code, 0) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("hard/16,game,ok"));
  EXPECT_THAT(ran.out, HasSubstr("hard/16,astar,ok"));
}

TEST(CustomSolver, IsTheProgramThatReproducesAFailureOfItsSolver) {
  const tests::Shell shell;
  shell.write("row.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  shell.write("wrong.scen", "version 1\n0\trow.map\t3\t1\t0\t0\t2\t0\t7\n");
  EXPECT_THAT(shell.run("custom_solver verify wrong.scen").out,
              HasSubstr("To reproduce: custom_solver verify wrong.scen "));
  EXPECT_THAT(shell.run("mazebench ab mazebench custom_solver wrong.scen --format json").out,
              HasSubstr("To reproduce: custom_solver verify wrong.scen "));
}

}  // namespace
}  // namespace mazebench::harness
