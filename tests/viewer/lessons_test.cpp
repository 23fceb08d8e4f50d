// The lessons, and the numbers that docs/lesson.md gives for them.
#include <gmock/gmock.h>

#include <algorithm>

#include "harness/run/run.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/numbers.hpp"
#include "tests/viewer/searches.hpp"
#include "viewer/charts/chart.hpp"
#include "viewer/explore/panes.hpp"

namespace mazebench::viewer {
namespace {

using testing::HasSubstr;

constexpr std::size_t course = 10;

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
    for (const PaneSearch& pane : searches_of(lesson(number)).panes) {
      table += fmt::format("| `{}` | {} | {} | {} | {} | ", pane.solver, pane.length.moves,
                           pane.length.cost.whole, pane.recording->expansions.size(),
                           harness::grouped(pane.recording->scanned));
    }
    EXPECT_THAT(section(number), AllOf(HasSubstr("## " + lesson(number).name), HasSubstr(table)));
  }
}

TEST(Lessons, TheNumbersInTheProseAreTrue) {
  const Searches sweep = searches_of(lesson(1));
  const std::size_t cells = sweep.problem.maze->size().cells();
  EXPECT_THAT(section(1), HasSubstr(fmt::format("all {} cells, {} times", cells,
                                                sweep.panes[0].recording->scanned / cells)));
  EXPECT_THAT(lesson(1).question, HasSubstr(fmt::format("all {} cells", cells)));
  const std::string scanned = harness::grouped(sweep.panes[0].recording->scanned);
  const std::size_t expanded = sweep.panes[0].recording->expansions.size();
  EXPECT_THAT(lesson(1).caption, HasSubstr(scanned + " cells"));
  EXPECT_THAT(lesson(2).caption,
              HasSubstr(fmt::format("{} cells scanned, against {}", expanded, scanned)));

  const Searches ties = searches_on(
      lesson(6).problem, {}, {"astar:h=zero", "astar:h=chebyshev", "astar:h=euclidean", "astar"});
  const auto work = [&](std::size_t pane) { return ties.panes[pane].recording->expansions.size(); };
  EXPECT_THAT(section(6),
              HasSubstr(fmt::format("`zero` expands {} cells, `chebyshev` {}, `euclidean` {} and "
                                    "`manhattan` {}.",
                                    work(0), work(1), work(2), work(3))));
  EXPECT_THAT(section(6), HasSubstr(fmt::format("has f = {},", ties.panes[0].best.cost.whole)));

  Scene lie = lesson(7);
  const Searches slanted = searches_of(lie);
  EXPECT_THAT(section(7), HasSubstr(fmt::format("says {} where the truth is {}.",
                                                slanted.panes[1].recording->openings[0].h,
                                                slanted.panes[0].best.cost.whole)));
  const Cell ringed = cells_named_in(lie.caption).at(0);
  EXPECT_THAT(slanted.panes[0].recording->path_steps, testing::Contains(ringed));
  EXPECT_EQ(slanted.panes[1].recording->cells[0][lie.problem.maze->index(ringed)].expansion,
            Recording::never);
  lie.rules->moves = Moves::four;
  for (const PaneSearch& pane : searches_of(lie).panes) {
    EXPECT_THAT(section(7), HasSubstr(fmt::format("both pay {}.", pane.length.cost.whole)));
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
    const NamedResults run{"", {{}, verified({.families = {"easy"}, .solvers = {solver}})}};
    return *make_chart({run}, {Measure::scanned, ChartKind::lines, "easy"}).series[0].exponent;
  };
  EXPECT_THAT(
      harness::read_file(MAZEBENCH_SOURCE_DIR "/docs/lesson.md"),
      HasSubstr(fmt::format("{:.1f} and {:.1f}", exponent("lee-naive"), exponent("lee-bfs"))));
}

TEST(Lessons, TheTwoOnDiagonalsMakeTheirPointsAndARightAnswerIsNeverRed) {
  EXPECT_EQ(said(searches_of(lesson(11)), 1)[1], "cost 38 (cheapest: 38)");
  const Searches both = searches_of(lesson(12));
  EXPECT_THAT(said(both, 0), testing::ElementsAre("7 moves (fewest: 7)", "cost 86 (cheapest: 84)"));
  EXPECT_THAT(said(both, 1), testing::ElementsAre("8 moves (fewest: 7)", "cost 84 (cheapest: 84)"));
  EXPECT_EQ(said(searches_of(lesson(7)), 1)[1], "cost 64 (cheapest: 58)!");
}

TEST(Lessons, TheFirstMeetingIsOnTheWavesPathButNotOnTheCheapest) {
  const Searches both = searches_of(lesson(9));
  const Recording& waves = *both.panes[0].recording;
  const Recording& cheapest = *both.panes[1].recording;
  EXPECT_THAT(waves.path_steps, testing::Contains(waves.meeting.value().cell));
  EXPECT_THAT(cheapest.path_steps, Not(testing::Contains(cheapest.meeting.value().cell)));
  const std::size_t met = both.problem.maze->index(cheapest.meeting.value().cell);
  const Moment then{.generated = cheapest.meeting.value().opening + 1};
  EXPECT_THAT(lesson(9).caption,
              HasSubstr(fmt::format("costs {} + {},", cheapest.opening(met, then, 0)->g,
                                    cheapest.opening(met, then, 1)->g)));
}

TEST(Lessons, OnlyManhattanDistanceLeadsIntoTheDeadEnd) {
  const Searches both = searches_of(lesson(10));
  const std::size_t inside = both.problem.maze->index({4, 3});
  EXPECT_NE(both.panes[0].recording->cells[0][inside].expansion, Recording::never);
  EXPECT_EQ(both.panes[1].recording->cells[0][inside].expansion, Recording::never);
}

TEST(Lessons, AClickerGoesThroughThemAllAndEachAsksBeforeItAnswers) {
  Explorer explorer;
  explorer.open_lesson(0);
  for (std::size_t index = 0; index < lessons().size(); ++index) {
    ASSERT_EQ(explorer.lesson(), index);
    int clicks = 0;
    for (; explorer.playback().now() < explorer.playback().end(); ++clicks) {
      ASSERT_EQ(explorer.panes().text()[1], lessons()[index].question);
      explorer.step_wave(1);
    }
    EXPECT_LE(clicks, 30) << index;
    EXPECT_TRUE(index > 0 || clicks == 14 + 1) << clicks;
    EXPECT_THAT(lessons()[index].question, testing::EndsWith("?"));
    EXPECT_EQ(explorer.panes().text()[1], lessons()[index].caption);
    explorer.step_wave(1);
  }
  EXPECT_EQ(explorer.lesson(), lessons().size() - 1);
  explorer.playback().seek(0);
  explorer.step_wave(-1);
  EXPECT_EQ(explorer.lesson(), lessons().size() - 2);
  EXPECT_EQ(explorer.playback().now(), explorer.playback().end());
}

TEST(Lessons, OnASmallProjectorEveryCellIsLargeAndHasItsNumbers) {
  for (const Scene& scene : lessons()) {
    Panes panes = explorer_of(scene).panes();
    panes.em = 20;
    const double cell = panes.layout().front().maze.cell;
    EXPECT_GE(cell, 50) << scene.name;
    for (const PaneSearch& pane : panes.playback.searches.panes) {
      EXPECT_TRUE(shows_numbers(*pane.recording, cell)) << scene.name;
    }
  }
}

}  // namespace
}  // namespace mazebench::viewer
