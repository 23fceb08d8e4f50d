// The lessons, and the numbers that docs/lesson.md gives for them.
#include <gmock/gmock.h>

#include <algorithm>

#include "harness/run/run.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/numbers.hpp"
#include "tests/viewer/races.hpp"
#include "viewer/charts/power_fit.hpp"
#include "viewer/explore/cell_marks.hpp"
#include "viewer/explore/panes.hpp"

namespace mazebench::viewer {
namespace {

using testing::HasSubstr;

constexpr std::size_t course = 8;

// Of the lesson with that number, on one line.
std::string section(std::size_t number) {
  std::string page = harness::read_file(MAZEBENCH_SOURCE_DIR "/docs/lesson.md");
  const std::size_t start = page.find(fmt::format("\n## {}. ", number));
  page = page.substr(start, page.find("\n## ", start + 1) - start);
  std::ranges::replace(page, '\n', ' ');
  return page;
}

Scene lesson(std::size_t number) {
  return lessons().at(number - 1);
}

TEST(Lessons, EachTableOfTheCourseIsWhatItsSolversDo) {
  for (std::size_t number = 1; number <= course; ++number) {
    std::string table = "| --- | --: | --: | --: | --: | ";
    for (const Lane& lane : race_of(lesson(number)).lanes) {
      table += fmt::format("| `{}` | {} | {} | {} | {} | ", lane.solver, lane.length.moves,
                           lane.length.cost.whole, lane.recording->expansions.size(),
                           harness::grouped(lane.recording->scanned));
    }
    EXPECT_THAT(section(number), HasSubstr(table));
  }
}

TEST(Lessons, TheNumbersInTheProseAreTrue) {
  const Race sweep = race_of(lesson(1));
  const std::size_t cells = sweep.problem.maze->size().cells();
  EXPECT_THAT(section(1), HasSubstr(fmt::format("all {} cells, {} times", cells,
                                                sweep.lanes[0].recording->scanned / cells)));
  EXPECT_THAT(lesson(1).caption, HasSubstr(fmt::format("all {} cells", cells)));

  const Race ties = race_on(lesson(6).problem, {},
                            {"astar:h=zero", "astar:h=chebyshev", "astar:h=euclidean", "astar"});
  const auto work = [&](std::size_t lane) { return ties.lanes[lane].recording->expansions.size(); };
  EXPECT_THAT(section(6),
              HasSubstr(fmt::format("`zero` expands {} cells, `chebyshev` {}, `euclidean` {} and "
                                    "`manhattan` {}.",
                                    work(0), work(1), work(2), work(3))));
  EXPECT_THAT(section(6), HasSubstr(fmt::format("has f = {},", ties.cheapest.whole)));

  Scene lie = lesson(7);
  const Race slanted = race_of(lie);
  EXPECT_THAT(section(7), HasSubstr(fmt::format("says {} where the truth is {}.",
                                                slanted.lanes[1].recording->openings[0].h,
                                                slanted.cheapest.whole)));
  const Cell ringed = cells_named_in(lie.caption).at(0);
  EXPECT_THAT(slanted.lanes[0].recording->path_steps, testing::Contains(ringed));
  EXPECT_EQ(slanted.lanes[1].recording->cells[lie.problem.maze->index(ringed)].expansion,
            Recording::never);
  lie.rules->moves = Moves::four;
  for (const Lane& lane : race_of(lie).lanes) {
    EXPECT_THAT(section(7), HasSubstr(fmt::format("both pay {}.", lane.length.cost.whole)));
  }
}

// Those on counts. What the course says of times depends on the machine, so there it only asks.
TEST(Lessons, WhatTheCourseSaysOfTheChartsIsTrueOfTheDefaultRun) {
  const auto verified = [](const harness::Plan& plan) {
    return harness::run(builtin_solvers(), plan, {.isolation = {.in_process = true}}).workloads;
  };
  for (const harness::WorkloadResult& workload : verified({.solvers = {"astar", "lee-bfs"}})) {
    const std::uint64_t saving = workload.origin.name == "easy" ? 5 : 1;
    EXPECT_LE(saving * *workload.rows[0].totals->counts.expanded,
              workload.rows[1].totals->counts.expanded)
        << workload.name;
  }
  const auto exponent = [&](const std::string& solver) {
    PowerFit fit;
    for (const harness::WorkloadResult& workload :
         verified({.families = {"easy"}, .solvers = {solver}})) {
      fit.add(static_cast<double>(workload.origin.size.cells()),
              workload.per_problem(*workload.rows[0].totals->counts.scanned));
    }
    return *fit.exponent();
  };
  EXPECT_THAT(
      harness::read_file(MAZEBENCH_SOURCE_DIR "/docs/lesson.md"),
      HasSubstr(fmt::format("{:.1f} and {:.1f}", exponent("lee-naive"), exponent("lee-bfs"))));
}

TEST(Lessons, TheTwoOnDiagonalsMakeTheirPointsAndARightAnswerIsNeverRed) {
  EXPECT_EQ(said(race_of(lesson(9)), 1)[1], "cost 38 (cheapest: 38)");
  const Race both = race_of(lesson(10));
  EXPECT_THAT(said(both, 0), testing::ElementsAre("7 moves (fewest: 7)", "cost 86 (cheapest: 84)"));
  EXPECT_THAT(said(both, 1), testing::ElementsAre("8 moves (fewest: 7)", "cost 84 (cheapest: 84)"));
  EXPECT_EQ(said(race_of(lesson(7)), 1)[1], "cost 64 (cheapest: 58)!");
}

TEST(Lessons, OnASmallProjectorEveryCellIsLargeAndHasItsNumbers) {
  for (const Scene& scene : lessons()) {
    Panes panes{.caption = scene.caption};
    panes.playback.restart(race_of(scene));
    const double cell =
        Camera().place(scene.problem.maze->size(), panes.layout({1280, 720}, 20).front()).cell;
    EXPECT_GE(cell, 50) << scene.name;
    for (const Lane& lane : panes.playback.race().lanes) {
      EXPECT_TRUE(shows_numbers(*lane.recording, cell)) << scene.name;
    }
  }
}

}  // namespace
}  // namespace mazebench::viewer
