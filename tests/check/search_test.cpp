// What `check` makes of a search's expansions, with the solver in this process.
#include <gmock/gmock.h>

#include <chrono>
#include <set>
#include <thread>

#include "harness/check/check.hpp"
#include "harness/check/edge_cases.hpp"
#include "harness/check/report.hpp"
#include "harness/check/score.hpp"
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

CheckResult checked(const Solver& solver, const CheckOptions& options,
                    const GroupChoice& choice = {.count = 5, .only = {"corners", "scattered"}}) {
  return check(solver, options, make_groups(choice, options.rules),
               [](double /*done*/, std::string_view /*what*/) {});
}

Attempt attempt_on(std::string_view picture, Trace trace, Path path = {}) {
  const Problem problem = edge_cases::drawn(picture);
  return {{.problem = problem,
           .promise = Promise::cheapest,
           .answer = {std::move(path)},
           .best = best_path(problem, {}, Promise::cheapest)},
          std::move(trace)};
}

// What follows "it expands"; empty if every step is right.
std::string misstep(Algorithm algorithm, std::string_view picture, Trace trace) {
  const std::string what = held_to(algorithm, attempt_on(picture, std::move(trace))).what;
  return what.empty() ? what : what.substr(what.find("expands ") + 8);
}

Trace along_the_row(std::initializer_list<int> columns) {
  Trace trace;
  for (const int x : columns) {
    trace.push_back({{x, 0}});
  }
  return trace;
}

TEST(TotalTime, ThatEndsWhileAFailureIsShrunkLeavesTheResult) {
  using namespace std::chrono_literals;
  const CheckOptions options{.contact = Contact::linked, .total_time = 1s};
  const Solver gives_up{{.name = "gives-up"}, []() -> Prepare {
                          return [](const Maze& /*maze*/, Rules /*rules*/) -> Search {
                            return [](Cell /*start*/, Cell /*goal*/, Observer* /*observer*/) {
                              return Answer{};
                            };
                          };
                        }};
  const CheckResult result =
      check(gives_up, options, make_groups({.count = 1, .only = {"scattered"}}, {}),
            [](double /*done*/, std::string_view what) {
              std::this_thread::sleep_for(what == "shrinking a failure" ? 1s : 0s);
            });
  EXPECT_EQ(result.verdict(), "missed-path");
  EXPECT_EQ(result.shrinking_runs, 0U);
}

TEST(Misstep, IsTheFirstExpansionThatTheAlgorithmWouldNotMake) {
  using enum Algorithm;
  EXPECT_EQ(misstep(bfs, "..S.G", along_the_row({2, 3, 2, 1})), "");
  EXPECT_EQ(misstep(astar, "..S.G", along_the_row({2, 3, 2, 1})),
            "1,0 although a path through that cell costs 4 or more, and the best costs 2.");
  EXPECT_EQ(misstep(bfs, "..S.G", along_the_row({2, 1, 0, 3})),
            "0,0 before 3,0, which is fewer moves away.");
  EXPECT_EQ(misstep(dijkstra, ".S5G", along_the_row({1, 2, 0})),
            "2,0 before 0,0, which costs less to reach.");
  EXPECT_EQ(misstep(dfs, "..S..G", along_the_row({2, 1, 0, 3, 4})), "");
  EXPECT_EQ(misstep(dfs, "..S..G", along_the_row({2, 1, 3})),
            "3,0 before 0,0, which was found later.");
  EXPECT_EQ(misstep(greedy, "..S..G", along_the_row({2, 3, 1})),
            "1,0 before 4,0, which looks nearer to the goal.");
  EXPECT_EQ(misstep(bi_bfs, ".S.....G", along_the_row({1, 7, 0, 2, 6, 3})), "");
  EXPECT_EQ(misstep(bi_bfs, ".S.....G", along_the_row({1, 0, 2})),
            "0,0 before 7,0, which is in an earlier wave.");
  EXPECT_THAT(misstep(bfs, ".S.....G", along_the_row({1, 7, 0, 2, 6, 3})), testing::Ne(""));
}

TEST(Misstep, IsJudgedFromTheEndAtWhichTheSearchSetsOut) {
  EXPECT_EQ(misstep(Algorithm::astar, "S..G.", along_the_row({3, 2, 1})), "");
  EXPECT_THAT(misstep(Algorithm::astar, "S..G.", along_the_row({3, 4})),
              StartsWith("4,0 although"));
  // A look at the goal, and then a search from the start.
  EXPECT_EQ(misstep(Algorithm::astar, "S..G.", along_the_row({3, 0, 1, 2})), "");
}

TEST(Misstep, MayBeAWrongG) {
  EXPECT_EQ(misstep(Algorithm::astar, "S5G", {{{0, 0}, 0}, {{1, 0}, 5.000004}}), "");
  EXPECT_EQ(misstep(Algorithm::bfs, "S5G", {{{0, 0}, 0}, {{1, 0}, 1}}), "");
  EXPECT_EQ(misstep(Algorithm::astar, "S5G", {{{0, 0}, 0}, {{1, 0}, 1}}),
            "1,0 at g = 1, though the true g is 5.");
}

TEST(Expansions, ContradictThePathIfTheyCouldNotHaveFoundIt) {
  const auto contradiction = [](std::initializer_list<int> columns) {
    const Path row{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}};
    const Attempt attempt = attempt_on("S....G", along_the_row(columns), row);
    return contradiction_in(SearchView(attempt)).value_or("");
  };
  EXPECT_EQ(contradiction({0, 1, 2, 3, 4}), "");
  EXPECT_EQ(contradiction({0, 5, 1, 4}), "");
  EXPECT_EQ(contradiction({}), "lists no expansions");
  EXPECT_EQ(contradiction({0, 2, 1, 3, 4}), "expands 2,0 before any cell that leads there");
  EXPECT_THAT(contradiction({0, 1}), StartsWith("never expands"));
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

TEST(Expect, PassesEachBuiltInSolverAsItsOwnAlgorithmAndAsNoOther) {
  const Registry registry = builtin_solvers();
  for (const auto& [expected, name] : words_of(Algorithm{})) {
    for (const auto& [actual, solver_name] : words_of(Algorithm{})) {
      const CheckOptions options =
          CheckOptions{.rules = diagonals, .expected = expected}.settled_for({});
      const CheckResult result = checked(options.applied_to(registry.at(solver_name)), options,
                                         {.count = 2, .only = {"sealed", "scattered"}});
      EXPECT_EQ(result.passed(), actual == expected)
          << solver_name << " as " << name << result.summary();
      EXPECT_EQ(result.behaviour.like, std::set{actual}) << solver_name;
    }
  }
}

TEST(Score, OfEveryAStarWithASlipIsAboveThatOfEveryOtherSearch) {
  for (const Mutant& mutant : tests::sample_of_mutants(diagonals, 1)) {
    const CheckOptions options{.rules = diagonals, .expected = Algorithm::astar};
    const CheckResult result = checked(
        mutant.solver(), options,
        {.count = 3, .only = {"start-is-goal", "shapes", "corners", "sealed", "scattered"}});
    const int score = score_of(result, options).value().total();
    if (!mutant.is_astar()) {
      EXPECT_THAT(score, testing::AllOf(testing::Gt(10), testing::Le(50))) << mutant.name();
    } else if (!result.passed()) {
      EXPECT_THAT(score, testing::AllOf(testing::Ge(60), testing::Le(90))) << mutant.name();
    } else {
      EXPECT_EQ(score, 100) << mutant.name();
    }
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

TEST(View, MarksTheFirstWrongStep) {
  const Attempt failure =
      checked(Mutant{}.solver(), {.expected = Algorithm::astar}).counterexamples.at(0).attempt;
  const MazeFile file = parse_maze("view", failure_as_maze(failure, Algorithm::astar));
  EXPECT_THAT(file.header.answer.value().misstep, Optional(1U));
}

TEST(View, MarksTheFirstWrongExpansionBehindAWrongPathToo) {
  const Mutant mutant{diagonals, Bug::none, Guide::manhattan};
  const Attempt failure = checked(mutant.solver(), {diagonals}).counterexamples.at(0).attempt;
  ASSERT_EQ(failure.verdict, Verdict::not_optimal);
  const MazeFile file = parse_maze("view", failure_as_maze(failure, Algorithm::dijkstra));
  EXPECT_TRUE(file.header.answer.value().misstep);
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
