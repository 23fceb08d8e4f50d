// One table of cases for all solvers, and their exact counts.
#include <gmock/gmock.h>
#include <mazebench/generate.hpp>
#include <mazebench/graph.hpp>
#include <mazebench/solver.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "algorithms/tuned/estimates.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/text/notation.hpp"
#include "harness/verify/replay.hpp"
#include "tests/support/shell.hpp"

namespace mazebench {
namespace {

using harness::length_of;
using testing::ElementsAre;

constexpr Rules four{};
constexpr Rules avoid{Moves::eight, Corners::avoid, CostModel::ten_fourteen};
constexpr Rules cut{Moves::eight, Corners::cut, CostModel::ten_fourteen};
constexpr Rules squeeze{Moves::eight, Corners::squeeze, CostModel::ten_fourteen};
constexpr Rules octile{Moves::eight, Corners::avoid, CostModel::octile};

Problem tiles(std::string_view text) {
  return harness::problem_of("test", harness::parse_maze("test", text));
}

Answer solve(std::string_view solver, const Problem& problem, Rules rules = four,
             Observer* observer = nullptr) {
  return builtin_solvers().at(solver).solve(problem, rules, observer);
}

struct Case {
  std::string_view maze;
  Rules rules;
  std::optional<std::uint64_t> fewest_moves{};  // empty for "no path"
  Cost cheapest{};
};

void expect_all_solvers_keep_their_promises(const Problem& problem, const Case& each) {
  const Registry registry = builtin_solvers();
  for (const Solver& solver : registry.solvers()) {
    if (!solver.accepts(each.rules)) {
      continue;
    }
    SCOPED_TRACE(fmt::format("{}, {}:\n{}", solver.name, harness::to_text(each.rules), each.maze));
    const Path path = solver.solve(problem, each.rules).path;
    ASSERT_EQ(path.empty(), !each.fewest_moves);
    if (path.empty()) {
      continue;
    }
    EXPECT_FALSE(harness::first_illegal_step(problem, each.rules, path));
    if (solver.promise_under(each.rules) == Promise::fewest_moves) {
      EXPECT_EQ(length_of(*problem.maze, path, each.rules).moves, each.fewest_moves);
    } else if (solver.promise_under(each.rules) == Promise::cheapest) {
      EXPECT_EQ(length_of(*problem.maze, path, each.rules).cost, each.cheapest);
    }
  }
}

TEST(Solvers, KeepTheirPromisesOnSmallCases) {
  for (const Case& each : std::initializer_list<Case>{
           {"1 2", four, 1, {1}},
           {"2 0 0 1", octile, 3, {3}},
           {"1\n0\n0\n2", avoid, 3, {30}},
           {"1 3 2", squeeze},
           {"1 0\n0 2", four, 2, {2}},
           {"1 0\n0 2", octile, 1, {0, 1}},
           {"1 3\n0 2", avoid, 2, {20}},
           {"1 3\n0 2", cut, 1, {14}},
           {"1 3\n3 2", cut},
           {"1 3\n3 2", squeeze, 1, {14}},
           {"0 3 1\n2 3 0", squeeze},  // no wrapping round a row
           {"1 3 2\n0 3 0\n0 0 0", four, 6, {6}},
           {"1 3 2\n0 3 0\n0 0 0", cut, 4, {48}},
           {"1 0 0 0 0\n0 0 0 0 0\n0 0 0 0 2", octile, 4, {2, 2}},
       }) {
    expect_all_solvers_keep_their_promises(tiles(each.maze), each);
  }
}

TEST(Solvers, KeepTheirPromisesOnTheSharedTileFiles) {
  const auto data = tests::data_folder();
  if (!data) {
    GTEST_SKIP() << tests::no_data;
  }
  for (const Case& each : std::initializer_list<Case>{
           {"wall-as-typed.txt", four, 14, {14}},
           {"wall-as-typed.txt", avoid, 10, {116}},
           {"diagonal-wall.txt", four},
           {"diagonal-wall.txt", avoid},
           {"diagonal-wall.txt", cut},
           {"diagonal-wall.txt", squeeze, 3, {38}},
           {"fewest-is-not-cheapest.txt", four, 9, {9}},
           {"fewest-is-not-cheapest.txt", avoid, 7, {84}},
           {"manhattan-overestimates.txt", four, 7, {7}},
           {"manhattan-overestimates.txt", avoid, 5, {58}},
       }) {
    const std::string path = (*data / "tiles" / each.maze).string();
    expect_all_solvers_keep_their_promises(harness::problem_of(path, harness::load_maze(path)),
                                           each);
  }
}

TEST(Solvers, GiveAPathOfNoMovesWhenStartIsGoal) {
  const Problem problem{std::make_shared<Maze>(Size{1, 1}), {0, 0}, {0, 0}};
  const Registry registry = builtin_solvers();
  for (const Solver& solver : registry.solvers()) {
    const Answer answer = solver.solve(problem, octile);
    EXPECT_THAT(answer.path, ElementsAre(Cell{0, 0})) << solver.name;
    EXPECT_EQ(answer.counts.expanded, 0U) << solver.name;
    EXPECT_EQ(answer.counts.generated, solver.bidirectional ? 2U : 1U) << solver.name;
  }
}

TEST(Solvers, CountAsTheDefinitionsSay) {
  const Problem row = tiles("1 0 2");
  EXPECT_EQ(solve("lee-naive", row).counts, (Counts{2, 3, 6, 1}));
  EXPECT_EQ(solve("lee-bfs", row).counts, (Counts{2, 3, 2, 1}));
  EXPECT_EQ(solve("astar", row).counts, (Counts{2, 3, 3, 1}));
  for (const char* name : {"bfs", "dfs", "astar-plain"}) {
    EXPECT_EQ(solve(name, row).counts, (Counts{2, 3, 3, 1})) << name;
  }
  EXPECT_EQ(solve("jps", row, octile).counts, (Counts{1, 2, 4, 1}));
  // The wave that marks the goal is finished.
  const Problem open = tiles("0 0 0\n0 1 0\n0 0 2");
  EXPECT_EQ(solve("lee-naive", open).counts, (Counts{5, 9, 18, 4}));
  // The last wave marks nothing.
  const Problem sealed = tiles("1 0 3 2");
  EXPECT_EQ(solve("lee-naive", sealed).counts, (Counts{2, 2, 8, 1}));
  EXPECT_EQ(solve("dijkstra", sealed).counts, (Counts{2, 2, 2, 1}));
}

// baselines/ holds the counts on plain mazes, and none of the variants of astar.
TEST(Solvers, CountTheSameOnEveryPlatform) {
  const Problem problem = generate_family_with("easy", {40, 30}, 1, {.terrain = true});
  for (const auto& [name, counts] : {std::pair{"bfs", Counts{939, 942, 940, 41}},
                                     {"dfs", {732, 1994, 856, 1146}},
                                     {"astar-plain", {572, 805, 704, 104}},
                                     {"astar", {572, 805, 637, 86}},
                                     {"astar:h=euclidean", {594, 807, 625, 83}},
                                     {"astar:w=1.37", {435, 667, 485, 106}},
                                     {"bi-astar", {377, 567, 463, 106}},
                                     {"astar:h=landmarks", {476, 717, 595, 141}}}) {
    EXPECT_EQ(solve(name, problem, octile).counts, counts) << name;
  }
}

TEST(Terrain, IsPaidOnEntryAndOnlyBySolversThatReadIt) {
  Maze maze({3, 2});
  maze.set_weight({1, 0}, 9);
  maze.set_weight({2, 0}, 3);
  const Problem there{std::make_shared<Maze>(maze), {0, 0}, {2, 0}};
  const Problem back{there.maze, there.goal, there.start};
  const auto cost = [&](const char* name, const Problem& problem) {
    return length_of(maze, solve(name, problem).path, four).cost.whole;
  };
  for (const char* name : {"astar", "astar-plain", "dijkstra", "astar-manhattan"}) {
    EXPECT_EQ(cost(name, there), 6) << name;
    EXPECT_EQ(cost(name, back), 4) << name;
  }
  EXPECT_EQ(cost("bfs", there), 12);
  EXPECT_EQ(cost("lee-bfs", there), 12);
  EXPECT_THROW(solve("jps", there, octile), std::invalid_argument);
}

TEST(Dfs, GoesOnFromTheCellThatItFoundLast) {
  EXPECT_THAT(solve("dfs", tiles("1 2\n0 0")).path,
              ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, 0}));
}

TEST(AStar, BreaksTiesTowardsTheGoalSoItCrossesOpenGroundWithoutADetour) {
  const Problem problem{std::make_shared<Maze>(Size{40, 25}), {3, 20}, {37, 2}};
  for (const Rules rules : {four, avoid, octile}) {
    const Answer answer = solve("astar", problem, rules);
    EXPECT_EQ(answer.counts.expanded, answer.path.size() - 1);
  }
}

TEST(BiAStar, GoesOnAfterAFirstMeetingThatIsNotTheCheapest) {
  struct Meetings : Observer {
    void sides_met(Cell /*cell*/, double length, const Counts& /*counts*/) override {
      lengths.push_back(length);
    }
    std::vector<double> lengths;
  } meetings;
  Maze maze({3, 2});
  maze.set_weight({1, 0}, 9);
  solve("bi-astar", {std::make_shared<Maze>(maze), {0, 0}, {2, 0}}, four, &meetings);
  EXPECT_THAT(meetings.lengths, ElementsAre(10, 4));
}

TEST(Landmarks, GuideAStarStraightThroughEachPartOfAMazeThatIsInTwo) {
  const Problem winding = generate_maze("backtracker", {31, 31}, 1);
  Maze maze({62, 31});
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      maze.set({x, y}, winding.maze->is_free({x % 31, y}) ? Tile::free : Tile::wall);
    }
  }
  const auto both = std::make_shared<Maze>(maze);
  const Answer alone = solve("astar:h=landmarks", winding);
  EXPECT_LT(alone.counts.expanded, solve("astar", winding).counts.expanded);
  EXPECT_LT(alone.counts.expanded, alone.path.size() * 11 / 10);
  for (const Cell shift : {Cell{0, 0}, Cell{31, 0}}) {
    EXPECT_EQ(
        solve("astar:h=landmarks", {both, winding.start + shift, winding.goal + shift}).counts,
        alone.counts);
  }
  EXPECT_TRUE(
      solve("astar:h=landmarks", {both, winding.start, winding.goal + Cell{31, 0}}).path.empty());
}

TEST(AStarManhattan, OverpaysWithDiagonals) {
  const Problem problem = tiles("2 0 0 0 0 0 0\n0 0 0 3 0 0 0\n0 0 0 0 0 1 0");
  EXPECT_EQ(length_of(*problem.maze, solve("astar-manhattan", problem, avoid).path, avoid).cost,
            Cost{64});
  EXPECT_EQ(length_of(*problem.maze, solve("astar", problem, avoid).path, avoid).cost, Cost{58});
}

TEST(Solvers, AnswerTheSameWithUsedBuffersAsWithNewOnes) {
  const Registry registry = builtin_solvers();
  for (const Solver& solver : registry.solvers()) {
    const Rules rules = solver.accepts(four) ? four : octile;
    const Prepare prepare = solver.instantiate();
    for (const int side : {90, 9, 130, 40}) {
      Problem problem = generate_family("easy", {side, side + 3}, side);
      const Search search = prepare(*problem.maze, rules);
      // A short query and a long one are cleaned up in different ways.
      for (const Cell goal : {Cell{1, 1}, problem.goal, Cell{1, 1}}) {
        problem.goal = goal;
        const Answer used = search(problem.start, goal, nullptr);
        const Answer fresh = solver.solve(problem, rules);
        EXPECT_EQ(used.path, fresh.path) << solver.name;
        EXPECT_EQ(used.counts, fresh.counts) << solver.name;
      }
    }
  }
}

TEST(LeeBfs, WalksBackThroughMoreWavesThanItsMarksCanNumber) {
  const Problem problem = generate_family("hard", {96, 96}, 1);
  const Path path = solve("lee-bfs", problem).path;
  EXPECT_GT(path.size(), 512U);
  EXPECT_EQ(path, solve("lee-naive", problem).path);
}

TEST(Costs, CompareExactlyWhereDoublesCannot) {
  const Cost whole{768398401, 0};
  const Cost roots{0, 543339720};
  ASSERT_NEAR(whole.value(), roots.value(), 1e-6);
  EXPECT_GT(whole, roots);
  EXPECT_LT((Cost{1855077841, 0}), (Cost{0, 1311738121}));
  EXPECT_LT((Cost{3, 1}), (Cost{1, 3}));
}

TEST(MoveCosts, KeepDistinctEstimatesApartInTheOpenListsKey) {
  const algorithms::MoveCosts costs(octile);
  for (algorithms::ScaledCost diagonals = 1; diagonals < max_side; ++diagonals) {
    const algorithms::ScaledCost past_whole = diagonals * costs.diagonal % costs.straight;
    ASSERT_GE(std::min(past_whole, costs.straight - past_whole), 1U << 13U) << diagonals;
  }
}

template <class Estimate>
bool fits_the_open_lists_key(int hundredths) {
  const Estimate estimate({algorithms::Heuristic::manhattan, hundredths}, Maze({1, 1}), octile);
  const algorithms::ScaledCost h = estimate.towards({0, 0})({max_side - 1, max_side - 1});
  return h / Estimate::tie_divisor >> 13U < algorithms::ScaledCost{1} << 32U;
}

TEST(Estimates, FitTheOpenListsKeyAcrossTheLargestMazeAtTheHighestWeight) {
  using namespace algorithms;
  EXPECT_TRUE(fits_the_open_lists_key<GridEstimate>(AStarSettings::lightest));
  EXPECT_FALSE(fits_the_open_lists_key<GridEstimate>(200));
  EXPECT_TRUE(fits_the_open_lists_key<WeightedGridEstimate>(AStarSettings::heaviest));
  EXPECT_TRUE(fits_the_open_lists_key<StraightLine>(AStarSettings::heaviest));
}

struct Recorder : Observer {
  void wave_begun(std::uint32_t wave, const Counts& /*counts*/) override { waves = wave; }
  void cell_opened(const Opening& opening, const Counts& counts) override {
    openings.push_back(opening);
    EXPECT_EQ(counts.generated, openings.size());
  }
  void cell_expanded(Cell cell, const Counts& counts) override {
    EXPECT_THAT(expanded, testing::Not(testing::Contains(cell)));
    expanded.push_back(cell);
    EXPECT_EQ(counts.expanded, expanded.size());
  }
  void path_step(Cell cell, const Counts& /*counts*/) override { path.insert(path.begin(), cell); }
  bool stopped() override { return expanded.size() >= stop_after; }

  std::size_t stop_after = 1'000'000;
  std::uint32_t waves = 0;
  std::vector<Opening> openings;
  Path expanded;
  Path path;
};

TEST(Observer, SeesEveryStepAndChangesNothing) {
  const Problem problem = generate_family("easy", {24, 17}, 3);
  const Registry registry = builtin_solvers();
  for (const Solver& solver : registry.solvers()) {
    SCOPED_TRACE(solver.name);
    Recorder recorder;
    const Answer watched = solver.solve(problem, avoid, &recorder);
    const Answer unwatched = solver.solve(problem, avoid);
    EXPECT_EQ(watched.counts, unwatched.counts);
    EXPECT_EQ(recorder.path, unwatched.path);
    EXPECT_EQ(recorder.expanded.size(), unwatched.counts.expanded);
    EXPECT_EQ(recorder.openings.size(), unwatched.counts.generated);
    EXPECT_EQ(recorder.waves, solver.order == SearchOrder::wave ? recorder.path.size() - 1 : 0);
  }
}

TEST(Observer, GetsGAndHInTheUnitsOfTheRules) {
  Recorder recorder;
  solve("astar", tiles("1 0 0\n0 0 2"), avoid, &recorder);
  EXPECT_EQ(recorder.openings.front().h, 24);
  const auto goal = std::ranges::find(recorder.openings, Cell{2, 1}, &Opening::cell);
  ASSERT_NE(goal, recorder.openings.end());
  EXPECT_EQ(goal->g, 24);
  EXPECT_EQ(goal->h, 0);
}

TEST(Observer, CanStopAnySearch) {
  const Problem problem = generate_family("hard", {31, 21}, 1);
  const Registry registry = builtin_solvers();
  for (const Solver& solver : registry.solvers()) {
    Recorder recorder;
    recorder.stop_after = 3;
    const Answer answer = solver.solve(problem, avoid, &recorder);
    EXPECT_TRUE(answer.path.empty()) << solver.name;
    EXPECT_LT(answer.counts.expanded, 8U) << solver.name;
  }
}

TEST(Lee, RunsOnAGeneralGraphAndAvoidsDisabledNodes) {
  for (const auto lee : {lee_naive, lee_bfs}) {
    Graph ring;
    std::array<Graph::Node, 5> nodes{};
    std::ranges::generate(nodes, [&] { return ring.add_node(); });
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      ring.connect(nodes[i], nodes[(i + 1) % nodes.size()]);
    }
    EXPECT_THAT(lee(ring, nodes[0], nodes[2]).path, ElementsAre(nodes[0], nodes[1], nodes[2]));
    EXPECT_THAT(lee(ring, nodes[3], nodes[3]).path, ElementsAre(nodes[3]));
    ring.set_enabled(nodes[1], false);
    EXPECT_THAT(lee(ring, nodes[0], nodes[2]).path,
                ElementsAre(nodes[0], nodes[4], nodes[3], nodes[2]));
    EXPECT_TRUE(lee(ring, nodes[1], nodes[2]).path.empty());
    ring.set_enabled(nodes[4], false);
    EXPECT_TRUE(lee(ring, nodes[0], nodes[2]).path.empty());
    EXPECT_THROW(lee(ring, nodes[0], Graph::Node{5}), std::out_of_range);
  }
}

}  // namespace
}  // namespace mazebench
