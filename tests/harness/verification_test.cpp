// Verification must be able to fail: these tests plug in solvers that are wrong.
#include <gmock/gmock.h>

#include <future>
#include <thread>

#include <stdexcept>

#include "harness/reports/reports.hpp"
#include "harness/run/run.hpp"
#include "harness/run/solver_choice.hpp"
#include "tests/support/shell.hpp"

namespace mazebench::harness {
namespace {

using testing::HasSubstr;

using Bug = std::function<Path(const Problem&, Rules)>;

Path by(std::string_view solver, const Problem& problem, Rules rules) {
  return builtin_solvers().at(solver).solve(problem, rules).path;
}

struct Rigged {
  explicit Rigged(Bug how) : bug(std::move(how)) {}
  static std::pair<Problem, Rules> prepare(const Maze& maze, Rules rules) {
    return {{std::make_shared<Maze>(maze), {}, {}}, rules};
  }
  Answer search(const std::pair<Problem, Rules>& prepared, Cell start, Cell goal) const {
    return {bug({prepared.first.maze, start, goal}, prepared.second)};
  }
  Bug bug;
};

Plan small_plan(const char* family = "medium") {
  return {.families = {family}, .sizes = {{21, 15}}, .common = {.count = 8}};
}

Row verify_with(const Bug& bug, Promise promise, const Plan& plan = small_plan(),
                const RunSettings& settings = {}) {
  Registry registry = builtin_solvers();
  registry.add<Rigged>({"mine", "", promise}, bug);
  const WorkloadResult result = run(registry, plan, settings).workloads.front();
  for (const Row& row : result.rows) {
    EXPECT_TRUE(row.solver == "mine" || row.status == Status::ok) << "blamed " << row.reason;
  }
  return *result.find("mine");
}

Path through_walls(const Problem& problem, Rules rules) {
  return by("astar", {std::make_shared<Maze>(problem.maze->size()), problem.start, problem.goal},
            rules);
}

Path with_a_detour(const Problem& problem, Rules rules) {
  Path path = by("astar", problem, rules);
  path.insert(path.begin(), {path[0], path[1]});
  return path;
}

Bug edited(const std::function<void(Path&)>& edit) {
  return [edit](const Problem& problem, Rules rules) {
    Path path = by("astar", problem, rules);
    edit(path);
    return path;
  };
}

TEST(Verification, CatchesEachKindOfIllegalPath) {
  const std::vector<std::pair<Bug, std::string>> bugs{
      {through_walls, "steps on the wall at"},
      {edited([](Path& path) { path.erase(path.begin() + 1); }), "jumps from 1,1"},
      {edited([](Path& path) { path.insert(path.begin(), path[0]); }), "repeats the cell 1,1"},
      {edited([](Path& path) { path.erase(path.begin()); }), "not at the start 1,1"},
      {edited([](Path& path) { path.pop_back(); }), "not at the goal 19,13"},
      {edited([](Path& path) { path[1] = {-2'000'000'000, 2'000'000'000}; }), "leaves the maze"},
      {[](const Problem& problem, Rules /*rules*/) {
         return by("astar", problem, {Moves::eight, Corners::cut});
       },
       "moves diagonally"},
  };
  for (const auto& [bug, message] : bugs) {
    const Row row = verify_with(bug, Promise::any);
    EXPECT_EQ(row.status, Status::failed);
    EXPECT_THAT(row.reason, HasSubstr(message));
  }
}

TEST(Verification, CatchesACutCorner) {
  Plan plan = small_plan();
  plan.rules.moves = Moves::eight;
  const Bug cuts = [](const Problem& problem, Rules /*rules*/) {
    return by("astar", problem, {Moves::eight, Corners::cut});
  };
  EXPECT_THAT(verify_with(cuts, Promise::any, plan).reason, HasSubstr("cuts a corner"));
  plan.rules.corners = Corners::cut;
  EXPECT_EQ(verify_with(cuts, Promise::fewest_moves, plan).status, Status::ok);
}

TEST(Verification, HoldsALongerPathAgainstThePromiseThatWasMade) {
  EXPECT_THAT(verify_with(with_a_detour, Promise::cheapest).reason,
              HasSubstr("promises the cheapest path"));
  EXPECT_THAT(verify_with(with_a_detour, Promise::fewest_moves).reason,
              HasSubstr("promises the fewest moves"));
  EXPECT_EQ(verify_with(with_a_detour, Promise::any).status, Status::ok);
}

TEST(Verification, CatchesAFalseNoPathAndAFalsePath) {
  const Bug gives_up = edited([](Path& path) { path.clear(); });
  EXPECT_THAT(verify_with(gives_up, Promise::any).reason,
              HasSubstr("says there is no path, but astar has one"));
  EXPECT_EQ(verify_with(gives_up, Promise::any, small_plan("no-path")).status, Status::ok);
  EXPECT_EQ(verify_with(through_walls, Promise::any, small_plan("no-path")).status, Status::failed);
}

TEST(Verification, CatchesABugThatAllSolversShare) {
  for (const Bug& bug : {Bug(with_a_detour), edited([](Path& path) { path.clear(); })}) {
    Registry registry;
    registry.add<Rigged>({"one"}, bug);
    registry.add<Rigged>({"other"}, bug);
    const Results results = run(registry, small_plan(), {1});
    ASSERT_EQ(results.count(Status::failed), 2U);
    EXPECT_THAT(results.workloads[0].rows[0].reason, HasSubstr("the reference"));
    EXPECT_FALSE(results.workloads[0].rows[0].timing) << "nothing is timed before it is verified";
  }
}

TEST(Verification, NamesTheProblemOnWhichASolverThrows) {
  const Bug throws = [](const Problem& /*problem*/, Rules /*rules*/) -> Path {
    throw std::runtime_error("oops");
  };
  EXPECT_THAT(verify_with(throws, Promise::any).reason,
              HasSubstr("problem 0 (seed 1), mine threw an exception: oops"));
}

TEST(Verification, PrintsACommandThatReproducesTheFailure) {
  Plan plan = small_plan("easy");
  plan.rules.moves = Moves::eight;
  plan.solvers = {"astar-manhattan"};
  Registry overclaiming;
  overclaiming.add<Rigged>({"astar-manhattan"}, Bug([](const Problem& problem, Rules rules) {
                             return by("astar-manhattan", problem, rules);
                           }));
  const std::string reason = run(overclaiming, plan, {}).workloads[0].rows[0].reason;
  ASSERT_THAT(reason, HasSubstr("but pays "));
  const std::string paid = reason.substr(reason.find("but pays ") + 9, 3);
  const tests::Ran ran =
      tests::Shell().run(reason.substr(reason.find("mazebench generate")) + " --json");
  EXPECT_THAT(ran.out, HasSubstr("\"cost\":" + paid + ","));
}

TEST(Verification, ReproducesAFailureWithTheProgramThatHasTheSolver) {
  EXPECT_THAT(verify_with(through_walls, Promise::any, small_plan(), {.program = "ours"}).reason,
              HasSubstr("| ours solve - "));
}

TEST(Timing, ASolverMayKeepOnlyTheLastPreparedMaze) {
  struct Forgetful {
    int prepare(const Maze& maze, Rules rules) {
      last = builtin_solvers().at("astar").instantiate()(maze, rules);
      return 0;
    }
    Answer search(int /*prepared*/, Cell start, Cell goal) const {
      return last(start, goal, nullptr);
    }
    Search last;
  };
  Registry registry;
  registry.add<Forgetful>({"forgetful"});
  EXPECT_TRUE(run(registry, small_plan(), {1}).workloads[0].rows[0].timing);
}

TEST(Timing, ASolverThatPromisesAnyPathMayVaryButOneThatPromisesMoreMayNot) {
  // Its first eight answers, which are all that is verified, are the best.
  const Bug tires = [calls = 0](const Problem& problem, Rules rules) mutable {
    return ++calls > 8 ? with_a_detour(problem, rules) : by("astar", problem, rules);
  };
  Registry registry;
  registry.add<Rigged>({"loose", "", Promise::any}, tires);
  registry.add<Rigged>({"strict", "", Promise::cheapest}, tires);
  const WorkloadResult result = run(registry, small_plan(), {5}).workloads[0];
  EXPECT_TRUE(result.rows[0].timing);
  EXPECT_THAT(result.rows[1].reason, HasSubstr("broke the promise that it had kept"));
}

TEST(Timing, ATimedResultIsReadBackWhole) {
  const Results results = run(builtin_solvers(), small_plan(), {2});
  EXPECT_EQ(parse_results("again", to_json(results)), results);
}

TEST(Verification, HoldsAPathToItsBoundAndGivesTheWorstRatio) {
  const Plan plan{.families = {"easy"}, .sizes = {{11, 11}}, .common = {.count = 2}};
  Registry registry;
  // The cheapest path has 20 moves, and the detour adds 2.
  registry.add<Rigged>({.name = "within", .promise = Promise::any, .bound = 1.1}, with_a_detour);
  registry.add<Rigged>({.name = "beyond", .promise = Promise::any, .bound = 1.09}, with_a_detour);
  const WorkloadResult result = run(registry, plan, {}).workloads[0];
  EXPECT_EQ(result.worst_ratio(result.rows[0]), 1.1);
  EXPECT_THAT(result.rows[1].reason, HasSubstr("promises at most 1.09 times the cheapest cost"));
}

TEST(Verification, AProgramThatHasStartedThreadsKeepsItsSolversInItsOwnProcess) {
  std::promise<void> finished;
  std::thread pool([&] { finished.get_future().wait(); });
  EXPECT_TRUE(isolation_for({}, false).in_process);
  finished.set_value();
  pool.join();
}

TEST(Skip, BeginsJustPastTenBillionCellsScanned) {
  // 10,000 cells × 5,000 waves × 200 problems is exactly the limit.
  const Maze corridor({10'000, 1});
  const Problem problem{std::make_shared<Maze>(corridor), {0, 0}, {5'000, 0}};
  Workload workload{"row", {}, {.size = corridor.size(), .count = 200}, [&](std::size_t /*i*/) {
                      return Problem(problem);
                    }};
  const Registry registry = builtin_solvers();
  EXPECT_FALSE(is_too_slow(registry.at("lee-naive"), workload));
  ++workload.origin.count;
  EXPECT_TRUE(is_too_slow(registry.at("lee-naive"), workload));
  EXPECT_FALSE(is_too_slow(registry.at("lee-bfs"), workload));
}

TEST(Skip, ShowsInEveryReportAndIsLiftedOnRequest) {
  // A stand-in for lee-naive that is quick, so that lifting the skip costs nothing.
  Registry registry;
  const Bug quick = [](const Problem& problem, Rules rules) {
    return by("lee-bfs", problem, rules);
  };
  registry.add<Rigged>({.name = "lee-naive", .scans_every_cell = true}, quick);
  registry.add<Rigged>({"astar"}, quick);
  Plan plan{.families = {"easy"}, .sizes = {{16384, 40}}};
  const Results results = run(registry, plan, {1});
  ASSERT_EQ(results.workloads[0].rows[0].status, Status::skipped);
  for (const Format<Results>& format : report_formats) {
    if (format.name != "problems") {  // which lists only answers
      EXPECT_THAT(format.write(results), HasSubstr("--no-skip")) << format.name;
    }
  }
  plan.no_skip = true;
  EXPECT_EQ(run(registry, plan, {}).count(Status::ok), 2U);
}

}  // namespace
}  // namespace mazebench::harness
