// The `grade` command: its rows, its formats, its pages, and the faults that are the marker's.
#include <csignal>
#include <nlohmann/json.hpp>

#include "harness/grade/archive.hpp"
#include "tests/grade/class.hpp"

namespace mazebench::tests {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Grading = ClassTest;

TEST_F(Grading, GivesEachHandInARowAndAPageWhateverTheOthersDo) {
  succeeds("mazebench starter javascript class/idle && mkdir class/empty");
  write("class/=right/solver.py", own_work());
  write("class/slip/solver.py", replaced(own_work(), "path[::-1]", "path"));
  write("class/typo/solver.py", "def solve(:");
  write("class/climber.zip", harness::zip_of({{"../slip/solver.py", own_work()}}, ""));
  write("class/list.txt", "");
  auto rows = grades(
      "mazebench grade class --feedback class/pages --jobs 2 --expect bfs --group scattered "
      "--count 3");
  EXPECT_EQ(rows.size(), 6U);
  EXPECT_THAT(notes_, HasSubstr("1 of 6 passed"));
  EXPECT_THAT(notes_, HasSubstr("Not part of any hand-in: list.txt"));
  EXPECT_EQ(rows["'=right"]["score"], "100");
  EXPECT_GT(std::stod(rows["'=right"]["expansions"]), 1);
  EXPECT_EQ(rows["idle"]["verdict"] + rows["idle"]["score"], "unchanged0");
  EXPECT_EQ(rows["typo"]["verdict"] + rows["typo"]["score"], "crash0");
  EXPECT_EQ(rows["empty"]["verdict"] + rows["empty"]["score"], "review");
  EXPECT_EQ(rows["climber"]["verdict"] + rows["climber"]["score"], "review");
  CsvRow& slip = rows["slip"];
  EXPECT_THAT(slip["cause"], HasSubstr("reversed"));
  EXPECT_EQ(std::stoi(slip["score"]), std::stoi(slip["legal"]) + std::stoi(slip["best"]) +
                                          std::stoi(slip["search"]) + std::stoi(slip["flawless"]));
  EXPECT_THAT(read("class/pages/slip.txt"), StartsWith("slip: " + slip["score"] + " of 100"));
  EXPECT_THAT(read("class/pages/typo.txt"), HasSubstr("File \"solver.py\", line 1"));
  succeeds("mazebench solve class/pages/slip.maze");
}

TEST_F(Grading, WritesWhatEachGradebookReads) {
  write("canvas/lovelaceada_101_1_a.py", own_work());
  write("canvas/turingalan_102_2_essay.pdf", "");
  EXPECT_EQ(run("mazebench grade canvas --format canvas --title 'Lab 3, A*'" + quick()).out,
            "Student,ID,SIS User ID,SIS Login ID,Section,\"Lab 3, A*\"\n"
            "Points Possible,,,,,100\n"
            "lovelaceada,101,,,,100\n");
  expect_refusal("mazebench grade canvas --format moodle" + quick(), "Moodle's own download");

  write("moodle/Ada <L>_7_assignsubmission_file/a.py", own_work());
  EXPECT_THAT(succeeds("mazebench grade moodle --format moodle" + quick()),
              StartsWith("Identifier,Full name,Grade,Last modified (grade),Feedback comments\n"
                         "Participant 7,Ada <L>,100,,\"<pre>Ada &#60;L&#62;: 100 of 100"));

  const auto results =
      nlohmann::json::parse(succeeds("mazebench grade moodle --format gradescope" + quick()));
  int sum = 0;
  for (const nlohmann::json& test : results.at("tests")) {
    sum += test.value("score", 0);
  }
  EXPECT_EQ(results.at("score"), 100);
  EXPECT_EQ(sum, 100);
}

TEST_F(Grading, AFaultOfTheMarkersMachineGivesNoScore) {
  write("class/c/solver.cpp", own_work("cpp/solver.cpp"));
  write("class/java/Solver.java", own_work("java/Solver.java"));
  write("class/js/solver.js", own_work("javascript/solver.js"));
  write("class/python/solver.py", own_work());
  write("bin/c++", "#!/bin/sh\necho install the developer tools >&2; exit 1\n");
  write("bin/python3", "#!/bin/sh\n");
  const auto expect_none_run = [&](const std::string& command, const std::string& cause) {
    auto rows = grades(command);
    EXPECT_EQ(rows.size(), 4U);
    for (auto& [name, row] : rows) {
      EXPECT_EQ(row["verdict"] + row["score"], "not-run") << name;
    }
    EXPECT_THAT(rows["c"]["cause"], HasSubstr(cause));
  };
  expect_none_run("chmod +x bin/*; env -u CXX PATH=$PWD/bin $(command -v mazebench) grade class",
                  "install the developer tools");
  // As on a full disk, the private copy cannot be written.
  expect_none_run("ulimit -f 2; mazebench grade class", "cannot write");
}

TEST_F(Grading, AHandInThatTheSystemKillsGivesNoScore) {
  write("ada/solver.py", "import os\ndef solve(*_): os.kill(os.getpid(), 9)");
  EXPECT_EQ(grades("mazebench grade ada")["ada"]["verdict"], "not-run");
}

TEST_F(Grading, AHandInThatUsesUpTheTotalTimeIsHeldForReviewAsCheckWarns) {
  write("ada/solver.py",
        replaced(own_work(), "parent = {", "import time; time.sleep(0.3); parent = {"));
  CsvRow row = grades("mazebench grade ada --total-time 0.5")["ada"];
  EXPECT_EQ(row["verdict"] + row["score"] + row["time_ns"], "review");
  EXPECT_THAT(row["cause"], HasSubstr("total time of 0.5 s"));
  const Ran checked = run("mazebench check --program ada --total-time 0.5");
  EXPECT_THAT(checked.out, HasSubstr("review: " + row["cause"]));
  EXPECT_EQ(checked.exit_code, 1);
}

TEST_F(Grading, TellsGradescopeWhyAnUnchangedStarterEarnsNothing) {
  succeeds("mazebench starter python ada");
  const auto results =
      nlohmann::json::parse(run("mazebench grade ada --format gradescope" + quick()).out);
  EXPECT_THAT(results.at("tests").at(0).at("output").get<std::string>(), HasSubstr("unchanged"));
}

TEST_F(Grading, AgainLeavesNoStaleFileAndTouchesNoOtherFile) {
  const std::string command =
      "mazebench grade class --feedback pages -o class/grades.csv" + quick();
  for (const std::string folder : {"class/ada", "class/gone", "late/bob"}) {
    write(folder + "/solver.py", "def solve(*_): return []");
  }
  write("pages/mine.txt", "my notes");
  run(command + "; mazebench grade late --feedback pages" + quick());
  EXPECT_EQ(succeeds("ls pages | xargs"),
            "ada.maze ada.txt bob.maze bob.txt gone.maze gone.txt mine.txt\n");
  write("class/ada/solver.py", own_work());
  succeeds("rm -r class/gone; " + command);
  EXPECT_EQ(succeeds("ls pages | xargs"), "ada.txt bob.maze bob.txt mine.txt\n");
  write("pages/ada.txt", "my notes");
  expect_refusal(command, "ada.txt: a file that this command did not make");
  succeeds(command + "--force");
}

TEST_F(Grading, NeverShowsAStudentTheSeed) {
  write("class/ada/solver.py",
        replaced(own_work(), "return path[::-1]", "return path[::-1] if maze.width < 12 else []"));
  run("mazebench grade class --feedback pages --seed 271828182845 --timeout 60 --count 2 "
      "--unconfined --page https://example.com/m.html");
  EXPECT_THAT(read("pages/ada.txt"), HasSubstr("https://example.com/m.html#maze="));
  EXPECT_THAT(succeeds("cat pages/ada.txt pages/ada.maze"), Not(HasSubstr("2718281")));
}

TEST_F(Grading, KeepsTheFinishedRowsAndPagesAfterAnInterrupt) {
  write("class/a/solver.py", own_work());
  write("class/b/solver.py",
        "import os, time\nos.kill(os.getppid(), 15)\ntime.sleep(60)\ndef solve(): pass");
  const Ran ran =
      run("mkdir tmp; TMPDIR=tmp mazebench grade class --jobs 1 --unconfined --group start-is-goal "
          "--timeout 60 -o grades.csv --feedback pages >/dev/null; echo $?; ls pages tmp");
  EXPECT_EQ(ran.out, fmt::format("{}\npages:\na.txt\n\ntmp:\n", 128 + SIGTERM));
  const std::vector<CsvRow> rows = csv_rows(read("grades.csv"));
  EXPECT_EQ(rows.at(0).at("score"), "100");
  EXPECT_EQ(rows.at(1).at("verdict") + rows.at(1).at("score"), "not-run");
}

TEST_F(Grading, RefusesBadUsageBeforeAnyWork) {
  write("class/ada/solver.py", own_work());
  write("other/list.txt", "");
  write("bad.zip", "no zip");
  expect_refusal("mazebench grade missing", "missing: cannot read");
  expect_refusal("mazebench grade other", "a folder or a zip for each student");
  expect_refusal("mazebench grade bad.zip", "bad.zip is not a zip");
  expect_refusal("mazebench grade class -o class/ada/solver.py" + quick(), "solver.py");
}

}  // namespace
}  // namespace mazebench::tests
