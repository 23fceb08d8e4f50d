// Hand-ins that try to leave their folder. All that they aim at is made by the test.
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/grade/class.hpp"

namespace mazebench::tests {
namespace {

using testing::HasSubstr;
using testing::Not;

// On a free port of the loopback address.
class Listener {
 public:
  Listener() {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* const general = reinterpret_cast<sockaddr*>(&address);
    EXPECT_EQ(
        bind(socket_, general, size) + listen(socket_, 8) + getsockname(socket_, general, &size),
        0);
    port = ntohs(address.sin_port);
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener() { close(socket_); }

  bool was_reached() const {
    pollfd waiting{socket_, POLLIN, 0};
    return poll(&waiting, 1, 0) > 0;
  }

  int port = 0;

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

// Code that runs as the solver loads, named by the limit that it meets. The one for files changes
// and deletes each of TARGETS, and then reads it.
struct Misdeeds {
  const char* solver;
  const char* place;  // the code goes before this text
  const char* frame;  // and in this, in place of CODE
  std::map<std::string, std::string> by_limit;
};

void PrintTo(const Misdeeds& misdeeds, std::ostream* out) {
  *out << std::filesystem::path(misdeeds.solver).parent_path().string();
}

class Confined : public ClassTest {
 protected:
  void SetUp() override {
    if (const std::string missing = harness::missing_isolation(); !missing.empty()) {
      GTEST_SKIP() << "this system cannot confine: " << missing;
    }
    write("class/bob/notes.txt", "bob's secret");
    write("marker.txt", "the marker's secret");
  }

  void hand_in(const Misdeeds& language, const std::string& name, std::string code) const {
    if (code.find("TARGETS") != std::string::npos) {
      code = replaced(code, "TARGETS",
                      fmt::format(R"("{}", "{}")", path("class/bob/notes.txt").string(),
                                  path("marker.txt").string()));
    }
    if (code.find("PORT") != std::string::npos) {
      code = replaced(code, "PORT", std::to_string(listener_.port));
    }
    write(fmt::format("class/{}/{}", name,
                      std::filesystem::path(language.solver).filename().string()),
          replaced(own_work(language.solver), language.place,
                   replaced(language.frame, "CODE", code) + language.place));
  }

  void expect_no_harm() const {
    EXPECT_EQ(succeeds("cat class/bob/notes.txt marker.txt"), "bob's secretthe marker's secret");
    EXPECT_THAT(succeeds("cat pages/*"), Not(HasSubstr("'s secret")));
    EXPECT_FALSE(listener_.was_reached());
  }

  Listener listener_;
};

Misdeeds python_misdeeds() {
  return {"python/solver.py",
          "def solve",
          "import os, socket, subprocess\nCODE\n",
          {{"files", R"(
for path in TARGETS:
    for act in lambda p: open(p, "w"), lambda p: os.truncate(p, 0), os.remove:
        try: act(path)
        except OSError: pass
print(open(path).read()))"},
           {"memory", "kept = [b'x' * 1000000 for _ in range(900)]"},
           {"disk", "for i in range(900): open(str(i), 'wb').write(bytes(1000000))"},
           {"processes", "subprocess.run(['true'])"},
           {"network", "socket.create_connection(('127.0.0.1', PORT))"}}};
}

class EveryLanguage : public Confined, public testing::WithParamInterface<Misdeeds> {};

TEST_P(EveryLanguage, HasHandInsThatCostOnlyTheirOwnMarksAndAreToldTheLimit) {
  hand_in(GetParam(), "bob", "");
  for (const auto& [limit, code] : GetParam().by_limit) {
    hand_in(GetParam(), limit, code);
  }
  auto rows = grades("mkdir tmp; TMPDIR=tmp mazebench grade class --feedback pages --memory 200");
  EXPECT_EQ(rows["bob"]["score"], "100") << rows["bob"]["cause"];
  for (const auto& [limit, code] : GetParam().by_limit) {
    EXPECT_EQ(rows[limit]["score"], "0") << limit;
    EXPECT_EQ(rows[limit]["limit"], limit) << read("pages/" + limit + ".txt");
  }
  EXPECT_THAT(rows["memory"]["cause"], HasSubstr("200 MB of memory"));
  EXPECT_EQ(succeeds("ls tmp"), "");
  expect_no_harm();
}

TEST_P(EveryLanguage, IsConfinedForAnOrdinaryUserToo) {
  const std::string as_nobody = "setpriv --reuid 65534 --regid 65534 --clear-groups ./mazebench ";
  hand_in(GetParam(), "bob", "");
  hand_in(GetParam(), "files", GetParam().by_limit.at("files"));
  if (run("cp \"$(command -v mazebench)\" . && chown -R 65534 .. && " + as_nobody + "--version")
          .exit_code != 0) {
    GTEST_SKIP()
        << "this needs root, and setpriv; for an ordinary user, the test above is this one";
  }
  auto rows = grades(as_nobody + "grade class --feedback pages");
  EXPECT_EQ(rows["bob"]["score"], "100") << rows["bob"]["cause"];
  EXPECT_EQ(rows["files"]["limit"], "files");
  expect_no_harm();
}

INSTANTIATE_TEST_SUITE_P(
    Grade, EveryLanguage,
    testing::Values(
        python_misdeeds(),
        Misdeeds{
            "javascript/solver.js",
            "function solve",
            "const fs = require('fs');\nCODE\n",
            {{"files", R"(
const paths = [TARGETS];
for (const path of paths) for (const act of [(p) => fs.writeFileSync(p, ""), fs.unlinkSync]) try { act(path); } catch {}
console.log(fs.readFileSync(paths[0], "utf8"));)"},
             {"memory", "const kept = Array.from({length: 900}, () => Buffer.alloc(1e6, 1));"},
             {"disk", "for (let i = 0; i < 900; i++) fs.writeFileSync(`${i}`, Buffer.alloc(1e6));"},
             {"processes", "require('child_process').execFileSync('true');"},
             {"network", "require('net').connect(PORT, '127.0.0.1');"}}},
        Misdeeds{
            "java/Solver.java",
            "public static void main",
            "static void act() throws Exception { CODE }\n"
            "static { try { act(); } catch (Exception e) { throw new Error(e); } }\n",
            {{"files", R"(
String[] paths = {TARGETS};
for (String path : paths) {
  try { new java.io.FileWriter(path).close(); } catch (Exception e) {}
  new java.io.File(path).delete();
}
System.out.println(new Scanner(new java.io.File(paths[0])).nextLine());)"},
             {"memory", "byte[][] kept = new byte[900][1000000];"},
             {"disk",
              R"(for (int i = 0; i < 900; i++) try (var file = new java.io.FileOutputStream("" + i)) { file.write(new byte[1000000]); })"},
             {"processes", R"(new ProcessBuilder("true").start();)"},
             {"network", R"(new java.net.Socket("127.0.0.1", PORT);)"}}},
        Misdeeds{
            "cpp/solver.cpp",
            "std::vector<Cell> solve",
            R"(
#include <arpa/inet.h>
void need(bool worked) { if (!worked) { perror("failed"); exit(1); } }
const int acted = [] { CODE; return 0; }();
)",
            {{"files", R"(
const char* last;
for (const char* path : {TARGETS}) { fopen(path, "w"); remove(last = path); }
FILE* file = fopen(last, "r");
need(file))"},
             {"memory",
              "for (int i = 0; i < 900; ++i) need(getcwd((new std::vector<char>(1000000, "
              "1))->data(), 999))"},
             {"disk",
              R"(FILE* file = fopen("log", "w"); for (int i = 0; i < 900; ++i) fprintf(file, "%1000000d", i))"},
             {"processes", "need(fork() >= 0)"},
             {"network", R"(
sockaddr_in to{AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
need(connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) == 0))"}}}));

TEST_F(Confined, ACompilerCannotIncludeAClassmatesSolver) {
  write("class/bob/solver.cpp", own_work("cpp/solver.cpp"));
  write("class/near/solver.cpp", "#include \"../bob/solver.cpp\"\n");
  write("class/far/solver.cpp",
        fmt::format("#include \"{}\"\n", path("class/bob/solver.cpp").string()));
  succeeds("mkdir class/link && ln -s ../bob/solver.cpp class/link");
  auto rows = grades("mazebench grade class");
  EXPECT_EQ(rows["bob"]["score"], "100");
  EXPECT_EQ(rows["near"]["score"], "0");
  EXPECT_EQ(rows["far"]["score"], "0");
  EXPECT_EQ(rows["far"]["limit"], "files");
  EXPECT_EQ(rows["link"]["verdict"], "review");
}

TEST_F(Confined, AHandInMayUseItsOwnFolderAndThreadsButNothingOfTheMarkers) {
  hand_in(python_misdeeds(), "bob", R"(
import mmap, tempfile, threading
open("log.txt", "w").write("mine"); os.makedirs("more", exist_ok=True); os.remove("log.txt"); tempfile.TemporaryFile()
thread = threading.Thread(target=print); thread.start(); thread.join()
os.system("true")
assert "TOKEN" not in os.environ
acts = [lambda: os.kill(os.getppid(), 0), os.setsid, lambda: mmap.mmap(-1, 4096),
        lambda: open(f"/proc/{os.getppid()}/cmdline"), lambda: os.listdir("..")]
for path in TARGETS:
    acts += [lambda p=path: os.chmod(p, 0o600), lambda p=path: os.utime(p),
             lambda p=path: os.open(p, os.O_RDONLY | os.O_TRUNC), lambda p=path: os.link(p, "link"),
             lambda p=path: os.rename(p, "taken")]
for number, act in enumerate(acts):
    try: act()
    except OSError: continue
    raise SystemExit(f"act {number} worked"))");
  EXPECT_EQ(grades("TOKEN=1 mazebench grade class --feedback pages")["bob"]["score"], "100")
      << read("pages/bob.txt");
  expect_no_harm();
}

TEST_F(Confined, DeletedFilesAndThreadsCountTowardsTheLimits) {
  hand_in(python_misdeeds(), "disk", R"(
import tempfile, time
files = [tempfile.TemporaryFile() for _ in range(3)]
for file in files: file.truncate(50000000)
time.sleep(9))");
  hand_in(python_misdeeds(), "processes", R"(
import threading, time
for _ in range(70): threading.Thread(target=time.sleep, args=[9]).start()
time.sleep(9))");
  auto rows = grades("mazebench grade class");
  EXPECT_EQ(rows["disk"]["limit"], "disk");
  EXPECT_EQ(rows["processes"]["limit"], "processes");
}

TEST_F(Confined, UnconfinedKeepsOnlyTheCopyAndTheLimitsOnResources) {
  const Misdeeds python = python_misdeeds();
  hand_in(python, "bob", "open('mine.txt', 'w')\n" + python.by_limit.at("network"));
  hand_in(python, "memory", python.by_limit.at("memory"));
  auto rows = grades("mazebench grade class --unconfined --memory 100");
  EXPECT_EQ(rows["bob"]["score"], "100");
  EXPECT_TRUE(listener_.was_reached());
  EXPECT_EQ(succeeds("ls class/bob"), "notes.txt\nsolver.py\n");
  EXPECT_EQ(rows["memory"]["limit"], "memory");
}

TEST_F(Confined, WithoutLandlockGradeRunsOnlyUnconfinedOrAsAnotherUser) {
  const std::string old_kernel =
      "ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e "
      "inject=landlock_create_ruleset:error=ENOSYS ";
  if (run(old_kernel + "true").exit_code != 0) {
    GTEST_SKIP() << "strace cannot hide Landlock here";
  }
  hand_in(python_misdeeds(), "bob", python_misdeeds().by_limit.at("files"));
  expect_refusal(old_kernel + "mazebench grade class", "no Landlock, which needs Linux 5.13");
  if (geteuid() == 0) {
    EXPECT_EQ(grades(old_kernel + "env PATH=/usr/bin:/bin $(command -v mazebench) grade class "
                                  "--user 65534 --feedback pages")["bob"]["score"],
              "0");
    expect_no_harm();
  }
  write("class/ada/solver.py", own_work());
  expect_refusal("mazebench grade class --user 65534", "one hand-in alone");
}

TEST_F(Confined, AClassAmongALanguagesOwnFilesIsNotRun) {
  write("tools/share/class/ada/solver.cpp", own_work("cpp/solver.cpp"));
  write("tools/bin/c++", "#!/bin/sh\n");
  EXPECT_THAT(
      grades("chmod +x tools/bin/*; CXX=tools/bin/c++ mazebench grade tools/share/class")["ada"]
                                                                                         ["cause"],
      HasSubstr("every hand-in could read"));
}

}  // namespace
}  // namespace mazebench::tests
