// The GitHub Action's script, on a real git repository, with a stand-in for `gh`.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "tests/support/program.hpp"

namespace mazebench::tests {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// It keeps the pull request's comment in a file, and logs each change to it.
constexpr const char* stand_in_for_gh = R"sh(#!/bin/sh
[ "$GH_TOKEN" = writer ] || exit 1
for last; do :; done
case "$*" in
  *--paginate*issues/7/comments*) [ ! -f ../comment ] || echo 42 ;;
  *POST*issues/7/comments*|*PATCH*issues/comments/42*) cp "${last#body=@}" ../comment; echo "$4" >>../log ;;
  *) exit 1 ;;
esac
)sh";

// It reports the time that it is told to, which a busy machine may add a few milliseconds to.
constexpr const char* solver_that_takes = R"py(import sys, time
delay = int(open("built").read()) / 1000
print("mazebench 1", flush=True)
for line in sys.stdin:
    words = line.split()
    if words[0] == "maze":
        rows = [next(sys.stdin) for _ in range(int(words[2]))]
        print("ready", flush=True)
    else:
        time.sleep(delay)
        print("none\ntime", int(delay * 1e9), "\nend", flush=True)
)py";

class Action : public ProgramTest {
 protected:
  void SetUp() override {
    write("bin/gh", stand_in_for_gh);
    write("origin/solver.py", solver_that_takes);
    succeeds("chmod +x bin/gh && git init -q -b main origin");
  }

  // Returns the new commit, whose solver takes so many milliseconds.
  std::string commit(int milliseconds) const {
    write("origin/delay", std::to_string(milliseconds));
    git("add -A");
    git("commit -q --allow-empty -m change");
    return git("rev-parse HEAD");
  }

  std::string git(const std::string& words) const {
    return succeeds("git -C origin -c user.name=test -c user.email=test@example.com " + words +
                    " >out && tr -d '\\n' <out");
  }

  // In a shallow clone, as actions/checkout leaves it.
  Ran gate(const std::string& inputs) const {
    return run(
        "rm -rf checkout summary outputs && git clone -q --depth 1 \"file://$PWD/origin\" checkout "
        "&& "
        "export PATH=$PWD/bin:$PATH RUNNER_TEMP=$PWD GITHUB_STEP_SUMMARY=$PWD/summary "
        "GITHUB_OUTPUT=$PWD/outputs GITHUB_REPOSITORY=owner/name && cd checkout && "
        "GATE_PROGRAM='python3 -S solver.py' GATE_BUILD='test -z \"$GATE_TOKEN$GH_TOKEN\"; cp "
        "delay built' "
        "GATE_ARGUMENTS='--family no-path --size 8 --count 2 --threshold 300' "
        "GATE_TOKEN=writer GATE_PULL_REQUEST=7 " +
        inputs + " " MAZEBENCH_SOURCE_DIR "/action/gate");
  }
};

TEST_F(Action, FailsASlowerPullRequestAndUpdatesItsOneCommentWhenThatIsMended) {
  const std::string base = commit(2);
  commit(40);
  EXPECT_EQ(gate("GATE_BASE=" + base).exit_code, 1);
  EXPECT_THAT(read("summary"),
              AllOf(HasSubstr("base, the gate found a regression"), HasSubstr("slower")));
  EXPECT_EQ(read("comment"), read("summary"));

  commit(2);
  EXPECT_EQ(gate("GATE_BASE=" + base).exit_code, 0);
  EXPECT_THAT(read("comment"), HasSubstr("base, the gate passed"));
  EXPECT_EQ(read("log"), "POST\nPATCH\n");
}

TEST_F(Action, CatchesACreepAgainstTheAnchorAndDrawsItsTrendFromThat) {
  commit(2);
  git("tag v1");
  const std::string base = commit(38);
  commit(40);
  EXPECT_EQ(gate("GATE_ANCHOR=v1 GATE_BASE=" + base).exit_code, 1);
  EXPECT_THAT(read("summary"), AllOf(HasSubstr("base, the gate passed"),
                                     HasSubstr("anchor, the gate found a regression")));
  EXPECT_THAT(read("outputs"), HasSubstr("trend-file=" + path("mazebench-time.json").string()));
  EXPECT_GT(nlohmann::json::parse(read("mazebench-time.json")).at(0).at("value"), 4);
}

TEST_F(Action, DoesNotBlameAPullRequestForWhatItsBaseBranchDidSinceTheEvent) {
  const std::string stale = commit(2);
  git("checkout -q -b topic");
  const std::string head = commit(2);
  git("checkout -q main");
  commit(20);
  git("merge -q --no-ff -m merge topic");
  const Ran ran = gate("GATE_TOKEN=reader GATE_BASE=" + stale + " GATE_PULL_BASE=" + stale +
                       " GATE_PULL_HEAD=" + head);
  EXPECT_EQ(ran.exit_code, 0) << ran.out << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("No comment was written"));
}

TEST_F(Action, DoesNotPassWhatItCouldNotCompare) {
  const std::string base = commit(2);
  for (const std::string& inputs :
       {std::string("GATE_BASE=absent"), std::string("GATE_BASE="),
        "GATE_BUILD=false GATE_BASE=" + base, "GATE_BUILD='test -d .git' GATE_BASE=" + base,
        "GATE_PROGRAM= GATE_BENCH=absent GATE_BASE=" + base}) {
    EXPECT_EQ(gate(inputs).exit_code, 2) << inputs;
    EXPECT_THAT(read("summary"), AllOf(HasSubstr("could not decide"), Not(HasSubstr("passed"))))
        << inputs;
  }
}

TEST_F(Action, BuildsAProgramOnTheLibraryInEachCheckout) {
  const std::string base = commit(0);
  const Ran ran = gate(
      "GATE_PROGRAM= GATE_BENCH=bench GATE_BUILD='ln -s \"$(command -v mazebench)\" bench' "
      "GATE_ARGUMENTS='--solver astar --family easy --size 16 --threshold 300' GATE_BASE=" +
      base);
  EXPECT_EQ(ran.exit_code, 0) << ran.out << ran.err;
  EXPECT_THAT(read("summary"), HasSubstr("easy/16"));
}

}  // namespace
}  // namespace mazebench::tests
