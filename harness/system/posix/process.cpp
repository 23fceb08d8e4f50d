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
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>
#include <utility>

#include "harness/system/native.hpp"
#include "harness/text/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace mazebench::harness {
namespace {

using namespace std::chrono_literals;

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
  while (waitpid(-group, nullptr, 0) > 0 || errno == EINTR) {
  }
}

void end_groups() {
  for (std::atomic<pid_t>& slot : live_groups) {
    if (const pid_t group = slot.exchange(0); group != 0) {
      end_group(group);
    }
  }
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
      throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    reader.number = ends[0];
    writer.number = ends[1];
    for (const int end : ends) {
      fcntl(end, F_SETFD, FD_CLOEXEC);
    }
  }
};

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

Child::Child(const Command& command, const Environment& environment)
    : handles_(std::make_unique<Handles>()) {
  take_charge_of_children();
  handles_->id = spawn(command, environment_with(environment),
                       {handles_->input.reader.number, handles_->output.writer.number,
                        handles_->error.writer.number});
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

// The program is not reaped yet, so that its number cannot pass to another group.
std::optional<Exit> Child::exit() const {
  siginfo_t info{};
  if (waitid(P_PID, handles_->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
    return std::nullopt;
  }
  kill(-handles_->id, SIGKILL);
  return info.si_code == CLD_EXITED ? Exit{info.si_status, 0} : Exit{0, info.si_status};
}

}  // namespace mazebench::harness
