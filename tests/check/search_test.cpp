// What `check` makes of a search's expansions, with the solver in this process.
#include <gmock/gmock.h>

#include "harness/check/check.hpp"
#include "harness/check/edge_cases.hpp"
#include "harness/check/failure_text.hpp"
#include "harness/files/maze_file.hpp"
#include "tests/check/mutants.hpp"

namespace mazebench::harness {
namespace {

using testing::HasSubstr;
using testing::Optional;
using testing::StartsWith;
using tests::Bug;
using tests::Guide;
using tests::Mutant;
using tests::Tie;

constexpr Rules diagonals{Moves::eight, Corners::avoid, CostModel::ten_fourteen};

CheckResult checked(const Solver& solver, const CheckOptions& task,
                    const GroupChoice& choice = {.count = 5, .only = {"corners", "scattered"}}) {
  return check(solver, task, make_groups(choice, task.rules),
               [](double /*done*/, std::string_view /*what*/) {});
}

CheckedAnswer trial_on(std::string_view picture, Path path = {}) {
  const Problem problem = edge_cases::drawn(picture);
  return {.problem = problem,
          .promise = Promise::cheapest,
          .answer = {std::move(path)},
          .best = best_path(problem, {}, Promise::cheapest)};
}

std::string misstep(Algorithm algorithm, const CheckedAnswer& checked, const Trace& trace) {
  return first_misstep(algorithm, checked, trace).value_or(Misstep{}).what;
}

TEST(Misstep, IsTheFirstExpansionThatTheAlgorithmWouldNotMake) {
  const CheckedAnswer row = trial_on("..S.G");
  const Trace outwards{{{2, 0}}, {{3, 0}}, {{2, 0}}, {{1, 0}}};
  EXPECT_EQ(misstep(Algorithm::bfs, row, outwards), "");
  EXPECT_EQ(misstep(Algorithm::astar, row, outwards),
            "expands 1,0 at f = 4 or more, though the goal costs 2");
  EXPECT_EQ(misstep(Algorithm::bfs, row, {{{2, 0}}, {{1, 0}}, {{0, 0}}, {{3, 0}}}),
            "expands 3,0, which is 1 move from the start, only after 0,0, which is 2");
  EXPECT_EQ(misstep(Algorithm::dijkstra, trial_on(".S5G"), {{{1, 0}}, {{2, 0}}, {{0, 0}}}),
            "expands 0,0, which costs 1 to reach, only after 2,0, which costs 5");
  EXPECT_THAT(misstep(Algorithm::astar, trial_on("S#.G"), {{{0, 0}}, {{2, 0}}}),
              HasSubstr("cannot be reached"));
}

TEST(Misstep, MayBeAWrongGOrACellOfThePathThatIsNotExpanded) {
  const CheckedAnswer swamp = trial_on("S5G", {{0, 0}, {1, 0}, {2, 0}});
  EXPECT_EQ(misstep(Algorithm::astar, swamp, {{{0, 0}, 0}, {{1, 0}, 5.000004}}), "");
  EXPECT_EQ(misstep(Algorithm::bfs, swamp, {{{0, 0}, 0}, {{1, 0}, 1}}), "");
  EXPECT_EQ(misstep(Algorithm::astar, swamp, {{{0, 0}, 0}, {{1, 0}, 1}}),
            "expands 1,0 at g = 1, though the true g is 5");
  EXPECT_THAT(misstep(Algorithm::astar, swamp, {{{0, 0}}}), StartsWith("never expands 1,0"));
  EXPECT_EQ(misstep(Algorithm::astar, swamp, {}), "lists no expansions");
}

TEST(Behaviour, IsToldWhereTheRulesAllow) {
  for (const auto& [mutant, name] : {
           std::pair{Mutant{}, "bfs or dijkstra"},
           {{diagonals}, "dijkstra"},
           {{diagonals, Bug::greedy}, "bfs"},
           {{{}, Bug::none, Guide::chebyshev, Tie::larger_h}, "astar"},
           {{diagonals, Bug::overestimates, Guide::octile}, "astar"},
           {{{}, Bug::greedy, Guide::manhattan}, "greedy"},
           {{{}, Bug::depth_first}, "depth-first"},
       }) {
    Solver solver = mutant.solver();
    solver.promise = Promise::any;
    EXPECT_EQ(checked(solver, {mutant.rules}).behaviour.name, name) << mutant.name();
  }
}

TEST(Expect, PassesEveryRightAStar) {
  for (const Guide guide : {Guide::chebyshev, Guide::euclidean, Guide::octile, Guide::manhattan}) {
    const Mutant right{{}, Bug::none, guide, static_cast<Tie>(guide)};
    EXPECT_TRUE(checked(right.solver(), {.expected = Algorithm::astar}).passed()) << right.name();
  }
}

TEST(Expect, DrawsTheFirstWrongStepOfAnAStarWithNoHeuristic) {
  const CheckResult result = checked(Mutant{}.solver(), {.expected = Algorithm::astar});
  ASSERT_EQ(result.verdict(), "wrong-algorithm");
  const Attempt& failure = result.counterexamples.front().attempt;
  EXPECT_LE(failure.problem.maze->size().cells(), 6U);
  EXPECT_THAT(failure.cause, Optional(StartsWith("no heuristic guides")));
  EXPECT_THAT(failure_text(failure, false), testing::AllOf(HasSubstr(" S1 "), HasSubstr("2! ")));
}

TEST(View, HoldsTheRulesAndTheAnswer) {
  const Mutant mutant{diagonals, Bug::none, Guide::manhattan};
  const Attempt failure = checked(mutant.solver(), {diagonals}).counterexamples.at(0).attempt;
  const MazeFile file = parse_maze("view", failure_as_maze(failure, std::nullopt));
  EXPECT_EQ(*file.maze, *failure.problem.maze);
  EXPECT_EQ(file.header.rules.resolve(), diagonals);
  EXPECT_THAT(file.header.caption, HasSubstr("Manhattan"));
  EXPECT_EQ(file.header.answer.value().path, failure.answer.path);
  EXPECT_EQ(file.header.answer.value().expansions.size(), failure.trace.size());
}

TEST(Traps, CatchAnAStarThatClosesOnPushWithStraightLineDistance) {
  const Mutant mutant{{}, Bug::closes_on_push, Guide::euclidean, Tie::smaller_h};
  const Problem known = edge_cases::drawn("S.... .#..# ...#G #.#.. .....");
  EXPECT_EQ(mutant.search(*known.maze, known.start, known.goal).size() - 1, 12U);
  EXPECT_EQ(best_path(known, {}, Promise::cheapest).size() - 1, 10U);
  const CheckResult result = checked(mutant.solver(), {}, {.only = {"near-ties"}});
  EXPECT_THAT(result.counterexamples.at(0).attempt.cause,
              Optional(StartsWith("a priority is never updated")));
}

TEST(Traps, ExposeEveryMutantThatTheSearchDid) {
  const std::vector<NamedProblem> traps = edge_cases::traps();
  std::ptrdiff_t exposed = 0;
  for (const Rules rules : tests::mutants_rules()) {
    std::vector<Mutant> hidden = tests::subtle_mutants(rules);
    for (const NamedProblem& trap : traps) {
      const Maze& maze = *trap.problem.maze;
      const Cost best =
          length_of(maze, best_path(trap.problem, rules, Promise::cheapest), rules).cost;
      exposed += static_cast<std::ptrdiff_t>(std::erase_if(hidden, [&](const Mutant& mutant) {
        return length_of(maze, mutant.search(maze, trap.problem.start, trap.problem.goal), rules)
                   .cost > best;
      }));
    }
  }
  EXPECT_GE(exposed, 4440);
}

TEST(Cause, OfEachBugIsToldFromTheExpansions) {
  for (const auto& [mutant, cause] : {
           std::pair{Mutant{diagonals, Bug::none, Guide::manhattan}, "Manhattan distance"},
           {{diagonals, Bug::overestimates, Guide::octile}, "the heuristic overestimates"},
           {{diagonals, Bug::closes_on_push, Guide::octile}, "a priority is never updated"},
           {{{}, Bug::keeps_the_priority, Guide::manhattan, Tie::newest}, "a priority is never"},
           {{diagonals, Bug::keeps_the_parent, Guide::octile}, "the search is right, but"},
           {{diagonals, Bug::stops_on_sight}, "the search stops when it first sees"},
           {{{}, Bug::greedy, Guide::euclidean}, "the order is greedy"},
           {{{}, Bug::depth_first}, "the order is depth-first"},
       }) {
    const CheckResult result =
        checked(mutant.solver(), {mutant.rules}, {.count = 5, .only = {"scattered", "near-ties"}});
    ASSERT_FALSE(result.passed()) << mutant.name();
    EXPECT_THAT(result.counterexamples[0].attempt.cause, Optional(StartsWith(cause)))
        << mutant.name();
  }
}

}  // namespace
}  // namespace mazebench::harness
