// The starters, in their real languages.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/program.hpp"

namespace mazebench::tests {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Starter : public ProgramTest {
 protected:
  void edit(const std::string& file, const std::string& from, const std::string& to) const {
    std::string text = read(file);
    write(file, text.replace(text.find(from), from.size(), to));
  }

  nlohmann::json check(const std::string& flags) const {
    return nlohmann::json::parse(
        run("mazebench check --program mine --json --timeout 60 " + flags).out);
  }
};

struct StarterCase {
  const char* name;
  const char* file;
  const char* line;        // at the top of `solve`
  const char* last_words;  // that print the costs of the start's moves, and then crash
  const char* before_prepare;
  const char* prepare;  // that prints the maze's width
  const char* alone;    // the command that runs it
};

void PrintTo(const StarterCase& language, std::ostream* out) {
  *out << language.name;
}

class EveryStarter : public Starter, public testing::WithParamInterface<StarterCase> {};

TEST_P(EveryStarter, IsABreadthFirstSearchThatMayPrint) {
  const StarterCase& language = GetParam();
  succeeds(fmt::format("mazebench starter {}", language.name));
  const nlohmann::json report = check(
      "--expect bfs --moves 8 --corners cut --terrain --group corners,sealed,repeats,terrain");
  EXPECT_EQ(report.at("verdict"), "ok") << report;
  EXPECT_EQ(report.at("algorithm"), "bfs");
  EXPECT_EQ(succeeds("ls -A mine | wc -l | tr -d ' '"), "2\n");

  // Alone, it takes the rules from the file, in each form in which a maze is saved.
  edit(language.file, language.before_prepare,
       std::string(language.prepare) + language.before_prepare);
  write("saved.txt", "# mazebench maze\n# moves: 8\n# corners: cut\n3 2\n0 0 2 0\n.#.\n.2.\n");
  write("drawn.txt", "S#G\r\n...\r\n");
  write("tiles.txt", "# a comment\n2 3\n0 1\n");
  write("prose.txt", "hello\n");
  const Ran alone = run(fmt::format(
      "{} saved.txt && {{ $run drawn.txt; $run tiles.txt; $run prose.txt; }}", language.alone));
  EXPECT_THAT(alone.out, testing::MatchesRegex("width 3\n0 0\n1 1\n2 0\nexpanded 4\n"
                                               "width 3\n0 0\n0 1\n1 1\n2 1\n2 0\nexpanded 4\n"
                                               "width 2\n1 1\n0 1\n0 0\nexpanded 2\n"));
  EXPECT_THAT(alone.err, StartsWith("Give the name of a maze file"));

  // Without the runner, too, as a student may hand it in.
  edit(language.file, language.line, std::string(language.last_words) + language.line);
  write("swamp.txt", "2 2\n0 0 1 1\n.2\n35\n");
  const Ran ran =
      run("rm mine/[Rr]unner.*; mazebench solve swamp.txt --terrain --moves 8 --program mine");
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("width 2"), HasSubstr("costs 20 30 70")))
      << ran.err;
  EXPECT_THAT(ran.out, Not(HasSubstr("'end'")));
  EXPECT_EQ(ran.exit_code, 1);
}

INSTANTIATE_TEST_SUITE_P(
    Check, EveryStarter,
    testing::Values(
        StarterCase{"python", "mine/solver.py", "parent = {",
                    "print('costs', *(cost for _, cost in maze.neighbours(start))); 1 / 0; ",
                    "def solve", "def prepare(maze): print('width', maze.width)\n",
                    "run='python3 -B mine/solver.py'; $run"},
        StarterCase{"java", "mine/Solver.java", "Map<Cell, Cell> parent",
                    R"(System.out.print("costs");
                    for (Move m : maze.neighbours(start)) System.out.print(" " + (int) m.cost);
                    System.exit(1);)",
                    "static List<Cell> solve",
                    R"(private static final String DECLARES = "promise=any";
                    private static void prepare(Maze m) { System.out.println("width " + m.width); })",
                    "javac -d classes mine/*.java; run='java -cp classes Solver'; $run"},
        StarterCase{"cpp", "mine/solver.cpp", "std::unordered_map<Cell, Cell> parent",
                    R"(std::printf("costs");
                    for (Move m : maze.neighbours(start)) std::printf(" %g", m.cost);
                    std::abort();)",
                    "std::vector<Cell> solve",
                    R"(void prepare(const Maze& m) { std::printf("width %d\n", m.width); })",
                    "c++ -std=c++20 mine/solver.cpp -o solver; run=./solver; $run"},
        StarterCase{"javascript", "mine/solver.js", "const parent",
                    "console.log('costs', ...maze.neighbours(start).map(m => m.cost)); null.x;",
                    "if (require.main",
                    "module.exports.prepare = (m) => console.log('width', m.width);",
                    "run='node mine/solver.js'; $run"}));

TEST_F(Starter, InJavaScriptMayPrintMuchAndLieInAPackageOfModules) {
  succeeds("mazebench starter javascript");
  write("package.json", R"({"type": "module"})");
  edit("mine/solver.js", "const parent",
       "process.stderr.write('x'.repeat(200000)); console.log('y'.repeat(200000)); const parent");
  EXPECT_EQ(check("--group sealed").at("verdict"), "ok");
  write("maze.txt", "SG\n");
  EXPECT_THAT(succeeds("node mine/runner.cjs maze.txt"),
              testing::EndsWith("0 0\n1 0\nexpanded 1\n"));

  write("mine/solver.js", "export function solve() { return []; }");
  EXPECT_EQ(check("--group sealed").at("verdict"), "ok");
}

TEST_F(Starter, ThatNeverCallsNeighboursHasUnknownExpansions) {
  write("mine/solver.py", "def solve(maze, start, goal): return [start, goal]");
  write("maze.txt", "SG\n");
  const std::string json = succeeds("mazebench solve maze.txt --program mine --solver mine --json");
  EXPECT_THAT(json, HasSubstr(R"("expanded":null)"));
}

TEST_F(Starter, IsShownOnlyWhatItPrintedForTheMazeThatIsShown) {
  write("mine/solver.py", "def solve(maze, start, goal): print(maze.width, maze.height, start)");
  EXPECT_THAT(check("--group shapes").at("stderr").get<std::string>(),
              testing::MatchesRegex("[^\n]*\n"));
}

TEST_F(Starter, NeverHearsOfTheProtocol) {
  for (const auto& [body, message] :
       {std::pair{"1 / 0", "The program exited with code 1."},
        {"return [(0.5, 0)]", "The program exited with code 1."},
        {"time.sleep(60)", "The program was still running after 0.5 s."}}) {
    write("mine/solver.py", fmt::format("import time\ndef solve(*_): {}", body));
    const Ran ran = run("mazebench check --program mine --json --group start-is-goal --timeout " +
                        std::string(*body == 't' ? "0.5" : "60"));
    EXPECT_EQ(nlohmann::json::parse(ran.out).at("message"), message);
  }
}

TEST_F(Starter, ThatIsFixedNoLongerHasItsOldFailureInTheSavedMaze) {
  succeeds("mazebench starter python");
  for (const auto& [mistake, caption] :
       {std::pair{"path[:]", "reversed"}, {"path[::0]", "exited with code"}}) {
    edit("mine/solver.py", "path[::-1]", mistake);
    check("--group shapes --view failure.txt");
    EXPECT_THAT(read("failure.txt"), HasSubstr(caption));
    edit("mine/solver.py", mistake, "path[::-1]");
    check("--group shapes --view failure.txt");
    EXPECT_THAT(read("failure.txt"),
                testing::AllOf(HasSubstr("is right"), Not(HasSubstr(caption))));
  }
  check("--group shapes --view new.txt");
  EXPECT_FALSE(std::filesystem::exists(path("new.txt")));
}

TEST_F(Starter, InPythonShowsATracebackOfItsOwnCodeOnly) {
  for (const char* const text : {"def solve(:", "1 / 0", "def solve(maze, *_): maze.neighbors"}) {
    write("mine/solver.py", text);
    EXPECT_THAT(check("--group start-is-goal").at("stderr").get<std::string>(),
                testing::AllOf(HasSubstr("solver.py\", line 1"), Not(HasSubstr("runner.py")),
                               Not(HasSubstr("importlib"))));
  }
}

TEST_F(Starter, ThatAlwaysCrashesIsNotSaidToBeAnotherAlgorithm) {
  write("mine/solver.py", "def solve(:");
  EXPECT_THAT(run("mazebench check --program mine --expect astar").out,
              HasSubstr("too little of the search was seen"));
}

TEST_F(Starter, ThatIsNamedByItsFileIsToldToNameItsFolder) {
  succeeds("mazebench starter python");
  expect_refusal("mazebench check --program mine/solver.py", "write --program mine");
  expect_refusal("cd mine; mazebench check --program 'python3 solver.py'", "write --program .");
}

TEST_F(Starter, NeverOverwrites) {
  write("mine/solver.py", "my work");
  expect_refusal("mazebench starter python", "solver.py: the file exists");
  expect_refusal("mazebench starter java mine", "holds a python starter");
  expect_refusal("mazebench starter cobol", "python, java, cpp, javascript");
  EXPECT_EQ(succeeds("cat mine/*"), "my work");
}

TEST_F(Starter, WithStateLeftOverIsToldSo) {
  succeeds("mazebench starter javascript");
  edit("mine/solver.js", "!parent.has(to)", "to !== start && !to.seen && (to.seen = true)");
  const nlohmann::json report = check("--group shapes,repeats");
  EXPECT_EQ(report.at("groups")[0].at("verdict"), "ok");
  EXPECT_THAT(report.at("cause").get<std::string>(), StartsWith("state is left over"));
}

TEST_F(Starter, ThatMarksCellsAsItPopsThemIsToldThatItRepeatsThem) {
  succeeds("mazebench starter python");
  edit("mine/solver.py", "    queue = deque([start])", "    queue = deque([start]); done = set()");
  edit("mine/solver.py", "queue.popleft()", "queue.popleft(); done.add(cell)");
  edit("mine/solver.py", "not in parent", "not in done");
  write("room.txt", "10 10\n0 0 9 9\n" + succeeds("yes .......... | head -10"));
  EXPECT_THAT(check("room.txt --group files").at("cause").get<std::string>(),
              StartsWith("the same cells are expanded again"));
}

}  // namespace
}  // namespace mazebench::tests
