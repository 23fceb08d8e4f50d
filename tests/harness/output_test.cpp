// No command destroys a file, or loses its work with one.
#include <gmock/gmock.h>

#include "harness/reports/reports.hpp"
#include "harness/text/table.hpp"
#include "tests/support/program.hpp"

namespace mazebench::tests {
namespace {

using testing::HasSubstr;
using testing::Not;

class Outputs : public ProgramTest {
 protected:
  void SetUp() override {
    write("m.txt", "1 0 2\n");
    succeeds("mazebench verify m.txt -o r.json");
  }
};

TEST_F(Outputs, NeverReplaceAnInputByAnyName) {
  write("d/a.txt", "1 0 2\n");
  write("solver.py", "print('none')\n");
  succeeds(
      "mazebench generate --family easy --size 8 -o g.map; cp r.json copy.json; ln -s m.txt soft; "
      "ln m.txt hard.txt");
  const std::string before = succeeds("cksum *.* d/*");
  for (const std::string command :
       {"verify m.txt -o ./m.txt", "verify m.txt -o soft", "verify m.txt -o hard.txt",
        "verify g.map.scen --format json -o g.map", "verify d -o d/a.txt",
        "solve m.txt --svg m.txt", "solve - --svg m.txt <m.txt", "check m.txt -o m.txt -- true",
        "check -o solver.py -- python3 solver.py",
        "check --junit solver.py -- sh -c 'python3 solver.py'",
        "verify --program 'python3 solver.py' -o solver.py", "report r.json -o r.json",
        "report r.json >>r.json", "compare copy.json r.json --format table -o r.json",
        "ab mazebench mazebench m.txt -o m.txt"}) {
    expect_refusal("mazebench " + command, "is an input too");
  }
  EXPECT_EQ(succeeds("cksum *.* d/*"), before);
  succeeds("mazebench verify d -o d/r.json && mazebench verify d -o d/r.json");
}

TEST_F(Outputs, NeverReplaceAMazeWithSomethingElseUnlessForced) {
  write("letters.txt", "STT\nooG\n");
  write("more.txt", "SoG\nTTT\n");
  write("words.json", "[[true, false], [false, false]]");
  write("numbers.txt", "7 8 8\n7 7 7\n");
  succeeds(
      "cp m.txt a.txt; mazebench generate --family easy --size 8 -o p.png; "
      "mazebench generate --family easy --size 8 -o g.map");
  const std::string before = succeeds("cksum *.*");
  for (const std::string command :
       {"verify --output a.txt m.txt", "verify -o words.json m.txt", "run -o a.txt m.txt",
        "verify --wall T -o letters.txt more.txt", "report r.json -o numbers.txt",
        "report r.json --format json -o p.png", "report r.json --format csv -o g.map.scen",
        "compare r.json r.json -o a.txt", "ab mazebench mazebench m.txt -o a.txt",
        "solve m.txt --svg a.txt", "check --junit a.txt -- true",
        "generate --family easy --format svg -o a.txt"}) {
    expect_refusal("mazebench " + command, "this is a maze, and would be lost");
  }
  EXPECT_EQ(succeeds("cksum *.*"), before);
  succeeds("mazebench generate --family easy -o a.txt");
  succeeds("mazebench verify --force -o a.txt m.txt && cmp a.txt r.json");
}

TEST_F(Outputs, OfEveryFormatCanBeWrittenAgainWithNoFlag) {
  succeeds("mazebench run m.txt --repetitions 1 -o timed.json");
  std::vector<std::string> commands{
      "compare r.json r.json -o out", "compare r.json r.json --format markdown -o out",
      "solve m.txt --svg out", "generate --family easy --format svg -o out",
      "generate --family easy -o random.map"};
  for (const auto& format : harness::report_formats) {
    commands.push_back("report timed.json -o out --format " + std::string(format.name));
  }
  for (const std::string& command : commands) {
    succeeds("rm -f out; for i in 1 2; do mazebench " + command + " || exit; done");
  }
}

TEST_F(Outputs, OfGenerateCountHaveANameForEachChoiceOfOptions) {
  const std::string generate = "mazebench generate --seed 1 --count 1 --size 9 -o g --generator ";
  for (const std::string options :
       {"kruskal", "kruskal", "kruskal --braid 0.5", "kruskal --format ascii", "scatter",
        "scatter --density 0.1", "scatter --density 0.2"}) {
    succeeds(generate + options);
  }
  EXPECT_EQ(succeeds("LC_ALL=C ls g"),
            "kruskal-9-1-ascii.txt\nkruskal-9-1-braid0.5.txt\nkruskal-9-1.txt\n"
            "scatter-9-1-density0.1.txt\nscatter-9-1-density0.2.txt\nscatter-9-1.txt\n");

  write("g/kruskal-9-1.txt", "1 0 2\n");
  expect_refusal(generate + "kruskal", "is in the way");
  EXPECT_EQ(read("g/kruskal-9-1.txt"), "1 0 2\n");
  succeeds(generate + "kruskal --force");
}

TEST_F(Outputs, ReplaceAScenarioOnlyIfItWasWrittenForTheMap) {
  const std::string generate = "mazebench generate --family easy --size 8 -o l.map --seed ";
  succeeds(generate + "1 && " + generate +
           "2 && tail -n 1 l.map.scen >one && cat one >>l.map.scen");
  const std::string before = succeeds("cksum l.*");
  expect_refusal(generate + "3", "l.map.scen: a file that this command did not make");
  EXPECT_EQ(succeeds("cksum l.*"), before);
  succeeds("rm l.map");
  expect_refusal(generate + "3", "l.map.scen: a file that this command did not make");
  succeeds(generate + "3 --force && mazebench verify l.map.scen");
}

TEST_F(Outputs, ThatCannotBePrintedAreAFailureHoweverShort) {
  for (const std::string command :
       {"verify m.txt", "verify m.txt -o v.json", "run m.txt --repetitions 1", "list", "--version",
        "run --help", "ab mazebench mazebench m.txt --solver astar --threshold 1e6", "solve m.txt",
        "report r.json", "compare r.json r.json"}) {
    const Ran ran = run("mazebench " + command + " >/dev/full");
    EXPECT_EQ(ran.exit_code, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("cannot write")) << command;
  }
}

TEST_F(Outputs, InSvgCanBeWrittenTwiceWhateverTheirTextLooksLike) {
  for (const int seed : {1, 2, 3}) {
    const std::string command =
        fmt::format("mazebench generate --generator wilson --seed {0} -o {0}.svg", seed);
    succeeds(fmt::format("{0} && {0}", command));
  }
}

TEST_F(Outputs, OfHelpForACommandAreThatCommandsHelp) {
  EXPECT_EQ(succeeds("mazebench help run"), succeeds("mazebench run --help"));
  EXPECT_THAT(succeeds("mazebench help"), testing::HasSubstr("  assignment  Write"));
  expect_refusal("mazebench help walk", "unknown command 'walk'");
}

TEST(Table, AlignsCharactersThatTakeTwoColumns) {
  const harness::Table table{{{"name", harness::Align::left}, {"n", harness::Align::right}},
                             {{"迷宮図", "1"}, {"é", "2"}}};
  EXPECT_EQ(harness::as_text({table}), "name    n\n迷宮図  1\né       2\n");
}

TEST_F(Outputs, AreNeverOneFile) {
  expect_refusal("mazebench check -o out --junit ./out -- true", "are one file");
  write("log", "earlier\n");
  expect_refusal("mazebench verify m.txt -o log >>log", "standard output goes there too");
  EXPECT_EQ(read("log"), "earlier\n");
}

TEST_F(Outputs, ToAStreamAreAppended) {
  const std::string table = succeeds("mazebench report r.json");
  write("summary", "earlier\n");
  succeeds(
      "mazebench report r.json -o /dev/stdout >>summary; mazebench report r.json -o /dev/fd/3 "
      "3>>summary");
  EXPECT_EQ(read("summary"), "earlier\n" + table + table);
  EXPECT_EQ(succeeds("mkfifo pipe; cat pipe & mazebench report r.json -o pipe; wait; test -p pipe"),
            table);
}

TEST_F(Outputs, KeepTheModeAndFollowALink) {
  EXPECT_EQ(
      succeeds("chmod 600 r.json; mazebench verify easy -o r.json >/dev/null; stat -c %a r.json"),
      "600\n");
  succeeds("ln -s absent.json link.json; mazebench verify easy -o link.json; test -L link.json");
  EXPECT_EQ(read("absent.json"), read("r.json"));
}

TEST_F(Outputs, ReachTheDiskBeforeTheyTakeAFilesPlace) {
  if (run("strace -o /dev/null true").exit_code != 0) {
    GTEST_SKIP() << "needs strace";
  }
  EXPECT_EQ(
      succeeds(
          "ASAN_OPTIONS=detect_leaks=0 strace -o calls mazebench verify easy -o r.json >/dev/null;"
          "grep -oE '^(fsync|rename)' calls"),
      "fsync\nrename\nfsync\n");
}

TEST_F(Outputs, ThatCannotBeWrittenAreFoundBeforeTheWork) {
  for (const std::string path : {"/proc/r.json", "m.txt/r.json", "loop"}) {
    expect_refusal("ln -sf loop loop; mazebench verify -o " + path, "cannot write");
  }
}

TEST_F(Outputs, ThatFailLateLoseNeitherTheTableNorTheEarlierFile) {
  write("r.json", "earlier");
  const Ran ran = run("(ulimit -f 1; mazebench verify --size 8 -o r.json 2>&1; echo $?) | cat");
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("all promises kept"),
                                      HasSubstr("r.json: cannot write"), testing::EndsWith("2\n")));
  EXPECT_EQ(read("r.json"), "earlier");
  EXPECT_EQ(succeeds("ls -A"), "m.txt\nr.json\n");
}

TEST_F(Outputs, ThatAreInterruptedLeaveNoPartialFile) {
  if (run("strace -o /dev/null true").exit_code != 0) {
    GTEST_SKIP() << "needs strace";
  }
  // The signal comes when the third file is written, but not yet in its place.
  const Ran ran =
      run("strace -o /dev/null -e inject=fsync:signal=TERM:when=3 "
          "mazebench generate --family easy --size 8 --seed 1 --count 9 -o d");
  EXPECT_NE(ran.exit_code, 0);
  EXPECT_EQ(succeeds("ls -A d"), "easy-8-1.txt\neasy-8-2.txt\n");
}

TEST_F(Outputs, GetTheFormatThatTheirExtensionNamesOrARefusal) {
  succeeds(
      "mazebench verify m.txt -o a.CSV && mazebench report r.json --format junit -o b.csv &&"
      "mazebench generate --family easy -o W.SVG && mazebench generate --family easy -o w.png");
  EXPECT_THAT(read("a.CSV"), HasSubstr("m.txt,astar,ok"));
  EXPECT_THAT(read("b.csv"), HasSubstr("<testsuite"));
  EXPECT_THAT(read("W.SVG"), HasSubstr("<svg"));
  EXPECT_THAT(read("w.png"), testing::StartsWith("\x89PNG"));
  expect_refusal("mazebench generate --family easy -o w.pdf", "the formats are tiles");
  expect_refusal("mazebench compare r.json r.json -o c.json", "the formats are table, markdown");
  expect_refusal("mazebench verify m.txt -o r.html", "the formats are table, csv");
  expect_refusal("mazebench solve m.txt --svg s.png", "the only format is svg");
}

TEST_F(Outputs, AClosedStandardErrorDoesNotChangeTheExitCode) {
  EXPECT_EQ(run("mazebench nonsense 2>&-").exit_code, 2);
  EXPECT_EQ(run("mazebench verify m.txt --size 8 2>&-").exit_code, 0);
}

TEST_F(Outputs, ADumbTerminalGetsNoColour) {
  const auto on_terminal = [&](const std::string& name) {
    return succeeds(
        "NO_COLOR= TERM=" + name +
        R"( python3 -c 'import pty; pty.spawn(["mazebench", "solve", "m.txt"])' </dev/null)");
  };
  EXPECT_THAT(on_terminal("xterm"), HasSubstr("\x1b["));
  EXPECT_THAT(on_terminal("dumb"), Not(HasSubstr("\x1b[")));
}

TEST_F(Outputs, RunningOutOfMemoryOnALargeResultsFileExitsWithTwo) {
  if (run("ulimit -v 150000; mazebench --version").exit_code != 0) {
    GTEST_SKIP() << "a sanitizer needs more address space than the limit";
  }
  expect_refusal(R"((echo '{"a":['; yes '[[1],[2]],' | head -n 2000000; echo '0]}') >big.json;)"
                 "ulimit -v 150000; mazebench report big.json",
                 "out of memory");
}

}  // namespace
}  // namespace mazebench::tests
