// The `assignment` command, and the use of what it writes.
#include <nlohmann/json.hpp>

#include "tests/grade/class.hpp"

namespace mazebench::tests {
namespace {

using testing::HasSubstr;
using testing::Not;

class Assignments : public ClassTest {
 protected:
  std::string seed_in(const std::string& folder) const {
    return succeeds("sed -n 's/^seed: //p' " + folder + "/assignment.yml | tr -d '\\n'");
  }

  // The header of a static program for x86-64, and the text that says which mazebench it is.
  void write_stand_in(const std::string& name, char first_segment) const {
    std::string bytes(128, '\0');
    bytes.replace(0, 5, "\177ELF\2");
    bytes[18] = 62;
    bytes[32] = 64;
    bytes[54] = 56;
    bytes[56] = 1;
    bytes[64] = first_segment;
    write(name,
          bytes + "The autograder of " + replaced(succeeds("mazebench --version"), "\n", "."));
  }
};

TEST_F(Assignments, HaveAHandoutThatCanBeSolvedAndHoldsNoSeed) {
  write("own.txt", "S..\n.#.\n..G\n");
  write("bin/mazebench.html", "the page");
  succeeds(
      "cp $(command -v mazebench) bin && bin/mazebench assignment lab own.txt --language python "
      "--expect bfs --group scattered --count 3 --timeout 60");
  EXPECT_EQ(
      succeeds("unzip -q lab/handout.zip -d home && cd home/lab && LC_ALL=C ls . mazes | xargs"),
      ".: README.md assignment.yml mazebench.html mazes runner.py solver.py mazes: own.txt\n");
  EXPECT_GT(seed_in("lab").size(), 9U);
  EXPECT_THAT(read("home/lab/assignment.yml"), HasSubstr("\ntotal-time: 300\n"));
  EXPECT_THAT(succeeds("unzip -p lab/handout.zip"), Not(HasSubstr(seed_in("lab"))));
  EXPECT_EQ(grades("mazebench grade home --assignment lab/assignment.yml")["lab"]["verdict"],
            "unchanged");

  const std::string check = "cd home/lab && grep ^mazebench README.md | sh";
  EXPECT_EQ(run(check).exit_code, 1);
  write("home/lab/solver.py", own_work());
  EXPECT_THAT(succeeds(check), HasSubstr("100 of 100"));
}

TEST_F(Assignments, CarryThePictureOfARosMap) {
  write("lab.pgm", "P2 3 2 255 255 0 255 255 255 255\n");
  write("lab.yaml", "image: lab.pgm\nresolution: 0.05\nfree_thresh: 0.2\n");
  succeeds("mazebench assignment a lab.yaml --language python && unzip -q a/handout.zip -d home");
  EXPECT_EQ(succeeds("cd home/a/mazes && mazebench verify lab.yaml -o -"),
            succeeds("mazebench verify lab.yaml -o -"));
}

TEST_F(Assignments, KeepTheTeachersEditsAndSeedWhenMadeAgain) {
  const std::string command = "mazebench assignment lab --language java --moves 8";
  succeeds(command + " && mazebench assignment other --language cpp");
  const std::string seed = seed_in("lab");
  EXPECT_NE(seed_in("other"), seed);
  const std::string edited = replaced(read("lab/assignment.yml"), "count: 300", "count: 7 # mine");
  write("lab/assignment.yml", edited);
  succeeds(command + " && mazebench assignment lab --language java");
  EXPECT_EQ(read("lab/assignment.yml"), edited);
  EXPECT_THAT(succeeds("unzip -p lab/handout.zip lab/assignment.yml"),
              testing::AllOf(HasSubstr("count: 7"), HasSubstr("moves: 8")));
  expect_refusal(command + " --count 9", "the flags differ from this file");
  succeeds(command + " --count 9 --force");
  EXPECT_EQ(seed_in("lab"), seed);
  write("lab/handout.zip", "my own");
  expect_refusal(command, "handout.zip: a file that this command did not make");
  expect_refusal("mazebench assignment lab", "expected --language");
}

TEST_F(Assignments, GetAnAutograderOnlyAroundAStaticLinuxProgram) {
  const std::string command = "mazebench assignment lab --language python";
  EXPECT_THAT(succeeds(command), HasSubstr("Wrote no autograder.zip"));
  write_stand_in("dynamic", 3);
  write_stand_in("static", 1);
  expect_refusal(command + " --linux-program dynamic",
                 "not the program in the linux-x86_64 download");
  succeeds(command +
           " --linux-program static && unzip -p lab/autograder.zip mazebench | cmp - static");
  expect_refusal(command, "autograder.zip: this would be out of date");
}

TEST_F(Assignments, HaveAnAutograderThatRunsInGradescopesFolders) {
  if (!harness::missing_isolation().empty() && !harness::can_change_user()) {
    GTEST_SKIP() << "this system cannot confine, and this user is not root";
  }
  write_stand_in("static", 1);
  write("autograder/submission/hw/astar.py", own_work());
  succeeds(
      "mazebench assignment lab --language python --group shapes --timeout 60 --linux-program "
      "static"
      " && cd autograder && unzip -q ../lab/autograder.zip -d source && cp source/run_autograder ."
      " && cp $(command -v mazebench) source && PATH=/usr/bin:$PATH && source/setup.sh && "
      "./run_autograder");
  const auto results = nlohmann::json::parse(read("autograder/results/results.json"));
  EXPECT_EQ(results.value("score", 0), 100) << results;
}

}  // namespace
}  // namespace mazebench::tests
