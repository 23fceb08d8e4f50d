#include "harness/system/fork.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#elif defined(__APPLE__)
#include <mach/mach.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <new>
#include <system_error>
#include <thread>
#include <utility>

#include "harness/system/interrupt.hpp"
#include "harness/system/native.hpp"

namespace mazebench::harness {
namespace {

using namespace std::chrono_literals;

[[noreturn]] void fail() {
  throw std::system_error(errno, std::generic_category(), "cannot start a process");
}

bool send_bytes(int socket, const char* bytes, std::size_t size) {
  while (size > 0) {
    const ssize_t sent = send(socket, bytes, size, MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) {
      return false;
    }
    bytes += sent > 0 ? sent : 0;
    size -= sent > 0 ? sent : 0;
  }
  return true;
}

// A message is its size, then its bytes.
bool send_message(int socket, std::string_view text) {
  const std::size_t size = text.size();
  std::string message(reinterpret_cast<const char*>(&size), sizeof size);
  message += text;
  return send_bytes(socket, message.data(), message.size());
}

// `wait` returns when there is something to read, or false if nothing will come.
std::optional<std::string> receive_message(int socket, const std::function<bool()>& wait) {
  const auto receive = [&](char* bytes, std::size_t size) {
    while (size > 0) {
      const ssize_t got = wait() ? recv(socket, bytes, size, 0) : 0;
      if (got == 0 || (got < 0 && errno != EINTR)) {
        return false;
      }
      bytes += got > 0 ? got : 0;
      size -= got > 0 ? got : 0;
    }
    return true;
  };
  std::size_t size = 0;
  if (!receive(reinterpret_cast<char*>(&size), sizeof size)) {
    return std::nullopt;
  }
  std::string text(size, '\0');
  return receive(text.data(), size) ? std::optional(std::move(text)) : std::nullopt;
}

bool is_readable(int socket, std::chrono::milliseconds patience) {
  pollfd watched{socket, POLLIN, 0};
  return poll(&watched, 1, static_cast<int>(patience.count())) > 0;
}

[[noreturn]] void be_the_copy(Fork::Serve& serve, int socket, Fork::SharedNumber& shared_number,
                              [[maybe_unused]] pid_t parent) noexcept {
  stop_deferring_interrupts();
  std::signal(SIGTERM, SIG_DFL);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (getppid() != parent) {
    _exit(0);
  }
  std::ofstream("/proc/self/oom_score_adj") << 1000;  // when memory runs out, the copy goes first
#endif
  while (const std::optional<std::string> request = receive_message(socket, [] { return true; })) {
    const std::string reply = serve(*request, shared_number);
    std::fflush(stdout);
    send_message(socket, reply);
  }
  serve = nullptr;
  std::fflush(nullptr);
  _exit(0);
}

}  // namespace

bool can_fork() {
  return true;
}

bool has_other_threads() {
#ifdef __APPLE__
  thread_act_array_t threads = nullptr;
  mach_msg_type_number_t count = 0;
  if (task_threads(mach_task_self(), &threads, &count) != KERN_SUCCESS) {
    return true;
  }
  std::for_each_n(threads, count,
                  [](thread_act_t port) { mach_port_deallocate(mach_task_self(), port); });
  vm_deallocate(mach_task_self(), reinterpret_cast<vm_address_t>(threads), count * sizeof *threads);
  return count > 1;
#else
  std::error_code unknown;
  return std::distance(std::filesystem::directory_iterator("/proc/self/task", unknown), {}) > 1;
#endif
}

struct Fork::Handles {
  SharedNumber* shared_number = nullptr;
  std::array<int, 2> sockets{-1, -1};  // this end, and the copy's
  pid_t id = -1;
  bool is_busy = false;
  std::optional<Exit> exit;

  Handles() = default;
  Handles(const Handles&) = delete;
  Handles& operator=(const Handles&) = delete;
  ~Handles() {
    for (const int socket : sockets) {
      close(socket);
    }
    if (shared_number != nullptr) {
      munmap(shared_number, sizeof(SharedNumber));
    }
  }

  bool has_ended(int options = WNOHANG) {
    if (int status = 0; !exit && waitpid(id, &status, options) != 0) {
      exit = WIFSIGNALED(status) ? Exit{0, WTERMSIG(status)} : Exit{WEXITSTATUS(status), 0};
    }
    return exit.has_value();
  }

  void wait_or_kill() {
    for (const Deadline deadline = deadline_in(2s); !has_ended();
         std::this_thread::sleep_for(100us)) {
      if (Deadline::clock::now() > deadline) {
        kill(id, SIGKILL);
        has_ended(0);
      }
    }
  }
};

Fork::Fork(Serve serve) : handles_(std::make_unique<Handles>()) {
  void* const page = mmap(nullptr, sizeof(SharedNumber), PROT_READ | PROT_WRITE,
                          MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED) {
    fail();
  }
  handles_->shared_number = new (page) SharedNumber(0);
  std::array<int, 2>& sockets = handles_->sockets;
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()) != 0) {
    fail();
  }
  for (const int socket : sockets) {
    fcntl(socket, F_SETFD, FD_CLOEXEC);
  }
  std::signal(SIGCHLD, SIG_DFL);  // if this was inherited as ignored, exit codes would be lost
  std::fflush(stdout);            // or both would write what is waiting
  const pid_t parent = getpid();
  handles_->id = fork();
  if (handles_->id < 0) {
    fail();
  }
  close(std::exchange(sockets[handles_->id == 0 ? 0 : 1], -1));
  if (handles_->id == 0) {
    be_the_copy(serve, sockets[1], *handles_->shared_number, parent);
  }
}

Fork::~Fork() {
  shutdown(handles_->sockets[0], SHUT_RDWR);
  // Unlike SIGKILL, this lets it end the programs that it started.
  if (handles_->is_busy && !handles_->has_ended()) {
    kill(handles_->id, SIGTERM);
  }
  handles_->wait_or_kill();
}

std::optional<std::string> Fork::ask(std::string_view request,
                                     const std::function<void()>& waiting) {
  const int socket = handles_->sockets[0];
  handles_->is_busy = true;
  send_message(socket, request);
  std::optional<std::string> reply = receive_message(socket, [&] {
    while (!is_readable(socket, 50ms)) {
      stop_if_interrupted();
      waiting();
      // The end of the socket does not tell the exit: the copy's children may hold it open.
      if (handles_->has_ended()) {
        return false;
      }
    }
    return true;
  });
  handles_->is_busy = false;
  if (!reply) {
    handles_->wait_or_kill();
    stop_if_interrupted();  // Ctrl-C ends the copy too, through no fault of its own
  }
  return reply;
}

std::uint64_t Fork::shared_number() const {
  return *handles_->shared_number;
}

Exit Fork::exit() const {
  return *handles_->exit;
}

}  // namespace mazebench::harness
