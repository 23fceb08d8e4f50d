// Reading a class: its layout, its zips, and each student's solver.
#include "harness/grade/hand_ins.hpp"

#include <fmt/ranges.h>

#include "harness/grade/sources.hpp"
#include "tests/grade/class.hpp"

namespace mazebench::tests {
namespace {

using harness::FileContents;
using harness::zip_of;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

// The text that is run as the solver, or else the reason why there is none.
std::string solver_in(const FileContents& files) {
  try {
    const harness::SolverSources sources =
        sources_of(harness::files_in_zip("a.zip", zip_of(files, "")));
    return sources.is_unchanged ? "unchanged"
                                : sources.files.at(std::string(sources.language->solver));
  } catch (const harness::UnusableHandIn& error) {
    return error.what();
  }
}

constexpr const char* one = "def solve(maze, start, goal): 1\n";
constexpr const char* other = "def solve(maze, start, goal): 2\n";

TEST(Sources, TheSolverIsTheOneFileThatDefinesSolveWhateverItsNameDepthOrArchive) {
  for (const char* const name :
       {"astar.py", "Solver.py", "solver-1.py", "A.PY", "a/b/solver.py", "a\\b.py"}) {
    const FileContents files{{name, one},
                             {"main.py", "# def solve(\nsolve(1)\n"},
                             {"__MACOSX/._a.py", other},
                             {".venv/b.py", other}};
    EXPECT_EQ(solver_in(files), one) << name;
    EXPECT_EQ(solver_in({{"outer.ZIP", zip_of({{"inner.zip", zip_of(files, "")}}, "")}}), one);
  }
  for (const auto& [name, text] :
       FileContents{{"a.cc", "auto solve(const Maze& m,\n  Cell a, Cell b) -> Path\n{ }"},
                    {"b.cpp", "std::vector<Cell>\nsolve(Maze const& m, Cell, Cell) {}"},
                    {"c.js", "exports.solve = (maze) => [];"},
                    {"d.mjs", "export function solve(maze) {}"}}) {
    EXPECT_EQ(solver_in({{name, text},
                         {"test.cpp", "Path solve(const Maze&);\nint main() { solve(m); }"},
                         {"test.js", "// function solve(\nconst { solve } = require('c');"}}),
              text);
  }
}

TEST(Sources, SeveralSolversAreHeldForReviewUnlessCheckWouldChooseOne) {
  EXPECT_EQ(solver_in({{"a.py", one}, {"b.py", other}}),
            "more than one file defines solve: a.py, b.py");
  EXPECT_THAT(solver_in({{"v1/solver.py", one}, {"v2/solver.py", other}}),
              HasSubstr("more than one"));
  EXPECT_EQ(solver_in({{"a.py", one}, {"copy of a.py", one}}), one);
  EXPECT_EQ(solver_in({{"old.py", other}, {"old/solver.py", other}, {"solver.py", one}}), one);
  EXPECT_EQ(solver_in({{"report.pdf", ""}}),
            "no source file defines solve; the hand-in holds report.pdf");
}

TEST(Sources, AStartersFileIsKnownFullOrEmptyAndGivesWayToTheStudentsOwn) {
  for (const harness::Language& language : harness::languages()) {
    const std::string name(language.solver);
    for (const std::string& text : {std::string(language.text_of(name)), language.empty_solver()}) {
      EXPECT_EQ(solver_in({{name, "\xef\xbb\xbf" + replaced(text, "\n", "\r\n")}}), "unchanged");
      const std::string signature = language.name == "python" ? "# Ada\n" : " // Ada\n";
      EXPECT_EQ(solver_in({{name, signature + text}}), "unchanged");
      EXPECT_NE(solver_in({{name, text + "#define solve mine\n// 2\n"}}), "unchanged");
      EXPECT_EQ(
          solver_in({{name, text},
                     {std::string(language.runner), std::string(language.text_of(language.runner))},
                     {"mine.py", one}}),
          one);
    }
  }
}

TEST(Sources, AreTurnedIntoUtf8) {
  using namespace std::string_literals;
  EXPECT_EQ(solver_in({{"solver.py", "# caf\xe9"}}), "# café");
  EXPECT_EQ(solver_in({{"solver.py", "\xff\xfe#\0\xe9\0"s}}), "#é");
  EXPECT_EQ(solver_in({{"solver.py", "\xfe\xff\0#\0\xe9"s}}), "#é");
  EXPECT_EQ(solver_in({{"solver.py", "\xff\xfe\1\xdc\1\xdc"}}), "\xff\xfe\1\xdc\1\xdc");
}

TEST(Sources, AnArchiveThatClimbsOutIsTooLargeOrIsDamagedIsRefused) {
  for (const char* const name :
       {"../bob/solver.py", "a/../../b.py", "/tmp/b.py", "C:\\b.py", "..\\b.py"}) {
    EXPECT_THAT(solver_in({{"solver.py", one}, {name, other}}), HasSubstr("leads out")) << name;
  }
  const std::string half = zip_of({{"zeros", std::string(26 << 20, '\0')}}, "");
  EXPECT_THAT(solver_in({{"a.zip", half}, {"b.zip", half}}), HasSubstr("more than 50 MB"));
  std::string zip = zip_of({{"solver.py", std::string(200, 'x')}}, "");
  EXPECT_THAT(solver_in({{"a.zip", zip.substr(0, 50)}}), HasSubstr("a.zip is not a zip"));
  zip[zip.find("PK\1\2") + 24] = 10;  // the size that it claims
  EXPECT_THAT(solver_in({{"a.zip", zip}}), HasSubstr("a.zip is damaged"));
}

TEST(Sources, ALineOfAnyLengthIsRead) {
  const std::string line = "solve(" + std::string(300'000, ' ');
  for (const char* const name : {"a.py", "a.js", "a.cpp", "a.java"}) {
    EXPECT_THAT(solver_in({{name, line}}), HasSubstr("no source file defines solve"));
  }
}

class ClassLayout : public ClassTest {
 protected:
  // "name|id|files" for each student, and "?entry" for what was left out. A folder, its zip and a
  // zip with the folder in it must all give the same.
  std::vector<std::string> students_in(const FileContents& files) {
    succeeds("rm -rf class");
    FileContents wrapped;
    for (const auto& [name, content] : files) {
      write("class/" + name, content);
      wrapped["class/" + name] = content;
    }
    write("class.zip", zip_of(files, ""));
    write("wrapped.zip", zip_of(wrapped, ""));
    const std::vector<std::string> found = read_class("class");
    EXPECT_EQ(read_class("class.zip"), found);
    EXPECT_EQ(read_class("wrapped.zip"), found);
    return found;
  }

  std::vector<std::string> read_class(const std::string& name) const {
    const harness::ClassHandIns all = harness::read_hand_ins(path(name), false, "");
    std::vector<std::string> found;
    for (const harness::HandIn& hand_in : all.hand_ins) {
      std::string files = hand_in.is_late ? "late " : "";
      for (const harness::StoredFile& file : hand_in.files) {
        files += file.read ? file.path + ' ' : "";
      }
      for (const harness::Student& student : hand_in.students) {
        found.push_back(fmt::format("{}|{}|{}", student.name, student.id, files));
      }
    }
    for (const std::string& entry : all.left_out) {
      found.push_back('?' + entry);
    }
    return found;
  }
};

TEST_F(ClassLayout, EachFolderZipOrSolverIsAHandInAndTheRestIsNamed) {
  EXPECT_THAT(students_in({{"ada/a.py", one},
                           {"bob.zip", zip_of({{"b.py", one}}, "")},
                           {"cy.py", one},
                           {"di/essay.pdf", ""},
                           {"list.txt", ""},
                           {".hidden/a.py", one}}),
              UnorderedElementsAre("ada||a.py ", "bob||bob.zip ", "cy||cy.py ", "di||essay.pdf ",
                                   "?list.txt", "?.hidden/"));
}

TEST_F(ClassLayout, OneHandInIsKnownFromAClass) {
  EXPECT_THAT(students_in({{"solver.py", one}, {"old.py", other}, {"lib/heap.py", ""}}),
              ElementsAre("class||lib/heap.py old.py solver.py "));
  EXPECT_THAT(read_class("class/old.py"), ElementsAre("old||old.py "));
}

TEST_F(ClassLayout, StudentsWithIdenticalOrUnchangedFilesKeepTheirRows) {
  EXPECT_THAT(
      students_in(
          {{"al.py", harness::languages()[0].empty_solver()}, {"bo.py", one}, {"cy.py", one}}),
      ElementsAre("al||al.py ", "bo||bo.py ", "cy||cy.py "));
}

TEST_F(ClassLayout, AStrayStarterOrADamagedZipCostsNoOtherStudentTheirRow) {
  write("a/al.py", one);
  write("a/bo.zip", "damaged");
  EXPECT_THAT(read_class("a"), ElementsAre("al||al.py ", "bo||bo.zip "));
  write("b/al.py", one);
  write("b/bo.py", other);
  write("b/solver.py", harness::languages()[0].empty_solver());
  EXPECT_THAT(read_class("b"), ElementsAre("al||al.py ", "bo||bo.py ", "solver||solver.py "));
}

TEST_F(ClassLayout, AClassOfOneKeepsItsStudentsCopiesTogether) {
  write("class/ada/a.py", one);
  write("class/ada/a (1).py", one);
  EXPECT_THAT(read_class("class"), ElementsAre("ada||a (1).py a.py "));
}

TEST_F(ClassLayout, OfCanvasGivesEachStudentTheirFilesUnderTheirOwnNames) {
  EXPECT_THAT(students_in({{"lovelaceada_101_9001_astar.py", one},
                           {"lovelaceada_101_9002_my_heap-1.py", ""},
                           {"turingalan_LATE_102_9003_hw_2_1_final.zip", ""},
                           {"anon_a1B2c_9004_solver.py", one},
                           {"hopper_103_text.html", ""}}),
              UnorderedElementsAre("lovelaceada|101|astar.py my_heap.py ",
                                   "turingalan|102|late hw_2_1_final.zip ", "anon|a1B2c|solver.py ",
                                   "hopper|103|hopper_103_text.html "));
}

TEST_F(ClassLayout, OfCanvasWithTwoUploadsOfOneFileIsHeldForReview) {
  write("class/ada_1_8_solver.py", one);
  write("class/ada_1_9_solver-1.py", other);
  EXPECT_EQ(grades("mazebench grade class")["ada"]["cause"],
            "the hand-in holds two versions of solver.py");
}

TEST_F(ClassLayout, OfMoodleMayBeFoldersOrFlatFiles) {
  EXPECT_THAT(students_in({{"Ada Lovelace_7_assignsubmission_file/a.py", one},
                           {"Ada Lovelace_7_assignsubmission_onlinetext/onlinetext.html", ""},
                           {"Ada Lovelace_8_assignsubmission_file_/b.py", one},
                           {"Zoë Ng_9_assignsubmission_file_c.py", one}}),
              ElementsAre("Ada Lovelace|7|a.py onlinetext.html ", "Ada Lovelace|8|b.py ",
                          "Zoë Ng|9|c.py "));
}

TEST_F(ClassLayout, OfGradescopeTakesTheNamesFromItsMetadata) {
  EXPECT_THAT(students_in({{"submission_1/a.py", one},
                           {"submission_2/b.py", one},
                           {"submission_metadata.yml", R"(---
submission_1:
  :submitters:
  - :name: Ada Lovelace
    :sid: '007'
    :email: ada@example.com
  - :name: Alan Turing
    :sid:
  :created_at: 2026-01-01 00:00:00.000000000 Z
submission_3:
  :submitters:
  - :name: Grace Hopper
)"}}),
              ElementsAre("Ada Lovelace|007|a.py ", "Alan Turing||a.py ", "Grace Hopper||",
                          "submission_2||b.py "));
}

TEST_F(ClassLayout, AJavaSolverRunsWhateverItsPackageClassAndEncoding) {
  std::string solver =
      replaced(own_work("java/Solver.java"), "import java.util.*;",
               "package hw.one; // caf\xe9\nimport java.util.*;\nimport hw.util.Queues;");
  solver = replaced(replaced(solver, "class Solver", "class AStar"), "new ArrayDeque<>()",
                    "Queues.make()");
  write("ada/src/hw/one/AStar.java", solver);
  write("ada/src/hw/util/Queues.java",
        "package hw.util;\npublic class Queues { public static <T> java.util.Queue<T> make() { "
        "return new java.util.ArrayDeque<>(); } }");
  write("ada/src/hw/one/Runner.java", "not ours");
  EXPECT_EQ(
      grades("mkdir class && zip -qr class/ada.zip ada && mazebench grade class --feedback pages")
          ["ada"]["score"],
      "100")
      << read("pages/ada.txt");
}

}  // namespace
}  // namespace mazebench::tests
