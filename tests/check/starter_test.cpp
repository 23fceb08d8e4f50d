// The starters, in their real languages, and `grade` on folders of them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/program.hpp"

namespace mazebench::tests {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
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

struct Language {
  const char* name;
  const char* file;
  const char* line;        // at the top of `solve`
  const char* last_words;  // that print the costs of the start's moves, and then crash
};

void PrintTo(const Language& language, std::ostream* out) {
  *out << language.name;
}

class EveryStarter : public Starter, public testing::WithParamInterface<Language> {};

TEST_P(EveryStarter, IsABreadthFirstSearchThatMayPrint) {
  const Language& language = GetParam();
  succeeds(fmt::format("mazebench starter {}", language.name));
  const nlohmann::json report = check(
      "--expect bfs --moves 8 --corners cut --terrain --group corners,sealed,repeats,terrain");
  EXPECT_EQ(report.at("verdict"), "ok") << report;
  EXPECT_EQ(report.at("algorithm"), "bfs");
  EXPECT_EQ(succeeds("ls -A mine | wc -l | tr -d ' '"), "2\n");

  // Without the runner, too, as a student may hand it in.
  edit(language.file, language.line, std::string(language.last_words) + language.line);
  write("swamp.txt", "2 2\n0 0 1 1\n.2\n35\n");
  const Ran ran =
      run("rm mine/[Rr]unner.*; mazebench solve swamp.txt --terrain --moves 8 --program mine");
  EXPECT_THAT(ran.out, HasSubstr("costs 20 30 70")) << ran.err;
  EXPECT_EQ(ran.exit_code, 1);
}

INSTANTIATE_TEST_SUITE_P(
    Check, EveryStarter,
    testing::Values(
        Language{"python", "mine/solver.py", "parent = {",
                 "print('costs', *(cost for _, cost in maze.neighbours(start))); 1 / 0; "},
        Language{"java", "mine/Solver.java", "Map<Cell, Cell> parent",
                 R"(System.out.print("costs");
                    for (Move m : maze.neighbours(start)) System.out.print(" " + (int) m.cost);
                    System.exit(1);)"},
        Language{"cpp", "mine/solver.cpp", "std::unordered_map<Cell, Cell> parent",
                 R"(std::printf("costs");
                    for (Move m : maze.neighbours(start)) std::printf(" %g", m.cost);
                    std::abort();)"},
        Language{"javascript", "mine/solver.js", "const parent",
                 "console.log('costs', ...maze.neighbours(start).map(m => m.cost)); null.x;"}));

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

TEST_F(Starter, ThatMarksCellsAsItPopsThemIsToldThatItsQueueExplodes) {
  succeeds("mazebench starter python");
  edit("mine/solver.py", "    queue = deque([start])", "    queue = deque([start]); done = set()");
  edit("mine/solver.py", "queue.popleft()", "queue.popleft(); done.add(cell)");
  edit("mine/solver.py", "not in parent", "not in done");
  write("room.txt", "10 10\n0 0 9 9\n" + succeeds("yes .......... | head -10"));
  EXPECT_THAT(check("room.txt --group files").at("cause").get<std::string>(),
              StartsWith("the queue explodes"));
}

}  // namespace
}  // namespace mazebench::tests
