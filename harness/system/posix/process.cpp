// Programs on POSIX: each in a process group of its own.
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <thread>
#include <tuple>
#include <utility>

#include "harness/system/native.hpp"
#include "harness/system/posix/isolation.hpp"
#include "harness/text/error.hpp"
#include "harness/text/lines.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace mazebench::harness {

// Owns a file descriptor; -1 is none.
struct Descriptor {
  int number = -1;

  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  void close() {
    if (number >= 0) {
      ::close(std::exchange(number, -1));
    }
  }
};

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  Pipe() {
    std::array<int, 2> ends{};
#ifdef __linux__
    const int failed = pipe2(ends.data(), O_CLOEXEC);  // at once, as another thread may be spawning
#else
    const int failed = pipe(ends.data());
#endif
    if (failed != 0) {
      throw InputError("cannot make a pipe: {}", std::strerror(errno));
    }
    reader.number = ends[0];
    writer.number = ends[1];
    for (const int end : ends) {
      fcntl(end, F_SETFD, FD_CLOEXEC);
    }
  }
};

namespace {

using namespace std::chrono_literals;

// For the child's standard input, output and error.
using Streams = std::array<int, 3>;

// A confined program inherits little, since a variable may hold a password.
std::vector<std::string> environment_with(Environment extra, const Confinement* confinement) {
  if (confinement != nullptr) {
    extra.insert({{"HOME", confinement->folder},
                  {"TMPDIR", confinement->folder},
                  {"LANG", "C.UTF-8"},
                  {"OMP_NUM_THREADS", "1"},
                  {"OPENSSL_CONF", "/dev/null"},  // Node stops if it cannot read the usual one
                  {"PYTHONHASHSEED", "0"}});      // so that a second run gives the same answers
  }
  std::vector<std::string> entries;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string entry = *each;
    const std::string name = entry.substr(0, entry.find('='));
    if (!extra.contains(name) &&
        (confinement == nullptr || name == "PATH" || name == "LD_LIBRARY_PATH")) {
      entries.push_back(entry);
    }
  }
  for (const auto& [name, value] : extra) {
    entries.push_back(fmt::format("{}={}", name, value));
  }
  return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

// Returns 0, or a value of errno. The child gets the signal mask `mask`.
int spawn_plain(pid_t& id, char* const* arguments, char* const* variables, Streams streams,
                const sigset_t& mask) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) {
    posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &mask);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  const int error = posix_spawnp(&id, arguments[0], &actions, &attributes, arguments, variables);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// Empty if there is none.
std::filesystem::path find_program(const std::filesystem::path& name) {
  const char* const folders = std::getenv("PATH");
  for (const std::string_view folder :
       split(name.has_parent_path() || folders == nullptr ? "." : folders, ":")) {
    if (access((folder / name).c_str(), X_OK) == 0) {
      return std::filesystem::absolute(folder / name);
    }
  }
  return {};
}

// As `spawn_plain`. It needs `fork`, which is slower, to act between the copy and the `execve`.
int spawn_confined(pid_t& id, char** arguments, char* const* variables, Streams streams,
                   const sigset_t& mask, Confinement& confinement) {
  std::string program = find_program(arguments[0]);
  if (program.empty()) {
    return ENOENT;
  }
  arguments[0] = program.data();
  const ProcessRestrictions restrictions(confinement, program);
  Pipe failure;  // a successful `execve` closes it
  if (id = fork(); id == 0) {
    setpgid(0, 0);
    for (int stream = 0; stream < 3; ++stream) {
      dup2(streams[stream], stream);
    }
    std::signal(SIGXFSZ, SIG_DFL);  // a file that is too large ends it at that very write
    pthread_sigmask(SIG_SETMASK, &mask, nullptr);
    if (restrictions.enter()) {
      execve(arguments[0], arguments, variables);
    }
    std::ignore = write(failure.writer.number, &errno, sizeof errno);
    _exit(1);
  }
  int error = id < 0 ? errno : 0;
  failure.writer.close();
  if (read(failure.reader.number, &error, sizeof error) > 0) {
    waitpid(id, nullptr, 0);
  }
  return error;
}

// No code of this process runs after SIGKILL, so a small shell outlives it. The shell is told of
// each group and temporary folder, and ends them when its input ends. Copies of this process share
// it.
class Cleaner {
 public:
  static void start() { static const Cleaner cleaner; }
  // Safe in a signal handler. The sign is + for a new group, and - for one that has ended.
  static void tell(char sign, pid_t group) {
    std::array<char, 16> line{sign};
    char* const end = std::to_chars(&line[1], &line.back(), group).ptr;
    *end = '\n';
    tell({line.data(), end + 1});
  }
  static void tell(std::string_view line) { std::ignore = write(input, line.data(), line.size()); }
  // Safe in a signal handler. It waits, so that nothing is left when this process has ended.
  static void finish() {
    if (getpid() == owner && id > 0) {
      tell("\n");
      waitpid(id.exchange(0), nullptr, 0);
    }
  }

  Cleaner(const Cleaner&) = delete;
  Cleaner& operator=(const Cleaner&) = delete;

 private:
  Cleaner() {
    Command command{"/bin/sh", "-c", R"(
      exec >/dev/null 2>&1
      trap '' INT TERM HUP
      while IFS= read -r line; do
        case $line in
          +*) live="$live -${line#+} " ;;
          -*) case $live in *" $line "*) live="${live% $line *}${live##* $line }" ;; esac ;;
          /*) set -- "$@" "$line" ;;
          *) break ;;
        esac
      done
      [ -z "$live" ] || kill -s KILL -- $live
      for folder; do
        [ ! -d "$folder" ] || rm -rf "$folder" || { chmod -R u+rwx "$folder"; rm -rf "$folder"; }
      done)"};
    std::vector<std::string> environment{"PATH=/usr/bin:/bin:/run/current-system/sw/bin"};
    sigset_t none;
    sigemptyset(&none);
    const int reader = pipe_.reader.number;  // it stays open, so that no write raises SIGPIPE
    if (pid_t shell = 0;
        spawn_plain(shell, null_terminated(command).data(), null_terminated(environment).data(),
                    {reader, reader, reader}, none) == 0) {
      id = shell;
      owner = getpid();
      input = pipe_.writer.number;
    }
  }
  ~Cleaner() {
    finish();
    input = -1;
  }

  static inline std::atomic<pid_t> id;
  static inline std::atomic<pid_t> owner;
  static inline std::atomic<int> input = -1;

  Pipe pipe_;
};

// The groups that are alive, in a form that a signal handler may read. A free slot holds 0.
std::array<std::atomic<pid_t>, 1024> live_groups;

bool replace_group(pid_t from, pid_t to) {
  return std::ranges::any_of(live_groups, [&](std::atomic<pid_t>& slot) {
    pid_t expected = from;
    return slot.compare_exchange_strong(expected, to);
  });
}

void end_group(pid_t group) {
  kill(-group, SIGKILL);
  Cleaner::tell('-', group);
  while (waitpid(-group, nullptr, 0) > 0 || errno == EINTR) {
  }
}

void end_groups() {
  for (std::atomic<pid_t>& slot : live_groups) {
    if (const pid_t group = slot.exchange(0); group != 0) {
      end_group(group);
    }
  }
  Cleaner::finish();
}

void take_charge_of_children() {
  on_interrupt(end_groups);
  // A copy of this process must leave its programs alone.
  [[maybe_unused]] static const int once = pthread_atfork(nullptr, nullptr, [] {
    for (std::atomic<pid_t>& slot : live_groups) {
      slot = 0;
    };
  });
  // If this was inherited as ignored, exit codes would be thrown away.
  std::signal(SIGCHLD, SIG_DFL);
#ifdef __linux__
  // Orphans come to this process, to be reaped; a container's first process may never do it.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  Cleaner::start();
}

// While one lives, this thread's signals wait.
struct BlockedSignals {
  sigset_t before{};

  BlockedSignals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
  }
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;
  ~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &before, nullptr); }
};

pid_t spawn(Command command, std::vector<std::string> environment, Streams streams,
            Confinement* confinement) {
  std::vector<char*> arguments = null_terminated(command);
  const std::vector<char*> variables = null_terminated(environment);
  const BlockedSignals blocked;  // until the new group is on the list, or it could be left behind
  pid_t id = 0;
  int error = confinement == nullptr
                  ? spawn_plain(id, arguments.data(), variables.data(), streams, blocked.before)
                  : spawn_confined(id, arguments.data(), variables.data(), streams, blocked.before,
                                   *confinement);
  if (error == 0 && !replace_group(0, id)) {
    end_group(id);
    error = EAGAIN;
  }
  if (error != 0) {
    throw InputError("cannot start '{}': {}", command[0], std::strerror(error));
  }
  Cleaner::tell('+', id);
  return id;
}

}  // namespace

void remove_at_end(const std::filesystem::path& folder) {
  take_charge_of_children();
  if (folder.string().find('\n') == std::string::npos) {  // or its first line would be removed
    Cleaner::tell(folder.string() + '\n');
  }
}

std::string Exit::text() const {
  return signal == 0 ? fmt::format("exited with code {}", code)
                     : fmt::format("was ended by signal {} ({})", signal, strsignal(signal));
}

struct Child::Handles {
  Pipe input;
  Pipe output;
  Pipe error;
  pid_t id = 0;
};

Child::Child(const Command& command, const Environment& environment, Confinement* confinement)
    : handles_(std::make_unique<Handles>()) {
  take_charge_of_children();
  handles_->id = spawn(command, environment_with(environment, confinement),
                       {handles_->input.reader.number, handles_->output.writer.number,
                        handles_->error.writer.number},
                       confinement);
  // The input's reading end stays open here too, so that a write can never raise SIGPIPE.
  handles_->output.writer.close();
  handles_->error.writer.close();
  fcntl(handles_->input.writer.number, F_SETFL, O_NONBLOCK);
}

Child::~Child() {
  end_group(handles_->id);
  replace_group(handles_->id, 0);
}

void Child::write(std::string& unsent, bool is_last) {
  const ssize_t size = ::write(handles_->input.writer.number, unsent.data(), unsent.size());
  unsent.erase(0, std::max<ssize_t>(size, 0));
  if (is_last && unsent.empty()) {
    handles_->input.writer.close();
  }
}

bool Child::receive(std::string& output, std::string& errors, bool wants_room,
                    std::chrono::milliseconds patience) {
  if (handles_->output.reader.number < 0 && handles_->error.reader.number < 0 && patience > 0ms) {
    // The exit is most likely moments away.
    std::this_thread::sleep_for(100us);
    patience = 0ms;
  }
  std::array<pollfd, 3> pipes{{{wants_room ? handles_->input.writer.number : -1, POLLOUT, 0},
                               {handles_->output.reader.number, POLLIN, 0},
                               {handles_->error.reader.number, POLLIN, 0}}};
  const int ready = poll(pipes.data(), pipes.size(), static_cast<int>(patience.count()));
  const auto take = [](Descriptor& from, std::string& text) {
    std::array<char, 65536> buffer;
    const ssize_t size = ::read(from.number, buffer.data(), buffer.size());
    if (size > 0) {
      text.append(buffer.data(), size);
    } else if (size == 0) {
      from.close();
    }
  };
  if (pipes[1].revents != 0) {
    take(handles_->output.reader, output);
  }
  if (pipes[2].revents != 0) {
    take(handles_->error.reader, errors);
  }
  return ready != 0;
}

void Child::stop() const {
  kill(-handles_->id, SIGKILL);
}

ResourceUse Child::resource_use() const {
  return resource_use_of(handles_->id);
}

// The program is not reaped yet, so that its number cannot pass to another group.
std::optional<Exit> Child::exit() const {
  siginfo_t info{};
  if (waitid(P_PID, handles_->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
    return std::nullopt;
  }
  stop();
  return info.si_code == CLD_EXITED ? Exit{info.si_status, 0} : Exit{0, info.si_status};
}

}  // namespace mazebench::harness
