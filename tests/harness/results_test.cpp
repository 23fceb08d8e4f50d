// The results file, merging, the reports and the gate on counts.
#include <gmock/gmock.h>

#include <cmath>
#include <numeric>
#include <random>

#include "harness/gates/compare.hpp"
#include "harness/gates/estimate.hpp"
#include "harness/reports/reports.hpp"
#include "harness/reports/summary.hpp"
#include "harness/results/merge.hpp"
#include "harness/run/run.hpp"

namespace mazebench::harness {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

Results sample(const std::string& solver = "astar") {
  const Row row{solver,
                Promise::cheapest,
                Status::ok,
                "",
                Totals{2, 30, {20, 10}, {1000, 1500, 1200, 40}},
                Timing{{110, 100, 90}, 7}};
  return {{{"box", "chip", 2, "GNU 12", "Release"}},
          {{"hard/8",
            {Moves::eight, Corners::avoid, CostModel::octile},
            {Source::family, "hard", {8, 8}, 1, 2},
            "f00d",
            0,
            {row}}}};
}

Row& row_of(Results& results) {
  return results.workloads[0].rows[0];
}

auto refuses(const std::string& message) {
  return ThrowsMessage<InputError>(HasSubstr(message));
}

TEST(ResultsFile, KeepsEverythingIncludingExactCostsAndNullCounts) {
  Results results = sample("é \"quoted\"");
  row_of(results).totals->counts.scanned.reset();
  row_of(results).totals->cost = {123'456'789, 987'654'321};
  results.workloads[0].origin = {Source::generator, "scatter", {9, 7},
                                 ~std::uint64_t{0}, 2,         {0.3, 0.5}};
  results.workloads[0].rows.push_back({"lee-naive", Promise::fewest_moves, Status::skipped, "why"});
  EXPECT_EQ(parse_results("file", to_json(results)), results);
}

TEST(ResultsFile, KeepsHowAFileWasReadAndOpensAWallThatIsANumber) {
  Results results = sample();
  results.workloads[0].origin = {
      Source::file, "a\xff", {8, 8}, 1, 2, {}, {Cell{1, 2}, "G", {"1"}, true, 3}, "b\xfe"};
  std::string text = to_json(results);
  EXPECT_EQ(parse_results("file", text), results);
  const std::size_t walls = text.find("\"walls\"");
  text.replace(walls, text.find(']', walls) + 1 - walls, "\"wall\": 1");
  EXPECT_EQ(parse_results("file", text), results);
}

TEST(ResultsFile, OpensVersionOneAsItWasStored) {
  const std::string path = MAZEBENCH_SOURCE_DIR "/tests/harness/results-version-1.json";
  const Results stored = load_results(path);
  ASSERT_EQ(stored.workloads.size(), 2U);
  EXPECT_EQ(stored.workloads[0].rows[0].timing->repetitions_ns.size(), 2U);
  EXPECT_EQ(parse_results("again", to_json(stored)), stored);
  // Its origins still make the same problems, with the same fingerprints.
  const Plan plan{.families = {"hard"},
                  .generators = {"scatter"},
                  .sizes = {{16, 12}},
                  .common = {.count = 3},
                  .rules = {Moves::eight, {}, CostModel::octile}};
  const Results fresh = run(builtin_solvers(), plan, {});
  for (std::size_t i = 0; i < stored.workloads.size(); ++i) {
    EXPECT_EQ(difference(stored.workloads[i], fresh.workloads[i]), std::nullopt);
    EXPECT_EQ(stored.workloads[i].find("astar")->totals->cost,
              fresh.workloads[i].find("astar")->totals->cost);
  }
}

// The figures are those that version 0.1.0 printed for the file, which it wrote.
TEST(ResultsFile, KeepsTheFiguresOfAnEarlierMethodOfTiming) {
  const std::string path = MAZEBENCH_SOURCE_DIR "/tests/harness/results-0.1.0.json";
  Results stored = load_results(path);
  EXPECT_THAT(csv_report(stored),
              HasSubstr(",271.00,3002.33,0.2549,vm,64,,231.00,,360.00,0,2048,1.000000,,\n"));
  EXPECT_EQ(parse_results("again", to_json(stored)), stored);
  row_of(stored).timing->unrest = 0;
  EXPECT_NEAR(row_of(stored).timing->spread(), (294.19 - 260.44) / 2 / 271, 1e-12);
}

TEST(ResultsFile, KeepsEachSampleOfBothClocks) {
  Results results = sample();
  Timing& timing = *row_of(results).timing;
  timing.method = Method::process_per_sample;
  timing.processor_ns = {80, 70, 95};
  timing.start_ns = 5000;
  EXPECT_EQ(parse_results("file", to_json(results)), results);
  EXPECT_THAT(csv_report(results), testing::EndsWith(",80.00,5000.00\n"));
  timing.processor_ns.pop_back();
  EXPECT_THAT([&] { parse_results("file", to_json(results)); }, refuses("as long as"));
}

TEST(Timing, IsTheMedianOfItsSamplesAndItsSpreadLeavesOutATenthAtEachEnd) {
  const Timing timing{.repetitions_ns = {1, 90, 95, 99, 99, 100, 101, 101, 105, 110, 9000},
                      .method = Method::process_per_sample};
  EXPECT_EQ(timing.time_ns(), 100);
  EXPECT_DOUBLE_EQ(timing.spread(), 0.1);
}

TEST(Timing, HasAPercentileOnlyWithAProblemAboveIt) {
  const auto of = [](std::size_t problems) {
    Timing timing{.repetitions_ns = {1}, .problems_ns = std::vector<double>(problems)};
    std::iota(timing.problems_ns.begin(), timing.problems_ns.end(), 1000);
    return timing;
  };
  EXPECT_EQ(of(100).percentile_ns(50), 1049);
  EXPECT_EQ(of(100).percentile_ns(99), 1098);
  EXPECT_EQ(of(100).slowest(), 99U);
  EXPECT_EQ(of(99).percentile_ns(99), std::nullopt);
  EXPECT_EQ(of(1).percentile_ns(50), std::nullopt);
}

TEST(Reports, ShowNoSpreadForOneSampleAndSayWhenSamplesDisagree) {
  Results results = sample();
  row_of(results).timing->repetitions_ns = {100};
  EXPECT_THAT(table_report(results), Not(HasSubstr("±")));
  row_of(results).timing->repetitions_ns = {100, 140, 140};
  EXPECT_THAT(table_report(results), HasSubstr("the run was disturbed"));
}

TEST(ResultsFile, NamesThePlaceOfAnyDamage) {
  const auto damaged = [](const std::string& from, const std::string& to) {
    std::string text = to_json(sample());
    return [damage = text.replace(text.find(from), from.size(), to)] {
      parse_results("r.json", damage);
    };
  };
  EXPECT_THAT(damaged("\"version\": 1", "\"version\": 2"), refuses("needs a newer mazebench"));
  EXPECT_THAT(damaged("mazebench-results", "other"),
              refuses("r.json: not a mazebench results file"));
  EXPECT_THAT(damaged("1000", "-1"), refuses("/workloads/0/solvers/0/expanded should be"));
  EXPECT_THAT(damaged("\"fingerprint\"", "\"print\""), refuses("fingerprint is missing"));
  EXPECT_THAT(damaged("\"machine\": 0", "\"machine\": 1"), refuses("an entry in machines"));
  EXPECT_THAT(damaged("\"workloads\":", "\"workloads\""), refuses("line"));
  EXPECT_THAT(damaged("\"f00d\"", std::string(100, '[')), refuses("nested"));
}

TEST(Merge, RefusesARowThatComesTwiceOrOtherProblemsUnderOneName) {
  Results all = sample();
  EXPECT_THAT([&] { merge(all, "b.json", sample()); },
              refuses("b.json: the row for astar on hard/8 comes twice"));
  Results other = sample("jps");
  other.workloads[0].fingerprint = "beef";
  EXPECT_THAT([&] { merge(all, "b.json", other); }, refuses("the problems differ"));
}

TEST(Merge, MarksTimesFromDifferentMachinesAndTakesNoSpeedUpAcrossThem) {
  Results all = sample("lee-naive");
  Results other = sample();
  other.machines[0].host = "elsewhere";
  row_of(other).timing->repetitions_ns = {50};
  merge(all, "b.json", other);
  EXPECT_THAT(table_report(all), HasSubstr("Machine 2 is elsewhere"));
  EXPECT_THAT(table_report(all), Not(HasSubstr("2.0×")));
  all.workloads[0].rows[1].timing->machine = 0;
  EXPECT_THAT(table_report(all), HasSubstr("2.0×"));
}

TEST(Reports, TakeTheSpeedUpOverAStarWhereLeeNaiveWasNotRun) {
  Results all = sample();
  Results mine = sample("mine");
  row_of(mine).timing->repetitions_ns = {25};
  merge(all, "b.json", mine);
  EXPECT_THAT(table_report(all), HasSubstr("4.0×"));
  EXPECT_THAT(table_report(all), HasSubstr("Speed-up is over astar."));
}

TEST(Reports, ShowCountsForOneProblemInTablesAndTotalsInCsv) {
  EXPECT_THAT(table_report(sample()), testing::ContainsRegex("astar +100 ns +±10.0% +- +500 +600"));
  EXPECT_THAT(csv_report(sample()),
              HasSubstr("\nhard/8,astar,ok,2,2,30,34.142136,1000,1500,1200,40,100.00,7.00,"));
}

TEST(Reports, KeepUsersTextAsText) {
  const Results results = sample("=a|<b>&\"*\x1b");
  EXPECT_THAT(csv_report(results), HasSubstr(",\"'=a|<b>&\"\"*\x1b\","));
  EXPECT_THAT(markdown_report(results), HasSubstr(R"(=a\|\<b\>\&"\*\\x1b)"));
  EXPECT_THAT(junit_report(results), HasSubstr("=a|&#60;b&#62;&#38;&#34;*\ufffd"));
  EXPECT_THAT(table_report(results), Not(HasSubstr("\x1b")));
}

TEST(Reports, WarnOfTimesThatMeanLittle) {
  Results results = sample();
  EXPECT_TRUE(notes(results).empty());
  results.machines[0].build_type = "Debug";
  results.workloads[0].origin.count = 1;
  EXPECT_THAT(notes(results), Contains(HasSubstr("Debug")));
  EXPECT_THAT(notes(results), Contains(HasSubstr("one small maze")));
}

Change change_after(const std::function<void(Row&)>& edit, double tolerance = 0) {
  Results next = sample();
  edit(row_of(next));
  return compare(sample(), next, tolerance).front().change;
}

TEST(Compare, FailsOnOneCellMoreOfAnyWork) {
  EXPECT_EQ(change_after([](Row& row) { ++*row.totals->counts.expanded; }), Change::worse);
  EXPECT_EQ(change_after([](Row& row) { ++*row.totals->counts.generated; }), Change::worse);
  EXPECT_EQ(change_after([](Row& row) { ++*row.totals->counts.scanned; }), Change::worse);
  EXPECT_EQ(change_after([](Row& row) { --*row.totals->counts.scanned; }), Change::improved);
  EXPECT_EQ(change_after([](Row& row) { row.totals->counts = {1, 1, 1201, 1}; }), Change::worse);
}

TEST(Compare, NeverFailsOnTimeOrOnThePeak) {
  EXPECT_EQ(change_after([](Row& row) { row.timing->repetitions_ns = {1e9}; }), Change::same);
  EXPECT_EQ(change_after([](Row& row) { row.totals->counts.peak_open = 99; }), Change::same);
}

TEST(Compare, ToleratesCountsUpToThePercentageButNoWorseCost) {
  EXPECT_EQ(change_after([](Row& row) { row.totals->counts.expanded = 1023; }, 2.3),
            Change::tolerated);
  EXPECT_EQ(change_after([](Row& row) { row.totals->counts.expanded = 1024; }, 2.3), Change::worse);
  EXPECT_EQ(change_after([](Row& row) { row.totals->cost = {13, 15}; }, 50), Change::worse);
}

TEST(Compare, FailsOnARowThatIsFailedMissingOrNewlySkipped) {
  EXPECT_EQ(change_after([](Row& row) { row = {"astar", Promise::any, Status::failed}; }),
            Change::failed);
  EXPECT_EQ(change_after([](Row& row) { row = {"astar", Promise::any, Status::skipped}; }),
            Change::newly_skipped);
  const std::vector<RowChange> rows = compare(sample(), sample("jps"), 0);
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0].change, Change::missing);
  EXPECT_TRUE(rows[0].fails());
  EXPECT_EQ(rows[1].change, Change::added);
  EXPECT_FALSE(rows[1].fails());
}

TEST(Compare, PointsASolverWithoutCountsToTheTimeGate) {
  Results results = sample();
  row_of(results).totals->counts = {};
  const std::string text = as_text(compare_report(compare(results, results, 0), "a", "b"));
  EXPECT_THAT(text, HasSubstr("cost only"));
  EXPECT_THAT(text, HasSubstr("mazebench ab"));
}

TEST(Compare, ACountThatIsNoLongerGatedIsNotCalledTheSame) {
  Results next = sample();
  row_of(next).totals->counts.expanded.reset();
  EXPECT_THAT(as_text(compare_report(compare(sample(), next, 0), "a", "b")),
              HasSubstr("0 new, 1 fewer counts, 0 the same."));
}

TEST(Compare, PutsTheWorstChangeFirst) {
  Results base = sample("slightly");
  merge(base, "", sample("badly"));
  Results next = base;
  next.workloads[0].rows[0].totals->counts.expanded = 1010;
  next.workloads[0].rows[1].totals->counts.expanded = 2000;
  EXPECT_EQ(compare(base, next, 0).front().solver, "badly");
}

TEST(Compare, RefusesOtherRulesOrProblems) {
  Results next = sample();
  next.workloads[0].fingerprint = "beef";
  next.workloads[0].origin.seed = 2;
  EXPECT_THAT([&] { compare(sample(), next, 0); },
              refuses("hard/8: the seed differs (1 against 2)"));
  next.workloads[0].rules.corners = Corners::cut;
  EXPECT_THAT([&] { compare(sample(), next, 0); }, refuses("the rules differ"));
}

Estimate estimate_of_logs(std::vector<double> logs, Risks risks) {
  std::ranges::transform(logs, logs.begin(), [](double value) { return std::exp(value); });
  return estimate(std::vector(logs.size(), 1.0), logs, risks);
}

TEST(Estimate, IsStudentsIntervalForAFewSamples) {
  // The standard error is 0.01 ÷ √3. For 2 degrees of freedom, t is 4.303 at 2.5% and 2.920 at 5%.
  const Estimate result = estimate_of_logs({0.09, 0.10, 0.11}, {0.025, 0.05});
  EXPECT_NEAR(std::log(result.ratio), 0.1, 1e-12);
  EXPECT_NEAR(std::log(result.low), 0.1 - 0.024841, 1e-6);
  EXPECT_NEAR(std::log(result.high), 0.1 + 0.016859, 1e-6);
}

TEST(Estimate, IsNotMovedByAFewDisturbedSamples) {
  const Estimate calm = estimate_of_logs({0.08, 0.09, 0.10, 0.11, 0.12}, {0.01, 0.01});
  const Estimate disturbed = estimate_of_logs({-1, 0.09, 0.10, 0.11, 3}, {0.01, 0.01});
  EXPECT_DOUBLE_EQ(disturbed.ratio, calm.ratio);
  EXPECT_DOUBLE_EQ(disturbed.high, calm.high);
}

TEST(Estimate, MissesTheTrueRatioAboutAsOftenAsItsRisk) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  std::student_t_distribution<double> heavy_tailed(3);
  int misses = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    std::vector<double> logs(16);
    std::ranges::generate(logs, [&] { return 0.1 * heavy_tailed(random); });
    misses += estimate_of_logs(logs, {0.05, 0.05}).low > 1 ? 1 : 0;
  }
  EXPECT_NEAR(misses, 100, 35);
}

}  // namespace
}  // namespace mazebench::harness
