#include "harness/system/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sched.h>
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>
#include <utility>

#include "harness/text/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace mazebench::harness {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t errors_head = 1024;
constexpr std::size_t errors_tail = 3072;
constexpr std::array fatal_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// The groups that are alive, in a form that a signal handler may read. A free slot holds 0.
std::array<std::atomic<pid_t>, 64> live_groups;

bool replace_group(pid_t from, pid_t to) {
  return std::ranges::any_of(live_groups, [&](std::atomic<pid_t>& slot) {
    pid_t expected = from;
    return slot.compare_exchange_strong(expected, to);
  });
}

void end_group(pid_t group) {
  kill(-group, SIGKILL);
  while (waitpid(-group, nullptr, 0) > 0 || errno == EINTR) {
  }
}

void end_groups_and_die(int signal) {
  for (std::atomic<pid_t>& slot : live_groups) {
    if (const pid_t group = slot.exchange(0); group != 0) {
      end_group(group);
    }
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void take_charge_of_children() {
  for (const int signal : fatal_signals) {
    // A signal that is ignored, as under nohup, or that the host program handles, stays so.
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_DFL) {
      std::signal(signal, end_groups_and_die);
    }
  }
  // If this was inherited as ignored, exit codes would be thrown away.
  std::signal(SIGCHLD, SIG_DFL);
#ifdef __linux__
  // Orphans come to this process, to be reaped; a container's first process may never do it.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

std::vector<std::string> environment_with(const Environment& extra) {
  std::vector<std::string> entries;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string entry = *each;
    if (!extra.contains(entry.substr(0, entry.find('=')))) {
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

// `streams` become the child's standard input, output and error.
pid_t spawn(Command command, std::vector<std::string> environment, std::array<int, 3> streams) {
  const std::vector<char*> arguments = null_terminated(command);
  const std::vector<char*> variables = null_terminated(environment);

  // Signals wait until the new group is on the list, or it could be left behind.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) {
    posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &before);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  pid_t id = 0;
  int error =
      posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), variables.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0 && !replace_group(0, id)) {
    end_group(id);
    error = EAGAIN;
  }
  pthread_sigmask(SIG_SETMASK, &before, nullptr);

  if (error != 0) {
    throw InputError("cannot start '{}': {}", command[0], std::strerror(error));
  }
  return id;
}

}  // namespace

Deadline deadline_in(std::chrono::duration<double> seconds) {
  return Deadline::clock::now() + std::chrono::duration_cast<Deadline::duration>(seconds);
}

std::string Exit::text() const {
  return signal == 0 ? fmt::format("exited with code {}", code)
                     : fmt::format("was ended by signal {} ({})", signal, strsignal(signal));
}

void Process::Descriptor::close() {
  if (number >= 0) {
    ::close(std::exchange(number, -1));
  }
}

Process::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  reader.number = ends[0];
  writer.number = ends[1];
  for (const int end : ends) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
}

Process::Process(const Command& command, const Environment& environment) {
  if (command.empty()) {
    throw InputError("no command to start");
  }
  take_charge_of_children();
  id_ = spawn(command, environment_with(environment),
              {input_.reader.number, output_.writer.number, error_.writer.number});
  // The input's reading end stays open here too, so that a write can never raise SIGPIPE.
  output_.writer.close();
  error_.writer.close();
  fcntl(input_.writer.number, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  end_group(id_);
  replace_group(id_, 0);
}

void Process::send(std::string_view text) {
  unsent_ += text;
  write_input();
}

void Process::end_input() {
  input_ends_ = true;
  write_input();
}

Reading Process::read_line(Deadline deadline, std::size_t limit) {
  return read(deadline, limit, true);
}

Reading Process::read_to_exit(Deadline deadline, std::size_t limit) {
  return read(deadline, limit, false);
}

std::string Process::errors() const {
  return errors_cut_ ? std::string(errors_).insert(errors_head, "\n[...]\n") : errors_;
}

Reading Process::read(Deadline deadline, std::size_t limit, bool one_line) {
  const auto stop = [&](Reading::Stop why) { return Reading{why, std::exchange(unread_, {})}; };
  std::size_t searched = 0;
  for (bool late = false;;) {
    const std::size_t newline = one_line ? unread_.find('\n', searched) : std::string::npos;
    if (newline != std::string::npos) {
      Reading line{Reading::Stop::line, unread_.substr(0, newline)};
      unread_.erase(0, newline + 1);
      return line;
    }
    searched = unread_.size();
    if (unread_.size() > limit) {
      return stop(Reading::Stop::flood);
    }
    if (late) {
      return stop(exit_ ? Reading::Stop::exit : Reading::Stop::timeout);
    }
    late = Deadline::clock::now() >= deadline;
    // The end of the pipes does not tell the exit: the program's children may hold them open.
    note_exit();
    if (!transfer(exit_ || late ? 0ms : 10ms) && exit_) {
      return stop(Reading::Stop::exit);
    }
  }
}

// Serves all three pipes at once, so that none can fill and block the program. True if any was
// ready.
bool Process::transfer(std::chrono::milliseconds patience) {
  if (output_.reader.number < 0 && error_.reader.number < 0 && !exit_) {
    // The exit is most likely moments away.
    std::this_thread::sleep_for(100us);
    patience = 0ms;
  }
  std::array<pollfd, 3> pipes{{{unsent_.empty() ? -1 : input_.writer.number, POLLOUT, 0},
                               {output_.reader.number, POLLIN, 0},
                               {error_.reader.number, POLLIN, 0}}};
  const int ready = poll(pipes.data(), pipes.size(), static_cast<int>(patience.count()));
  const auto receive = [](Descriptor& from, std::string& text) {
    std::array<char, 65536> buffer;
    const ssize_t size = ::read(from.number, buffer.data(), buffer.size());
    if (size > 0) {
      text.append(buffer.data(), size);
    } else if (size == 0) {
      from.close();
    }
  };
  if (pipes[0].revents != 0) {
    write_input();
  }
  if (pipes[1].revents != 0) {
    receive(output_.reader, unread_);
  }
  if (pipes[2].revents != 0) {
    receive(error_.reader, errors_);
    if (errors_.size() > errors_head + errors_tail) {
      errors_.erase(errors_head, errors_.size() - errors_head - errors_tail);
      errors_cut_ = true;
    }
  }
  return ready != 0;
}

void Process::write_input() {
  const ssize_t size = write(input_.writer.number, unsent_.data(), unsent_.size());
  unsent_.erase(0, std::max<ssize_t>(size, 0));
  if (input_ends_ && unsent_.empty()) {
    input_.writer.close();
  }
}

// The program is not reaped yet, so that its number cannot pass to another group.
void Process::note_exit() {
  siginfo_t info{};
  if (!exit_ && waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0) {
    exit_ = info.si_code == CLD_EXITED ? Exit{info.si_status, 0} : Exit{0, info.si_status};
    kill(-id_, SIGKILL);
  }
}

bool pin_to_one_core() {
#ifdef __linux__
  const int core = sched_getcpu();
  cpu_set_t cores;
  CPU_ZERO(&cores);
  CPU_SET(core, &cores);
  return sched_setaffinity(0, sizeof cores, &cores) == 0;
#else
  return false;
#endif
}

}  // namespace mazebench::harness
