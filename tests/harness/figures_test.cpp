// From timed passes to figures, with made-up times.
#include <gmock/gmock.h>

#include <functional>

#include "harness/reports/reports.hpp"
#include "harness/run/figures.hpp"

namespace mazebench::harness {
namespace {

using TimeOf = std::function<double(std::size_t pass, std::size_t problem)>;

std::vector<Pass> passes(std::size_t count, std::size_t problems, const TimeOf& time_of) {
  std::vector<Pass> made(count);
  for (std::size_t k = 0; k < count; ++k) {
    for (std::size_t i = 0; i < problems; ++i) {
      made[k].samples.push_back({i, time_of(k, i), 50.0});
    }
  }
  return made;
}

double steady_time(std::size_t /*pass*/, std::size_t /*problem*/) {
  return 1e5;
}

TEST(Figures, AMachineThatIsMostlySlowKeepsItsFastTimeAndWidensTheSpread) {
  const auto rounds =
      passes(20, 4, [](std::size_t k, std::size_t /*i*/) { return k < 5 ? 1e5 : 1.4e5; });
  const Timing timing = figures_of(rounds, {}, 5);
  EXPECT_THAT(timing.repetitions_ns, testing::ElementsAre(1e5, 1e5, 1e5, 1e5, 1e5));
  EXPECT_DOUBLE_EQ(timing.spread(), 0.2);

  WorkloadResult workload{.name = "w", .origin = {.count = 4}};
  workload.rows.push_back({.solver = "s", .totals = Totals{}, .timing = timing});
  EXPECT_THAT(table_report({{Machine{}}, {workload}}), testing::HasSubstr("the run was disturbed"));
  workload.rows[0].timing = figures_of(passes(20, 4, steady_time), {}, 5);
  EXPECT_THAT(table_report({{Machine{}}, {workload}}),
              testing::Not(testing::HasSubstr("disturbed")));
}

TEST(Figures, ALuckyRoundDoesNotSetTheTime) {
  const auto rounds =
      passes(20, 4, [](std::size_t k, std::size_t /*i*/) { return k == 7 ? 0.7e5 : 1e5; });
  EXPECT_DOUBLE_EQ(figures_of(rounds, {}, 5).time_ns(), 1e5);
}

TEST(Figures, ALoneRoundShowsNoSpread) {
  WorkloadResult workload{.name = "w", .origin = {.count = 4}};
  const Timing timing = figures_of(passes(1, 4, steady_time), {}, 1);
  workload.rows.push_back({.solver = "s", .totals = Totals{}, .timing = timing});
  EXPECT_THAT(table_report({{Machine{}}, {workload}}), testing::Not(testing::HasSubstr("±")));
}

TEST(Figures, ARepetitionThatMetOnlyTheHardProblemsIsNoSlowerForThat) {
  auto rounds = passes(3, 2, [](std::size_t /*k*/, std::size_t i) { return i == 0 ? 1e5 : 9e5; });
  rounds[1].samples = {{0, 1.2e5, 50.0}};
  rounds[2].samples = {{1, 9e5, 50.0}};
  EXPECT_THAT(figures_of(rounds, {}, 3).repetitions_ns, testing::ElementsAre(5e5, 6e5, 5e5));
}

TEST(Figures, InterruptsThatAddATenthToAShortSearchAreNotItsOwn) {
  const auto rounds = passes(5, 100, [](std::size_t /*k*/, std::size_t /*i*/) { return 4e3; });
  const auto with_every_hundredth = [&](double ns) {
    const auto soak =
        passes(9, 100, [ns](std::size_t k, std::size_t i) { return i == k ? ns : 4e3; });
    return figures_of(rounds, soak, 5).time_ns();
  };
  EXPECT_DOUBLE_EQ(with_every_hundredth(54e3), 4e3);
  EXPECT_DOUBLE_EQ(with_every_hundredth(104e3), 5e3);
}

TEST(Figures, SlowCallsAreAddedUnlessAnotherProcessHadTheCoreOrTheyCameOnce) {
  const auto rounds = passes(5, 10, steady_time);
  auto soak = passes(4, 10, [](std::size_t k, std::size_t i) { return i == k ? 1.1e6 : 1e5; });
  EXPECT_DOUBLE_EQ(figures_of(rounds, soak, 5).time_ns(), 2e5);
  EXPECT_DOUBLE_EQ(figures_of(rounds, {soak[0]}, 5).time_ns(), 1e5);
  for (Pass& pass : soak) {
    pass.lost_ns = 1e6;
  }
  EXPECT_DOUBLE_EQ(figures_of(rounds, soak, 5).time_ns(), 1e5);
}

TEST(Figures, AStallWhileAMazeIsPreparedHidesNoSlowSearch) {
  auto soak = passes(4, 10, [](std::size_t k, std::size_t i) { return i == k ? 1.1e6 : 1e5; });
  for (Pass& pass : soak) {
    pass.lost_ns = 5e6;
    *pass.samples[7].prepare_ns += 5e6;
  }
  EXPECT_DOUBLE_EQ(figures_of(passes(5, 10, steady_time), soak, 5).time_ns(), 2e5);
}

TEST(Figures, AStallInAFewRoundsIsTheMachinesAndOneInEachIsTheSolvers) {
  const auto stalled = [](std::size_t how_many) {
    return figures_of(passes(12, 21,
                             [how_many](std::size_t k, std::size_t i) {
                               return k < how_many && i == k + 1 ? 2.1e6 : 1e5;
                             }),
                      {}, 4)
        .time_ns();
  };
  EXPECT_DOUBLE_EQ(stalled(3), 1e5);
  EXPECT_DOUBLE_EQ(stalled(12), 2e5);
}

TEST(Figures, RoundsThatLostTheCoreAreNotTakenForACache) {
  auto rounds = passes(5, 2, [](std::size_t /*k*/, std::size_t /*i*/) { return 4e6; });
  EXPECT_TRUE(figures_of(rounds, passes(1, 2, steady_time), 5).remembers);
  for (Pass& round : rounds) {
    round.lost_ns = 7.8e6;
  }
  EXPECT_FALSE(figures_of(rounds, passes(1, 2, steady_time), 5).remembers);
}

TEST(Figures, ARoundThatLostTheCoreBetweenCallsDoesNotHideACache) {
  auto rounds = passes(5, 1, [](std::size_t /*k*/, std::size_t /*i*/) { return 1e6; });
  rounds[2].lost_ns = 4e6;
  EXPECT_TRUE(figures_of(rounds, passes(1, 1, steady_time), 5).remembers);
}

TEST(Figures, APercentileNeedsAProblemAboveIt) {
  const auto of = [](std::size_t problems) {
    return figures_of(
        passes(1, problems,
               [](std::size_t /*k*/, std::size_t i) { return 1e3 + static_cast<double>(i); }),
        {}, 1);
  };
  EXPECT_EQ(of(100).percentile_ns(50), 1049);
  EXPECT_EQ(of(100).percentile_ns(99), 1098);
  EXPECT_EQ(of(100).slowest(), 99U);
  EXPECT_EQ(of(99).percentile_ns(99), std::nullopt);
  EXPECT_EQ(of(1).percentile_ns(50), std::nullopt);
}

TEST(Figures, AProcessorThatLearnsAShortSearchIsNotTakenForACache) {
  const auto again = [](double ns) {
    return passes(1, 1, [ns](std::size_t /*k*/, std::size_t /*i*/) { return ns; });
  };
  EXPECT_FALSE(seems_to_remember(std::vector{1e4}, again(2.5e3)));
  EXPECT_TRUE(seems_to_remember(std::vector{1e4}, again(200)));
  EXPECT_TRUE(seems_to_remember(std::vector{1e6}, again(2.5e5)));
}

}  // namespace
}  // namespace mazebench::harness
