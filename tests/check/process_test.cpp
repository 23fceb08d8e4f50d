#include "harness/system/process.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "harness/text/error.hpp"
#include "tests/support/shell.hpp"

namespace mazebench::harness {
namespace {

using namespace std::chrono_literals;
using testing::EndsWith;
using testing::StartsWith;
using Stop = Reading::Stop;

Deadline soon() {
  return deadline_in(100ms);
}
Deadline eventually() {
  return deadline_in(60s);
}
bool exists(const std::string& id) {
  return kill(std::stoi(id), 0) == 0;
}

TEST(Process, AnswersLineByLine) {
  Process process({"cat"});
  process.send("one\ntwo\nthr");
  EXPECT_EQ(process.read_line(eventually()).text, "one");
  EXPECT_EQ(process.read_line(eventually()).text, "two");
  process.send("ee\n");
  EXPECT_EQ(process.read_line(eventually()).text, "three");
  EXPECT_EQ(process.read_line(soon()).stop, Stop::timeout);
  process.end_input();
  EXPECT_EQ(process.read_line(eventually()).stop, Stop::exit);
  EXPECT_TRUE(process.exit()->clean());
}

TEST(Process, CarriesMoreThanAPipeHoldsInBothDirections) {
  const std::string text(1'000'000, 'x');
  Process process({"cat"});
  process.send(text);
  process.end_input();
  EXPECT_EQ(process.read_to_exit(eventually(), text.size()).text, text);
}

TEST(Process, MayLeaveItsInputUnread) {
  Process process({"sh", "-c", "exec <&-; echo done"});
  process.send(std::string(1'000'000, 'x'));
  EXPECT_EQ(process.read_to_exit(eventually(), 100).text, "done\n");
  process.send("more");
  EXPECT_TRUE(process.exit()->clean());
}

TEST(Process, GetsVariablesThatReplaceInheritedOnes) {
  Process process({"sh", "-c", "echo $HOME $EXTRA"}, {{"HOME", "here"}, {"EXTRA", "a=b"}});
  EXPECT_EQ(process.read_line(eventually()).text, "here a=b");
}

TEST(Process, TellsAnExitCodeFromASignal) {
  Process exits({"sh", "-c", "exit 3"});
  Process dies({"sh", "-c", "kill -KILL $$"});
  ASSERT_EQ(exits.read_line(eventually()).stop, Stop::exit);
  ASSERT_EQ(dies.read_line(eventually()).stop, Stop::exit);
  EXPECT_EQ(exits.exit()->text(), "exited with code 3");
  EXPECT_THAT(dies.exit()->text(), StartsWith("was ended by signal 9"));
}

TEST(Process, TimesOutThoughItClosedItsPipesOrKeepsOneBusy) {
  for (const char* script : {"exec >&- 2>&-; sleep 60", "yes >&2"}) {
    EXPECT_EQ(Process({"sh", "-c", script}).read_line(soon()).stop, Stop::timeout) << script;
  }
}

TEST(Process, KeepsBothEndsOfALongStandardError) {
  Process process({"sh", "-c", "{ echo first; seq 100000; echo last; } >&2"});
  ASSERT_EQ(process.read_line(eventually()).stop, Stop::exit);
  EXPECT_THAT(process.errors(), StartsWith("first\n"));
  EXPECT_THAT(process.errors(), EndsWith("100000\nlast\n"));
  EXPECT_LT(process.errors().size(), 5000U);
}

TEST(Process, ThatCannotStartIsAnInputError) {
  EXPECT_THROW(Process({"./no-such-program"}), InputError);
  EXPECT_THROW(Process(Command{}), InputError);
}

TEST(Process, TakesItsChildrenWithIt) {
  for (const char* script : {"sleep 60 & echo $!", "sleep 60 & echo $!; wait"}) {
    const std::string child = Process({"sh", "-c", script}).read_line(eventually()).text;
    EXPECT_FALSE(exists(child)) << script;
  }
}

TEST(Process, EndsWhenASignalEndsMazebench) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // A test that is run in the background inherits some of these as ignored.
    const auto before = std::signal(signal, SIG_DFL);
    const tests::Shell shell;
    const tests::Ran ran = shell.run(fmt::format(
        "mazebench check -- sh -c 'sleep 60 & echo $! > child; kill -{} $PPID; wait'; echo $?",
        signal));
    std::signal(signal, before);
    EXPECT_EQ(ran.out, fmt::format("{}\n", 128 + signal));
    EXPECT_FALSE(exists(shell.read("child")));
  }
}

TEST(Process, AndItsTemporaryFolderEndEvenWhenMazebenchIsKilled) {
  for (const int signal : {SIGTERM, SIGKILL}) {
    const tests::Shell shell;
    // The solver and its child hold the pipe to `cat` open, so the command ends only when they do.
    shell.write("mine/solver.py", fmt::format("import os, time\n"
                                              "if os.fork():\n"
                                              "    os.kill(os.getppid(), {})\n"
                                              "time.sleep(100)\n"
                                              "os.write(3, b'still running')\n",
                                              signal));
    const tests::Ran ran = shell.run(
        "mkdir tmp; TMPDIR=tmp mazebench check --program mine --timeout 60 3>&1 | cat; ls tmp");
    EXPECT_EQ(ran.out, "") << signal;
  }
}

TEST(Process, GivesItsErrorsOnce) {
  Process process({"sh", "-c", "while read -r word; do echo $word >&2; echo done; done"});
  for (const std::string line : {"one\n", "two\n"}) {
    process.send(line);
    process.read_line(eventually());
    EXPECT_EQ(process.take_errors(), line);
  }
}

TEST(Process, ThatBeginsWithAVariableIsToldOfEnv) {
  const tests::Ran ran =
      tests::Shell().run("mazebench check --program 'PYTHONPATH=lib python3 x.py'");
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.err, EndsWith("PYTHONPATH was taken for the solver's name; to set a variable, "
                                "write 'env PYTHONPATH=lib python3 x.py'\n"));
}

}  // namespace
}  // namespace mazebench::harness
