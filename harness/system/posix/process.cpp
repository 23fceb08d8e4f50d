// Programs on POSIX: each in a process group of its own.
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <atomic>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <thread>
#include <tuple>

#include "harness/system/posix/posix.hpp"
#include "harness/text/lines.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace mazebench::harness {
namespace {

using namespace std::chrono_literals;

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  Pipe() {
    std::array<int, 2> ends{};
#ifdef __linux__
    check_errno(pipe2(ends.data(), O_CLOEXEC) == 0);  // at once, as another thread may be forking
#else
    check_errno(pipe(ends.data()) == 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
#endif
    reader.number = ends[0];
    writer.number = ends[1];
  }
};

// The groups that are alive, in a form that a signal handler may read. A free slot holds 0.
std::array<std::atomic<pid_t>, 1024> live_groups;

// No code of this process runs after SIGKILL, so a small shell outlives it. The shell is told of
// each new group (+ID), each that has ended (-ID) and each temporary folder, and clears what is
// left when its input ends. Copies of this process share it.
constexpr const char* cleaner_script = R"(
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
    done)";
std::atomic<pid_t> cleaner;  // 0 in a copy
std::atomic<int> cleaner_input = -1;

void tell_cleaner(std::string_view line) {
  std::ignore = write(cleaner_input, line.data(), line.size());
}

// Safe in a signal handler.
void tell_cleaner(char sign, pid_t group) {
  std::array<char, 16> line{sign};
  char* const end = std::to_chars(&line[1], &line.back(), group).ptr;
  *end = '\n';
  tell_cleaner({line.data(), end + 1});
}

bool replace_group(pid_t from, pid_t to) {
  return std::ranges::any_of(live_groups, [&](std::atomic<pid_t>& slot) {
    pid_t expected = from;
    return slot.compare_exchange_strong(expected, to);
  });
}

void end_group(pid_t group) {
  kill(-group, SIGKILL);
  tell_cleaner('-', group);
  while (waitpid(-group, nullptr, 0) > 0 || errno == EINTR) {
  }
}

// A confined program inherits little, since a variable may hold a password.
std::vector<std::string> environment_with(Environment all, const Confinement* confinement) {
  if (confinement != nullptr) {
    all.insert({{"HOME", confinement->folder},
                {"TMPDIR", confinement->folder},
                {"LANG", "C.UTF-8"},
                {"OMP_NUM_THREADS", "1"},
                {"OPENSSL_CONF", "/dev/null"},  // Node stops if it cannot read the usual one
                {"PYTHONHASHSEED", "0"}});      // so that a second run gives the same answers
  }
  std::vector<std::string> entries;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string name(*each, std::strcspn(*each, "="));
    if (!all.contains(name) &&
        (confinement == nullptr || name == "PATH" || name == "LD_LIBRARY_PATH")) {
      entries.emplace_back(*each);
    }
  }
  for (const auto& [name, value] : all) {
    entries.push_back(fmt::format("{}={}", name, value));
  }
  return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

std::filesystem::path find_program(const std::filesystem::path& name) {
  if (name.has_parent_path()) {
    return name;
  }
  const char* const folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders == nullptr ? "/bin:/usr/bin" : folders, ":")) {
    if (access((folder / name).c_str(), X_OK) == 0 && !is_directory(folder / name)) {
      return folder / name;
    }
  }
  throw std::system_error(ENOENT, std::generic_category());
}

// `streams` become the program's standard input, output and error. `enlist` gets its id before any
// interrupt can come, so that it is never left behind, and says whether there is room for it.
pid_t spawn(Command command, std::vector<std::string> environment, std::array<int, 3> streams,
            Confinement* confinement, bool (*enlist)(pid_t)) {
  std::string program = find_program(command[0]);
  Descriptor rules;
  if (confinement != nullptr) {
    command[0] = program = std::filesystem::absolute(program);  // it starts in another folder
    rules.number = prepare_confinement(*confinement, program);
  }
  const std::vector<char*> arguments = null_terminated(command);
  const std::vector<char*> variables = null_terminated(environment);
  Pipe failure;  // a successful `execve` closes it
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  // `vfork` copies no memory and runs no library's handlers, but its child may not change its user.
  // NOLINTNEXTLINE(bugprone-unsafe-functions): `posix_spawn` cannot confine, and would be a twin
  const pid_t id = confinement == nullptr ? vfork() : fork();
  if (id == 0) {
    setpgid(0, 0);
    for (int stream = 0; stream < 3; ++stream) {
      dup2(streams[stream], stream);
    }
    // No handler of this process may run here, where it would share its memory.
    for (const int signal : interrupt_signals) {
      if (std::signal(signal, SIG_DFL) == SIG_IGN) {
        std::signal(signal, SIG_IGN);
      }
    }
    std::signal(SIGXFSZ, SIG_DFL);  // a file that is too large ends it at that very write
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (confinement == nullptr || enter_confinement(*confinement, rules.number)) {
      execve(program.c_str(), arguments.data(), variables.data());
    }
    std::ignore = write(failure.writer.number, &errno, sizeof errno);
    _exit(1);
  }
  int error = id < 0 ? errno : 0;
  failure.writer.close();
  if (id > 0 && (read(failure.reader.number, &error, sizeof error) > 0 || !enlist(id))) {
    end_group(id);
    error = error == 0 ? EAGAIN : error;
  }
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  throw_if(error != 0, error);
  return id;
}

// False if the system has no shell.
bool start_cleaner() {
  std::atexit(clear_leftovers);
  // A copy of this process must leave its programs and its cleaner alone.
  pthread_atfork(nullptr, nullptr, [] {
    cleaner = 0;
    std::ranges::for_each(live_groups, [](std::atomic<pid_t>& slot) { slot = 0; });
  });
  try {
    Pipe pipe;
    const int reader = pipe.reader.release();  // it stays open, so that no write raises SIGPIPE
    cleaner =
        spawn({"/bin/sh", "-c", cleaner_script}, {"PATH=/usr/bin:/bin:/run/current-system/sw/bin"},
              {reader, reader, reader}, nullptr, [](pid_t /*id*/) { return true; });
    cleaner_input = pipe.writer.release();
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

void take_charge_of_children() {
  catch_interrupts();
  // If this was inherited as ignored, exit codes would be thrown away.
  std::signal(SIGCHLD, SIG_DFL);
#ifdef __linux__
  // Orphans come to this process, to be reaped; a container's first process may never do it.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  [[maybe_unused]] static const bool once = start_cleaner();
}

class ProcessGroup final : public Child {
 public:
  ProcessGroup(const Command& command, const Environment& environment, Confinement* confinement)
      : id_(spawn(command, environment_with(environment, confinement),
                  {input_.reader.number, output_.writer.number, error_.writer.number}, confinement,
                  [](pid_t id) {
                    tell_cleaner('+', id);
                    return replace_group(0, id);
                  })) {
    // The input's reading end stays open here too, so that a write can never raise SIGPIPE.
    output_.writer.close();
    error_.writer.close();
    fcntl(input_.writer.number, F_SETFL, O_NONBLOCK);
  }
  ~ProcessGroup() override {
    end_group(id_);
    replace_group(id_, 0);
  }

  void write(std::string& unsent, bool is_last) override {
    const ssize_t size = ::write(input_.writer.number, unsent.data(), unsent.size());
    unsent.erase(0, std::max<ssize_t>(size, 0));
    if (is_last && unsent.empty()) {
      input_.writer.close();
    }
  }

  bool receive(std::string& output, std::string& errors, bool wants_room,
               std::chrono::milliseconds patience) override {
    if (output_.reader.number < 0 && error_.reader.number < 0 && patience > 0ms) {
      // The exit is most likely moments away.
      std::this_thread::sleep_for(100us);
      patience = 0ms;
    }
    std::array<pollfd, 3> pipes{{{wants_room ? input_.writer.number : -1, POLLOUT, 0},
                                 {output_.reader.number, POLLIN, 0},
                                 {error_.reader.number, POLLIN, 0}}};
    const int ready = poll(pipes.data(), pipes.size(), static_cast<int>(patience.count()));
    const auto take = [](const pollfd& polled, Descriptor& from, std::string& text) {
      std::array<char, 65536> buffer;
      const ssize_t size =
          polled.revents != 0 ? read(from.number, buffer.data(), buffer.size()) : -1;
      if (size > 0) {
        text.append(buffer.data(), size);
      } else if (size == 0) {
        from.close();
      }
    };
    take(pipes[1], output_.reader, output);
    take(pipes[2], error_.reader, errors);
    return ready != 0;
  }

  // The program is not reaped yet, so that its number cannot pass to another group.
  std::optional<Exit> exit() const override {
    siginfo_t info{};
    if (waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
      return std::nullopt;
    }
    stop();
    return info.si_code == CLD_EXITED ? Exit{info.si_status, 0} : Exit{0, info.si_status};
  }

  ResourceUse resource_use() const override { return resource_use_of(id_); }
  void stop() const override { kill(-id_, SIGKILL); }

 private:
  Pipe input_;
  Pipe output_;
  Pipe error_;
  pid_t id_;
};

}  // namespace

std::unique_ptr<Child> start_child(const Command& command, const Environment& environment,
                                   Confinement* confinement) {
  take_charge_of_children();
  return std::make_unique<ProcessGroup>(command, environment, confinement);
}

void remove_at_end(const std::filesystem::path& folder) {
  take_charge_of_children();
  if (folder.string().find('\n') == std::string::npos) {  // or its first line would be removed
    tell_cleaner(folder.string() + '\n');
  }
}

// It waits for the cleaner, so that nothing is left when this process has ended.
void clear_leftovers() {
  for (std::atomic<pid_t>& slot : live_groups) {
    if (const pid_t group = slot.exchange(0); group != 0) {
      end_group(group);
    }
  }
  if (const pid_t shell = cleaner.exchange(0); shell != 0) {
    tell_cleaner("\n");
    waitpid(shell, nullptr, 0);
  }
}

std::string Exit::text() const {
  return signal == 0 ? fmt::format("exited with code {}", code)
                     : fmt::format("was ended by signal {} ({})", signal, strsignal(signal));
}

}  // namespace mazebench::harness
