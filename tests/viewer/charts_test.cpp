// Charts as data, and the program's exports.
#include <gmock/gmock.h>

#include <cmath>

#include "harness/results/results_file.hpp"
#include "tests/support/shell.hpp"
#include "viewer/charts/background_run.hpp"
#include "viewer/charts/scale.hpp"

namespace mazebench::viewer {
namespace {

using namespace harness;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Row timed(std::string solver, double time) {
  return {.solver = std::move(solver),
          .totals = Totals{.counts = {.expanded = 30, .scanned = 0}},
          .timing = Timing{{0.5 * time, time, 2 * time}}};
}

// `slow` takes cells² ns, and `fast` takes cells.
viewer::Run example(std::string name = "a.json") {
  Results results{{{"host", "processor", 2, "compiler", "Release"}}, {}};
  for (const int side : {10, 20, 40}) {
    const double cells = side * side;
    results.workloads.push_back({.name = fmt::format("hard/{}", side),
                                 .origin = {Source::family, "hard", {side, side}, 1, 4},
                                 .fingerprint = "0123456789abcdef",
                                 .rows = {timed("slow", cells * cells), timed("fast", cells)}});
  }
  return {std::move(name), results};
}

TEST(Chart, ShowsOneProblemsShareWithItsSpreadAndTheSpeedUpOverAnySolver) {
  const auto fast = [](Measure measure, const std::string& baseline = "") {
    return make_chart({example()}, {measure, Shape::bars, "10×10", baseline}).series[1].data[0];
  };
  EXPECT_EQ(fast(Measure::expanded).value, 7.5);
  EXPECT_EQ(fast(Measure::time).value, 100);
  EXPECT_EQ(fast(Measure::time).spread->low, 50);
  EXPECT_EQ(fast(Measure::time).spread->high, 200);
  EXPECT_EQ(fast(Measure::speed_up, "slow").label, "100×");
  EXPECT_EQ(fast(Measure::speed_up, "fast").label, "1×");
}

TEST(Chart, FitsTheGrowthExponentAndNamesThePointsThatAreMissing) {
  viewer::Run run = example();
  run.results.workloads[2].rows[0] = {.solver = "slow", .status = Status::skipped};
  const Chart chart = make_chart({run}, {Measure::time, Shape::lines, "hard"});
  EXPECT_NEAR(*chart.series[0].exponent, 2, 1e-9);
  EXPECT_NEAR(*chart.series[1].exponent, 1, 1e-9);
  EXPECT_THAT(chart.notes, Contains("No point for slow: skipped at 40×40."));
}

TEST(Chart, WhatHasNoValueIsKeptAndNamed) {
  viewer::Run run = example();
  std::vector<Row>& rows = run.results.workloads[0].rows;
  rows.push_back({.solver = "wrong", .status = Status::failed, .reason = "a wall"});
  rows.push_back({.solver = "heavy", .status = Status::skipped});
  rows.push_back({.solver = "mute", .totals = Totals{}});
  run.results.workloads[1].rows.push_back(timed("elsewhere", 1));
  const auto absent = [&](Measure measure) {
    std::vector<std::string> labels;
    for (const Series& series :
         make_chart({run}, {measure, Shape::bars, "10×10", "heavy"}).series) {
      labels.push_back(series.data[0].value ? "" : series.data[0].label);
    }
    return labels;
  };
  EXPECT_THAT(absent(Measure::time),
              ElementsAre("", "", "failed", "skipped", "not timed", "not run"));
  EXPECT_THAT(absent(Measure::scanned),
              ElementsAre("0", "0", "failed", "skipped", "not reported", "not run"));
  EXPECT_EQ(absent(Measure::speed_up)[0], "no baseline");
  EXPECT_THAT(make_chart({example(), run}, {Measure::time, Shape::bars, "40×40"}).failed,
              ElementsAre(false, true));
}

TEST(Chart, TwoRunsStandSideBySideAndUnlikeProblemsAreCalledOut) {
  viewer::Run other = example("b.json");
  other.results.workloads[0].fingerprint = "another";
  other.results.machines[0].host = "elsewhere";
  const Chart chart = make_chart({example(), other}, {Measure::time, Shape::bars, "10×10"});
  ASSERT_EQ(chart.series.size(), 4);
  EXPECT_EQ(chart.series[1].solver, "slow");
  EXPECT_EQ(chart.series[1].run, 1);
  EXPECT_THAT(chart.notes, Contains(HasSubstr("Not comparable")));
  EXPECT_THAT(chart.notes, Contains(HasSubstr("different machines")));
}

TEST(Scale, EveryBarRisesExceptThatOfASolverSlowerThanTheBaseline) {
  const Scale time = scale_of(make_chart({example()}, {Measure::time, Shape::bars, "10×10"}), 0);
  EXPECT_GT(time.height(50), 0);
  EXPECT_LE(time.height(20'000), time.range.high + 1e-9);
  EXPECT_THAT(time.ticks, ElementsAre(10, 100, 1000, 10'000));
  const Scale speed_up =
      scale_of(make_chart({example()}, {Measure::speed_up, Shape::bars, "10×10", "fast"}), 0);
  EXPECT_LT(speed_up.height(0.01), 0);
  EXPECT_GT(speed_up.height(0.01), speed_up.range.low);
}

TEST(BackgroundRun, ACancelledOneGivesNoResults) {
  BackgroundRun run({});
  run.cancel();
  EXPECT_FALSE(run.take());
}

TEST(Export, WritesEachChartInEachFormatWithNoDisplay) {
  const tests::Shell shell;
  ASSERT_EQ(shell.run("mazebench verify --family hard --size 8,16 -o r.json").exit_code, 0);
  const std::string viewer = "env -u DISPLAY -u QT_QPA_PLATFORM mazebench-viewer ";
  EXPECT_EQ(shell.run(viewer + "r.json --export a").out,
            "a/expanded-8x8.png\na/expanded-16x16.png\na/expanded-hard.png\n"
            "a/scanned-8x8.png\na/scanned-16x16.png\na/scanned-hard.png\n");
  EXPECT_TRUE(shell.read("a/scanned-hard.png").starts_with("\x89PNG"));
  EXPECT_EQ(shell.run(viewer + "hard --export a --format pdf").out, "a/hard.pdf\n");
  EXPECT_TRUE(shell.read("a/hard.pdf").starts_with("%PDF"));
  shell.run(viewer + "no-path --moves 8 --solver jps --export a --format svg");
  EXPECT_THAT(shell.read("a/no-path.svg"), AllOf(HasSubstr(">jps<"), HasSubstr(">No path.<")));
}

TEST(Export, NamesAreDrawnAsTypedAndStayInTheFolder) {
  const tests::Shell shell;
  viewer::Run run = example();
  for (WorkloadResult& workload : run.results.workloads) {
    workload.origin.name = "../<i>";
    workload.rows[0].solver = "<b>R&D";
  }
  shell.write("r.json", to_json(run.results));
  EXPECT_THAT(shell.run("mazebench-viewer r.json --export a --format svg").out,
              HasSubstr("a/time--i-.svg\n"));
  EXPECT_THAT(shell.read("a/time-10x10.svg"),
              AllOf(HasSubstr(">&lt;b&gt;R&amp;D<"), HasSubstr(">../&lt;i&gt;<")));
}

TEST(Program, BadInputAndNoDisplayEndWithTwoAndOneLine) {
  const tests::Shell shell;
  shell.write("cut.json", to_json(example().results).substr(0, 300));
  shell.write("whole.json", to_json(example().results));
  shell.write("ragged.txt", "1 0 0\n0 2\n");
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "cannot open a display"},
           {"missing.json", "missing.json"},
           {"cut.json --export a", "cut.json"},
           {"ragged.txt", "ragged.txt:2"},
           {"whole.json --moves 8", "go with a maze"},
           {"easy hard", "only by itself"},
           {"--export a", "needs a results file or a maze"},
           {"easy --export a --format gif", "png, svg, pdf"},
           {"easy --export ragged.txt", "ragged.txt"},
           {"easy --solver all", "room for 4"}}) {
    const tests::Ran ran = shell.run(
        "env -u DISPLAY -u WAYLAND_DISPLAY -u QT_QPA_PLATFORM mazebench-viewer " + arguments);
    EXPECT_EQ(ran.exit_code, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(message));
    EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1) << ran.err;
  }
}

}  // namespace
}  // namespace mazebench::viewer
