// Charts as data, and the program's exports.
#include <gmock/gmock.h>

#include <QXmlStreamReader>
#include <cmath>

#include "harness/results/results_file.hpp"
#include "tests/support/shell.hpp"
#include "viewer/charts/plot.hpp"
#include "viewer/export.hpp"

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
NamedResults example(std::string name = "a.json") {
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
    return make_chart({example()}, {measure, ChartKind::groups, "10×10", baseline})
        .series[1]
        .data[0];
  };
  EXPECT_EQ(fast(Measure::expanded).value, 7.5);
  EXPECT_EQ(fast(Measure::time).value, 100);
  EXPECT_EQ(fast(Measure::time).range->low, 25);
  EXPECT_EQ(fast(Measure::time).range->high, 200);
  EXPECT_EQ(fast(Measure::speed_up, "slow").label, "100×");
  EXPECT_EQ(fast(Measure::speed_up, "fast").label, "1×");
}

TEST(Chart, FitsTheGrowthExponentAndNamesThePointsThatAreMissing) {
  NamedResults run = example();
  run.results.workloads[2].rows[0] = {.solver = "slow", .status = Status::skipped};
  const Chart chart = make_chart({run}, {Measure::time, ChartKind::lines, "hard"});
  EXPECT_NEAR(*chart.series[0].exponent, 2, 1e-9);
  EXPECT_NEAR(*chart.series[1].exponent, 1, 1e-9);
  EXPECT_THAT(chart.notes, Contains("No point for slow: skipped at 40×40."));
}

TEST(Chart, WhatHasNoValueIsKeptAndNamed) {
  NamedResults run = example();
  std::vector<Row>& rows = run.results.workloads[0].rows;
  rows.push_back({.solver = "wrong", .status = Status::failed, .reason = "a wall"});
  rows.push_back({.solver = "heavy", .status = Status::skipped});
  rows.push_back({.solver = "mute", .totals = Totals{}});
  run.results.workloads[1].rows.push_back(timed("elsewhere", 1));
  const auto absent = [&](Measure measure) {
    std::vector<std::string> labels;
    for (const Series& series :
         make_chart({run}, {measure, ChartKind::groups, "10×10", "heavy"}).series) {
      labels.push_back(series.data[0].value ? "" : series.data[0].label);
    }
    return labels;
  };
  EXPECT_THAT(absent(Measure::time),
              ElementsAre("", "", "failed", "skipped", "not timed", "not run"));
  EXPECT_THAT(absent(Measure::scanned),
              ElementsAre("0", "0", "failed", "skipped", "not reported", "not run"));
  EXPECT_EQ(absent(Measure::speed_up)[0], "no baseline");
  EXPECT_THAT(make_chart({example(), run}, {Measure::time, ChartKind::groups, "40×40"}).failed,
              ElementsAre(false, true));
}

TEST(Chart, TwoRunsStandSideBySideAndUnlikeProblemsAreCalledOut) {
  NamedResults other = example("b.json");
  other.results.workloads[0].fingerprint = "another";
  other.results.machines[0].host = "elsewhere";
  const Chart chart = make_chart({example(), other}, {Measure::time, ChartKind::groups, "10×10"});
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

NamedResults families(const std::vector<std::pair<std::string, std::vector<Row>>>& all) {
  Results results{{{"host", "processor", 2, "compiler", "Release"}}, {}};
  for (const auto& [family, rows] : all) {
    results.workloads.push_back({.name = family + "/8",
                                 .origin = {Source::family, family, {8, 8}, 1, 1},
                                 .fingerprint = "0123456789abcdef",
                                 .rows = rows});
  }
  return {"a.json", results};
}

std::string finding(const NamedResults& run, Measure measure) {
  return make_chart({run}, {measure, ChartKind::groups, "8×8", "star"}).finding;
}

TEST(Finding, ItNamesTheSolverThatLeadsMostOften) {
  const std::vector<Row> open{steady("wave", 1000, 1000), steady("star", 200, 40)};
  const std::vector<Row> twisty{steady("wave", 1000, 1000), steady("star", 4000, 800)};
  const NamedResults run = families({{"open", open}, {"twisty", twisty}, {"knotted", twisty}});
  EXPECT_EQ(finding(run, Measure::time), "wave is the fastest on 2 of 3 workloads.");
  EXPECT_EQ(finding(run, Measure::speed_up), finding(run, Measure::time));
  EXPECT_EQ(finding(run, Measure::expanded), "star expands the fewest cells on 3 of 3 workloads.");
  EXPECT_EQ(finding(run, Measure::per_expansion),
            "wave has the fastest expansions on 3 of 3 workloads.");
  EXPECT_EQ(finding(families({{"open", open}, {"twisty", twisty}}), Measure::time),
            "No one solver can be shown to be ahead.");
}

TEST(Finding, NoneClaimsADifferenceWithinTheSpreadOrWhereTheSpreadIsUnknown) {
  const std::string level = "No one solver can be shown to be ahead.";
  NamedResults run = families({{"open", {steady("a", 1000, 50), steady("b", 1040, 40)}}});
  EXPECT_EQ(finding(run, Measure::time), level);
  Timing& b = *run.results.workloads[0].rows[1].timing;
  b.repetitions_ns = {1040, 1050, 1060};
  EXPECT_EQ(finding(run, Measure::time), "a is the fastest on open.");
  b.unrest = 0.05;
  EXPECT_EQ(finding(run, Measure::time), level);
  b = {{9000}};
  EXPECT_EQ(finding(run, Measure::time), level);
  b = {.repetitions_ns = {9000, 9000}, .method = Method::fresh_process};
  EXPECT_EQ(finding(run, Measure::time), level);
}

TEST(Finding, NoSolverExpandsTheFewestCellsBesideOneThatExpandsNone) {
  const NamedResults run =
      families({{"open", {steady("table", 9, 0), steady("a", 9, 5), steady("b", 9, 50)}}});
  EXPECT_THAT(finding(run, Measure::expanded), Not(HasSubstr("a expands")));
}

TEST(Finding, AFastSolverWithMoreExpensivePathsIsNeverPraisedWithoutThem) {
  const NamedResults run =
      families({{"open", {steady("hasty", 10, 5, 141), steady("star", 90, 50)}}});
  for (const Measure measure : {Measure::time, Measure::expanded}) {
    EXPECT_THAT(finding(run, measure),
                testing::EndsWith("on open, with paths up to 41% more expensive."));
  }
  EXPECT_EQ(finding(run, Measure::cost),
            "The paths of hasty on open cost 41% more than the optimum.");
  EXPECT_EQ(finding(families({{"open", {steady("star", 90, 50)}}}), Measure::cost),
            "Every path here is optimal.");
}

TEST(Finding, NotEveryPathIsCalledOptimalBesideASolverThatFailed) {
  const Row wrong{.solver = "wrong", .status = Status::failed, .reason = "pays 120, not 100"};
  EXPECT_EQ(finding(families({{"open", {steady("star", 90, 50), wrong}}}), Measure::cost),
            "The solvers that passed found optimal paths.");
}

TEST(Finding, TwoRunsAreComparedOnlyOnTheSameProblems) {
  const NamedResults before = families({{"open", {steady("a", 1000, 50)}}});
  NamedResults after = families({{"open", {steady("a", 2000, 50)}}});
  const auto change = [&] {
    return make_chart({before, after}, {Measure::time, ChartKind::groups, "8×8"}).finding;
  };
  EXPECT_EQ(change(), "The largest change is a on open, from 1.00 µs to 2.00 µs.");
  after.results.workloads[0].fingerprint = "another";
  EXPECT_EQ(change(), "No change between the runs can be shown.");
}

TEST(Chart, SingleProblemsAndMemoryAreShownWhereTheFileHasThem) {
  NamedResults run = families({{"open", {steady("a", 1000, 50)}}});
  const auto datum = [&](Measure measure) {
    return make_chart({run}, {measure, ChartKind::groups, "8×8"}).series[0].data[0];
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
  EXPECT_EQ(datum(Measure::memory).label, "64.0 MB");
  EXPECT_EQ(datum(Measure::spread).value, 160);
  EXPECT_THAT(finding(run, Measure::spread), HasSubstr("4.0 times its median"));
  EXPECT_EQ(datum(Measure::by_length).problems.size(), 8);
  EXPECT_EQ(finding(run, Measure::by_length),
            "The slowest search is a on open: 640 ns for 8 moves.");
}

TEST(Chart, AWhiskerCoversTheSpread) {
  NamedResults run = example();
  run.results.workloads[0].rows[0].timing = Timing{.repetitions_ns = {100}, .unrest = 0.25};
  const Datum datum =
      make_chart({run}, {Measure::time, ChartKind::groups, "10×10"}).series[0].data[0];
  EXPECT_EQ(datum.range->low, 75);
  EXPECT_EQ(datum.range->high, 125);
}

TEST(Finding, AProgramsWholeProcessIsNotHeldAgainstASolversBuffers) {
  NamedResults run = families({{"open", {steady("linked", 1000, 50), steady("mine", 1000, 50)}}});
  std::vector<Row>& rows = run.results.workloads[0].rows;
  rows[0].timing->memory_bytes = 80'000;
  rows[1].timing->memory_bytes = 15'000'000;
  EXPECT_THAT(finding(run, Measure::memory), HasSubstr("linked uses the least"));
  rows[1].timing->is_program = true;
  EXPECT_THAT(finding(run, Measure::memory), Not(HasSubstr("linked")));
}

TEST(Chart, AProgramBesideABuiltInSolverGetsANoteOnLanguages) {
  NamedResults run = families({{"open", {steady("star", 1000, 50), steady("mine", 9000, 50)}}});
  const auto notes = [&](const std::vector<std::string>& hidden) {
    return make_chart({run}, {Measure::time, ChartKind::groups, "8×8", "", hidden}).notes;
  };
  EXPECT_THAT(notes({}), Not(Contains(HasSubstr("languages"))));
  run.results.workloads[0].rows[1].timing->is_program = true;
  EXPECT_THAT(notes({}), Contains(AllOf(HasSubstr("languages"), HasSubstr("mine"))));
  EXPECT_THAT(notes({"star"}), Not(Contains(HasSubstr("languages"))));
}

TEST(ValueAxis, BarsStartAtZeroAndValuesThatSpanTooMuchAreDotsOnALogarithmicAxis) {
  ChartChoice choice{Measure::time, ChartKind::groups, "10×10"};
  const ValueAxis dots = axis_of(make_chart({example()}, choice), 0);
  EXPECT_TRUE(dots.is_logarithmic);
  EXPECT_GT(dots.place(25), dots.range.low);
  EXPECT_LE(dots.place(20'000), dots.range.high + 1e-9);
  EXPECT_THAT(dots.ticks, ElementsAre(100, 1000, 10'000));

  choice.hidden = {"slow"};
  const ValueAxis bars = axis_of(make_chart({example()}, choice), 0);
  EXPECT_FALSE(bars.is_logarithmic);
  EXPECT_EQ(bars.range.low, 0);
  EXPECT_EQ(bars.place(100), 2 * bars.place(50));
  EXPECT_THAT(bars.ticks, ElementsAre(0, 50, 100, 150, 200));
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
  NamedResults run = example();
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
                             HasSubstr("--cell has no effect"), HasSubstr("p failed: It exited")));
  EXPECT_THAT(shell.read("o/easy.svg"),
              AllOf(HasSubstr("code 3"), HasSubstr(">oops<"), HasSubstr(">astar<")));
}

TEST(HtmlReport, ItHoldsTheFindingsChartsTableAndMethodAndFetchesNothing) {
  const tests::Shell shell;
  NamedResults run = example();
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

TEST(HtmlReport, TheFilesOfTheFirstVersionStillChart) {
  const NamedResults run{
      "old", load_results(MAZEBENCH_SOURCE_DIR "/tests/harness/results-version-1.json")};
  const std::vector<Chart> charts = key_charts({run});
  EXPECT_GE(charts.size(), 4);
  for (const Chart& chart : charts) {
    EXPECT_THAT(chart.finding, testing::MatchesRegex(".{20,90}\\.")) << chart.title;
    EXPECT_THAT(chart.finding, Not(HasSubstr(". ")));
  }
}

TEST(Program, BadInputAndNoDisplayEndWithTwoAndOneLine) {
  const tests::Shell shell;
  shell.write("cut.json", to_json(example().results).substr(0, 300));
  shell.write("whole.json", to_json(example().results));
  shell.write("unclear.txt", "0 1 1\n");
  shell.write("grid.json", R"({"grid": [[0, 1], [0, 0]]})");
  shell.write("one.scen", "version 1\n0\tone.map\t2\t1\t0\t0\t1\t0\t1\n");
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
           {"whole.json --timeout 5", "go with a maze"},
           {"- <one.scen", "a scenario cannot be piped"},
           {"easy --force", "--force goes with --export"},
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
