// The scores of whole hand-ins, and the assignment's file that sets them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/check/options.hpp"
#include "harness/text/quoting.hpp"
#include "tests/support/program.hpp"

namespace mazebench::tests {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string hand_in(std::string_view name) {
  return harness::shell_word(fmt::format("{}/tests/check/handins/{}", MAZEBENCH_SOURCE_DIR, name));
}

struct ScoreCase {
  const char* name;
  std::optional<std::pair<int, int>> range;  // none for a review
  const char* remark = "";  // part of its cause, note or review; there is none if this is empty
  const char* flags = "--expect astar";
};

void PrintTo(const ScoreCase& each, std::ostream* out) {
  *out << each.name;
}

constexpr std::pair full{100, 100};
constexpr std::pair slip{60, 95};
constexpr std::pair another_search{11, 59};

class HandInScore : public ProgramTest, public testing::WithParamInterface<ScoreCase> {};

TEST_P(HandInScore, IsInTheRangeOfItsKind) {
  const auto& [name, range, remark, flags] = GetParam();
  const Ran ran = run(fmt::format("mazebench check --json --count 20 --timeout 60 --program {} {}",
                                  hand_in(name), flags));
  const nlohmann::json report = nlohmann::json::parse(ran.out);
  EXPECT_EQ(ran.exit_code, range == full ? 0 : 1);
  EXPECT_EQ(report.at("verdict") == "review", !range);
  EXPECT_EQ(report.at("score").is_null(), !range);
  if (range) {
    EXPECT_THAT(report.at("score").get<int>(),
                AllOf(testing::Ge(range->first), testing::Le(range->second)));
  }
  std::string remarks;
  for (const char* const key : {"cause", "review", "note"}) {
    remarks +=
        report.contains(key) && report.at(key).is_string() ? report.at(key).get<std::string>() : "";
  }
  EXPECT_THAT(remarks, HasSubstr(remark));
  EXPECT_EQ(remarks.empty(), *remark == '\0') << remarks;
}

INSTANTIATE_TEST_SUITE_P(
    Check, HandInScore,
    testing::Values(ScoreCase{"right", full}, ScoreCase{"from-the-goal", full},
                    ScoreCase{"own-neighbours", std::nullopt, "`neighbours`"},
                    ScoreCase{"graph-built-first", std::nullopt, "at that moment"},
                    ScoreCase{"reports-only-its-path", std::nullopt, "only the cells of its paths"},
                    ScoreCase{"heap-skips-a-child", slip}, ScoreCase{"heap-not-repaired", slip},
                    ScoreCase{"cost-overflows", slip},
                    ScoreCase{"estimates-to-the-start", another_search, "distance to the start"},
                    ScoreCase{"priority-as-cost", another_search, "in place of its g"},
                    ScoreCase{"priority-ignored", another_search, "not their priorities"},
                    ScoreCase{"unscaled-estimate", another_search, "too small",
                              "--expect astar --moves 8"},
                    ScoreCase{"no-path-returned", std::pair{0, 10}, "never finds a path"},
                    ScoreCase{"lee-with-backtrace", full, "", "--expect bfs"},
                    ScoreCase{"bfs-expands-twice", full, "expanded twice", "--expect bfs"},
                    ScoreCase{"two-way-bfs", full, "", "--expect bi-bfs"}));

using CrashWithoutAPath = ProgramTest;

TEST_F(CrashWithoutAPath, CostsNoPointsOfTheSearch) {
  succeeds("cp -r " + hand_in("right") + " mine");
  write("mine/solver.py", read("mine/solver.py") +
                              "def solve(maze, start, goal, search=solve):\n"
                              "    return search(maze, start, goal) or 1 / 0\n");
  const nlohmann::json report = nlohmann::json::parse(
      run("mazebench check --json --count 20 --timeout 60 --expect astar --program mine").out);
  EXPECT_EQ(report.at("verdict"), "crash");
  EXPECT_EQ(report.at("parts").at("search").at("earned"), 40);
}

using DoubtfulSearch = ProgramTest;

TEST_F(DoubtfulSearch, IsHeldForReviewOnlyIfItIsNearestToTheExpectedOne) {
  succeeds("mazebench starter python");
  std::string text = read("mine/solver.py");
  const std::string pop = "cell = queue.popleft()";
  write("mine/solver.py",
        text.replace(text.find(pop), pop.size(), "queue.rotate(len(parent) ** 3 % 1009); " + pop));
  const auto check = [&](std::string_view expected) {
    return run(fmt::format("mazebench check --program mine --group scattered --count 2 --timeout "
                           "60 --expect {}",
                           expected))
        .out;
  };
  EXPECT_THAT(check("astar"),
              AllOf(HasSubstr("review: "), HasSubstr("a fifth"), Not(HasSubstr("Score"))));
  EXPECT_THAT(check("dfs"), HasSubstr("does not behave like dfs"));
}

class AssignmentFile : public ProgramTest {
 protected:
  std::string check(std::string_view flags) const {
    return run(fmt::format("mazebench check --program 'mazebench serve greedy' --assignment "
                           "course/a.yml {}",
                           flags))
        .out;
  }
};

TEST_F(AssignmentFile, SetsTheRubricAndFlagsOverrideIt) {
  write("course/extra.txt", "S.G\n");
  write("course/a.yml",
        "\xef\xbb\xbf"
        "expect: astar\r\nmoves: 8\r\ncount: 5\r\ngroups: [sealed, scattered]\r\nmazes: "
        "[extra.txt]\r\n"
        "rubric: {legal: 3, best: 10, search: 5, flawless: 2}\r\n");
  EXPECT_THAT(
      check(""),
      AllOf(HasSubstr("Rules: 8 moves"),
            HasSubstr("Score: 9 of 20. Each part is a share of its points, rounded down.\n"
                      "  legal            3 of 3    3 of 3 groups in which every answer is legal\n"
                      "  best             6 of 10   2 of 3 groups in which every answer is right\n"
                      "  search           0 of 5    the search does not behave like astar\n"
                      "  flawless         0 of 2 ")));
  EXPECT_THAT(check("--expect greedy --moves 4"),
              AllOf(HasSubstr("Rules: 4 moves, unit"), HasSubstr("Score: 20 of 20")));
}

TEST_F(AssignmentFile, LinksToTheFailureAndKeepsItsSeedOutOfEveryReport) {
  write("course/a.yml",
        "expect: astar\nseed: 987654321\ncount: 5\nterrain: true\n"
        "groups: [families, scattered, terrain]\npage: https://example.org/m.html\n");
  const std::string text = check("--junit j.xml --view v.txt -o o.txt");
  EXPECT_THAT(text, HasSubstr("\n  https://example.org/m.html#maze=IyBtYXplYmVuY2ggbWF6Z"));
  EXPECT_THAT(check("--page other.html"), HasSubstr("\n  other.html#maze="));
  EXPECT_THAT(text + check("--json") + succeeds("cat j.xml v.txt o.txt"),
              Not(HasSubstr("987654321")));
}

TEST_F(AssignmentFile, ReadsBackAsItWasWrittenAndTheStudentsHasNoSeed) {
  using namespace harness;
  write("a: #1, b.txt", "SG\n");
  write("a.yml", "rubric: {legal: 1, best: 2, search: 3, flawless: 4}");
  succeeds(
      "mazebench assignment lab 'a: #1, b.txt' --language python --assignment a.yml --moves 8 "
      "--corners cut --cost octile --expect bi-bfs --seed 18446744073709551615 --count 7 --group "
      "sealed --terrain --promise any --bound 1.5 --timeout 0.25 --total-time 90 --memory 256 "
      "--page 'https://example.org/a?b=[c]' && unzip -q lab/handout.zip -d home");
  for (const auto& [folder, seed] : {std::pair{"lab", UINT64_MAX}, {"home/lab", 1}}) {
    CheckOptions back;
    read_assignment(path(folder) / "assignment.yml", back);
    EXPECT_EQ(back.flags(),
              "--moves 8 --corners cut --cost octile --terrain --promise any --bound 1.5 --expect "
              "bi-bfs --timeout 0.25");
    EXPECT_EQ(back.problems.seed, seed);
    EXPECT_EQ(back.problems.count, 7U);
    EXPECT_THAT(back.problems.only, testing::ElementsAre("sealed"));
    EXPECT_THAT(back.problems.files, testing::ElementsAre(testing::EndsWith("/a: #1, b.txt")));
    EXPECT_EQ(back.total_time.value().count(), 90);
    EXPECT_THAT(back.rubric, testing::FieldsAre(1, 2, 3, 4));
    EXPECT_EQ(back.memory_mb, 256);
    EXPECT_EQ(back.page, "https://example.org/a?b=[c]");
  }
}

TEST_F(AssignmentFile, ThatIsDamagedGetsTheLineAndTheCause) {
  for (const auto& [text, message] : {
           std::pair{"", "a.yml: expected settings"},
           {"moves: 8\nexpect: [astar", "this is not YAML"},
           {"moves: 8\nexpects: astar", "a.yml:2: expects: this is not one of moves"},
           {"moves: 6", "a.yml:1: moves: '6' is not one of 4, 8"},
           {"seed: 1\nseed: 2", "a.yml:2: seed: this is set twice"},
           {"count:", "a.yml:1: count: expected one value"},
           {"terrain: maybe", "expected true or false"},
           {"rubric: {best: -1}", "'-1' is not a whole number"},
           {"rubric: {style: 5}", "flawless"},
           {"rubric: {best: 5}", "a.yml:1: rubric: expected the points for each"},
           {"page: my page", "not an address"},
       }) {
    write("a.yml", text);
    expect_refusal("mazebench check --assignment a.yml --program true", message);
  }
}

using FailureView = ProgramTest;

TEST_F(FailureView, IsThePageWhereThereIsNoViewer) {
  const std::string check = "bin/mazebench check --group shapes -- fixture_solver reversed";
  const auto viewing = [&](std::string_view file) {
    return fmt::format("bin/mazebench check --view {} --group shapes -- fixture_solver reversed",
                       file);
  };
  succeeds("mkdir bin && cp \"$(command -v mazebench)\" bin");
  expect_refusal(viewing("f.html"), "needs mazebench.html");
  EXPECT_THAT(run(viewing("f.txt")).out,
              HasSubstr("open mazebench.html in a browser, and drop f.txt"));

  write("bin/mazebench.html", R"(<meta name="maze" content="">)");
  EXPECT_THAT(run(check).out, HasSubstr("--view failure.html"));
  EXPECT_THAT(run(viewing("f.html")).out, HasSubstr("open f.html in a browser"));
  EXPECT_THAT(read("f.html"), HasSubstr(R"(content="IyBtYXplYmVuY2ggbWF6Z)"));

  write("bin/mazebench-viewer", "");
  EXPECT_THAT(run(viewing("f.txt")).out, HasSubstr("  mazebench-viewer f.txt\n"));
}

}  // namespace
}  // namespace mazebench::tests
