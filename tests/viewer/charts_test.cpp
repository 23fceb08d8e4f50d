// Charts as data, and the program's exports.
#include <gmock/gmock.h>

#include <QXmlStreamReader>
#include <cmath>

#include "harness/results/results_file.hpp"
#include "tests/support/shell.hpp"
#include "viewer/charts/scale.hpp"
#include "viewer/charts/web_page.hpp"

namespace mazebench::viewer {
namespace {

using namespace harness;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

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
  EXPECT_EQ(fast(Measure::time).spread->low, 25);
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

// Its repetitions are within 2% of the time.
Row steady(std::string solver, double time, std::uint64_t expanded, std::int64_t cost = 100) {
  return {.solver = std::move(solver),
          .promise = cost == 100 ? Promise::cheapest : Promise::any,
          .totals = Totals{.solved = 1, .moves = 100, .cost = {cost}, .counts = {expanded}},
          .timing = Timing{{0.98 * time, time, 1.02 * time}}};
}

viewer::Run families(const std::vector<std::pair<std::string, std::vector<Row>>>& all) {
  Results results{{{"host", "processor", 2, "compiler", "Release"}}, {}};
  for (const auto& [family, rows] : all) {
    results.workloads.push_back({.name = family + "/8",
                                 .origin = {Source::family, family, {8, 8}, 1, 1},
                                 .fingerprint = "0123456789abcdef",
                                 .rows = rows});
  }
  return {"a.json", results};
}

std::vector<std::string> told(const viewer::Run& run, Measure measure) {
  return make_chart({run}, {measure, Shape::bars, "8×8"}).takeaways;
}

TEST(Takeaways, TheyExplainWhereFewerExpansionsWinAndWhereTheyLose) {
  const viewer::Run run =
      families({{"open", {steady("wave", 1000, 1000), steady("star", 200, 40)}},
                {"twisty", {steady("wave", 1000, 1000), steady("star", 4000, 800)}}});
  EXPECT_THAT(told(run, Measure::time),
              ElementsAre("wave is the fastest on twisty; star on open.",
                          "An expansion of star takes 5 times as long as one of wave on twisty, "
                          "where its expansions are only 1.2 times fewer: so it loses there, and "
                          "it wins on open, where they are 25 times fewer."));
  const Chart chart = make_chart({run}, {Measure::per_expansion, Shape::bars, "8×8"});
  EXPECT_EQ(chart.series[1].data[1].value, 5);
}

TEST(Takeaways, WhereFewerExpansionsNeverWinTheySayWhatSavingCatchesUp) {
  const viewer::Run run =
      families({{"open", {steady("queue", 1000, 500), steady("heap", 1000, 50)}},
                {"maze", {steady("queue", 1000, 500), steady("heap", 8000, 400)}}});
  EXPECT_THAT(
      told(run, Measure::time),
      Contains(HasSubstr("comes within the spread on open, where they are 10 times fewer")));
}

TEST(Takeaways, NoneClaimsADifferenceWithinTheSpreadOrWhereTheSpreadIsUnknown) {
  const std::string level = "No solver leads by more than the spread on open.";
  viewer::Run run = families({{"open", {steady("a", 1000, 50), steady("b", 1040, 40)}}});
  EXPECT_THAT(told(run, Measure::time), ElementsAre(level));
  Timing& b = *run.results.workloads[0].rows[1].timing;
  b.repetitions_ns = {1040, 1050, 1060};
  EXPECT_EQ(told(run, Measure::time)[0], "a is the fastest on open.");
  b.unrest = 0.05;
  EXPECT_THAT(told(run, Measure::time), ElementsAre(level));
  b = {{9000}};
  EXPECT_THAT(told(run, Measure::time), ElementsAre(level));
  b = {.repetitions_ns = {9000, 9000}, .method = Method::fresh_process};
  EXPECT_THAT(told(run, Measure::time), ElementsAre(level));
}

TEST(Takeaways, TwoThatAreLevelAheadOfAThirdShareTheLead) {
  const viewer::Run run = families(
      {{"open", {steady("slow", 3000, 50), steady("a", 1000, 50), steady("b", 1010, 50, 120)}}});
  EXPECT_EQ(
      told(run, Measure::time)[0],
      "a and b share the lead on open, but the mean path of b costs 20% more than the cheapest.");
}

TEST(Takeaways, AFastSolverWithDearerPathsIsNeverPraisedWithoutThem) {
  const viewer::Run run =
      families({{"open", {steady("hasty", 10, 5, 141), steady("star", 90, 50)}}});
  for (const Measure measure : {Measure::time, Measure::expanded}) {
    EXPECT_THAT(told(run, measure)[0],
                testing::EndsWith("on open, but its mean path costs 41% more than the cheapest."));
    EXPECT_DOUBLE_EQ(make_chart({run}, {measure, Shape::bars, "8×8"}).dearest("hasty"), 1.41);
  }
  EXPECT_THAT(told(run, Measure::cost),
              ElementsAre("The mean path of hasty costs 41% more than the cheapest on open.",
                          "Every path of star here is a cheapest one."));
}

TEST(Takeaways, TwoRunsAreComparedOnlyOnTheSameProblems) {
  const viewer::Run before = families({{"open", {steady("a", 1000, 50)}}});
  viewer::Run after = families({{"open", {steady("a", 2000, 50)}}});
  const auto change = [&] {
    return make_chart({before, after}, {Measure::time, Shape::bars, "8×8"}).takeaways.back();
  };
  EXPECT_THAT(change(), HasSubstr("a on open, from 1.00 µs to 2.00 µs."));
  after.results.workloads[0].fingerprint = "another";
  EXPECT_EQ(change(), "No change from a.json can be shown.");
}

TEST(Chart, SingleProblemsAndMemoryAreShownWhereTheFileHasThem) {
  viewer::Run run = families({{"open", {steady("a", 1000, 50)}}});
  const auto datum = [&](Measure measure) {
    return make_chart({run}, {measure, Shape::bars, "8×8"}).series[0].data[0];
  };
  for (const Measure measure : {Measure::spread, Measure::by_length, Measure::memory}) {
    EXPECT_EQ(datum(measure).label, "not recorded");
  }
  WorkloadResult& workload = run.results.workloads[0];
  Row& row = workload.rows[0];
  row.timing->memory_bytes = 64'000'000;
  for (std::uint64_t moves = 0; moves < 9; ++moves) {
    workload.problems.push_back({{}, {}, static_cast<double>(moves)});
    row.details.push_back({moves, static_cast<double>(moves)});
    row.timing->problems_ns.push_back(moves == 0 ? 5 : static_cast<double>(10 * moves * moves));
  }
  EXPECT_EQ(datum(Measure::memory).label, "64 MB");
  EXPECT_EQ(datum(Measure::spread).value, 160);
  EXPECT_THAT(told(run, Measure::spread)[0], HasSubstr("4 times its median"));
  EXPECT_EQ(datum(Measure::by_length).samples.size(), 8);
  EXPECT_THAT(told(run, Measure::by_length),
              ElementsAre("Time follows the moves to a power of about 2.0 for a."));
}

TEST(Chart, AWhiskerCoversTheSpread) {
  viewer::Run run = example();
  run.results.workloads[0].rows[0].timing = Timing{.repetitions_ns = {100}, .unrest = 0.25};
  const Datum datum = make_chart({run}, {Measure::time, Shape::bars, "10×10"}).series[0].data[0];
  EXPECT_EQ(datum.spread->low, 75);
  EXPECT_EQ(datum.doubt->low, 75);
  EXPECT_EQ(datum.spread->high, 125);
}

TEST(Takeaways, AProgramsWholeProcessIsNotHeldAgainstASolversBuffers) {
  viewer::Run run = families({{"open", {steady("linked", 1000, 50), steady("mine", 1000, 50)}}});
  std::vector<Row>& rows = run.results.workloads[0].rows;
  rows[0].timing->memory_bytes = 80'000;
  rows[1].timing->memory_bytes = 15'000'000;
  EXPECT_THAT(told(run, Measure::memory), Contains(HasSubstr("linked holds the least")));
  rows[1].timing->is_program = true;
  EXPECT_THAT(told(run, Measure::memory), Not(Contains(HasSubstr("linked"))));
}

TEST(Scale, ItFollowsTheSolversThatAreShown) {
  const Chart chart = make_chart({example()}, {Measure::time, Shape::bars, "10×10", "", {"slow"}});
  EXPECT_THAT(chart.solvers, ElementsAre("slow", "fast"));
  EXPECT_LE(scale_of(chart, 0).ticks.back(), 200);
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

TEST(Export, WritesEachChartInEachFormatWithNoDisplay) {
  const tests::Shell shell;
  ASSERT_EQ(shell.run("mazebench verify --family hard --size 8,16 -o r.json").exit_code, 0);
  const std::string viewer = "env -u DISPLAY -u QT_QPA_PLATFORM mazebench-viewer ";
  EXPECT_EQ(shell.run(viewer + "r.json --export a").out,
            "a/expanded-8x8.png\na/expanded-16x16.png\na/expanded-hard.png\n"
            "a/scanned-8x8.png\na/scanned-16x16.png\na/scanned-hard.png\n"
            "a/cost-8x8.png\na/cost-16x16.png\na/cost-hard.png\n");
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

TEST(Export, AControlCharacterInANameLeavesTheSvgWellFormed) {
  const tests::Shell shell;
  shell.write("a\x01\x1b.txt", "102\n");
  ASSERT_EQ(shell.run("mazebench-viewer a*.txt --export o --format svg").out, "o/a-.svg\n");
  QXmlStreamReader svg(QByteArray::fromStdString(shell.read("o/a-.svg")));
  while (!svg.atEnd()) {
    svg.readNext();
  }
  EXPECT_FALSE(svg.hasError()) << svg.errorString().toStdString();
}

TEST(Export, APictureOfAMazeIsNeverWrittenOverIt) {
  const tests::Shell shell;
  ASSERT_EQ(shell.run("mazebench generate --family hard --size 9 -o m.png").exit_code, 0);
  const std::string before = shell.read("m.png");
  EXPECT_EQ(shell.run("mazebench-viewer m.png --export .").exit_code, 2);
  EXPECT_EQ(shell.read("m.png"), before);
  EXPECT_EQ(shell.run("mazebench-viewer m.png --export o").out, "o/m.png\n");
}

TEST(Export, AFlagWithNoEffectSaysSoAndABadProgramShowsItsErrors) {
  const tests::Shell shell;
  shell.write("p.sh", "echo oops >&2; exit 3");
  const tests::Ran ran = shell.run(
      "mazebench-viewer easy --corners cut --cell 2 --program 'sh p.sh' --export o --format svg");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("--corners has no effect"),
                             HasSubstr("--cell has no effect"), HasSubstr("gave no answer")));
  EXPECT_THAT(shell.read("o/easy.svg"),
              AllOf(HasSubstr("code 3"), HasSubstr(">oops<"), HasSubstr(">astar<")));
}

TEST(WebPage, ItHoldsTheFindingsChartsTableAndMethodAndFetchesNothing) {
  const tests::Shell shell;
  viewer::Run run = example();
  for (WorkloadResult& workload : run.results.workloads) {
    workload.rows[0].solver = "<script>\x01";
  }
  shell.write("r.json", to_json(run.results));
  ASSERT_EQ(shell.run("mazebench-viewer r.json --export o --format html").out, "o/report.html\n");
  const std::string page = shell.read("o/report.html");
  EXPECT_THAT(page, AllOf(HasSubstr("fast is the fastest on hard."), HasSubstr("id=\"chart-4\""),
                          HasSubstr(">hard/40</td>"), HasSubstr("Timed on host: processor"),
                          HasSubstr("median of repetitions")));
  for (const char* outside : {"<script", "http", "src=", "url(", "\x01"}) {
    EXPECT_THAT(page, Not(HasSubstr(outside)));
  }
}

TEST(WebPage, TheFilesOfTheFirstVersionStillChart) {
  const viewer::Run run{"old",
                        load_results(MAZEBENCH_SOURCE_DIR "/tests/harness/results-version-1.json")};
  const std::vector<Chart> charts = key_charts({run});
  EXPECT_GE(charts.size(), 4);
  for (const Chart& chart : charts) {
    EXPECT_FALSE(chart.takeaways.empty()) << chart.title;
  }
}

TEST(Program, BadInputAndNoDisplayEndWithTwoAndOneLine) {
  const tests::Shell shell;
  shell.write("cut.json", to_json(example().results).substr(0, 300));
  shell.write("whole.json", to_json(example().results));
  shell.write("unclear.txt", "0 1 1\n");
  shell.write("grid.json", R"({"grid": [[0, 1], [0, 0]]})");
  shell.write("ragged.txt", "1 0 0\n0 2\n");
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "cannot open a display"},
           {"missing.json", "missing.json"},
           {"cut.json --export a", "cut.json"},
           {"ragged.txt", "ragged.txt:2"},
           {"whole.json --moves 8", "go with a maze"},
           {"easy hard", "only by itself"},
           {"--export a", "needs a results file or a maze"},
           {"easy --export a --format jpg", "png, svg, pdf, gif, html"},
           {"easy --export a --format html", "is for results"},
           {"whole.json --export a --format gif", "is for a maze"},
           {"whole.json --program true", "go with a maze"},
           {"unclear.txt --export a", "--wall"},
           {"grid.json --export a", "--wall"},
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
