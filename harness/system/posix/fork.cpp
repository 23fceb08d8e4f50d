#include "harness/system/fork.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <csignal>
#include <fstream>
#include <span>
#include <thread>

#include "harness/system/interrupt.hpp"
#include "harness/system/posix/posix.hpp"

namespace mazebench::harness {
namespace {

using namespace std::chrono_literals;

void check_start(bool succeeded) {
  if (!succeeded) {
    throw std::system_error(errno, std::generic_category(), "cannot start a process");
  }
}

// Repeats a call that sends or receives part of the bytes. False if the other end has gone.
bool transfer_all(std::span<char> bytes, const auto& transfer) {
  while (!bytes.empty()) {
    const ssize_t size = transfer(bytes);
    if (size == 0 || (size < 0 && errno != EINTR)) {
      return false;
    }
    bytes = bytes.subspan(std::max<ssize_t>(size, 0));
  }
  return true;
}

// A message is its size, then its bytes.
void send_message(int socket, std::string_view text) {
  const std::size_t size = text.size();
  std::string message(reinterpret_cast<const char*>(&size), sizeof size);
  transfer_all(message.append(text), [&](std::span<char> rest) {
    return send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
  });
}

// `wait` returns when there is something to read, or false if nothing will come.
std::optional<std::string> receive_message(int socket, const std::function<bool()>& wait) {
  const auto receive = [&](std::span<char> rest) {
    return wait() ? recv(socket, rest.data(), rest.size(), 0) : 0;
  };
  std::size_t size = 0;
  if (!transfer_all({reinterpret_cast<char*>(&size), sizeof size}, receive)) {
    return std::nullopt;
  }
  std::string text(size, '\0');
  return transfer_all(text, receive) ? std::optional(std::move(text)) : std::nullopt;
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

Fork::Fork(Serve serve) {
  void* const page = mmap(nullptr, sizeof(SharedNumber), PROT_READ | PROT_WRITE,
                          MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  check_start(page != MAP_FAILED);
  shared_number_.reset(new (page) SharedNumber(0),
                       [](SharedNumber* number) { munmap(number, sizeof *number); });
  std::array<int, 2> sockets{};
  check_start(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()) == 0);
  Descriptor ours(sockets[0]);
  const Descriptor theirs(sockets[1]);
  for (const int socket : sockets) {
    fcntl(socket, F_SETFD, FD_CLOEXEC);
  }
  std::signal(SIGCHLD, SIG_DFL);  // if this was inherited as ignored, exit codes would be lost
  std::fflush(stdout);            // or both would write what is waiting
  const pid_t parent = getpid();
  if (id_ = fork(); id_ == 0) {
    ours.close();
    be_the_copy(serve, theirs.number, *shared_number_, parent);
  }
  check_start(id_ > 0);
  socket_ = ours.release();
}

Fork::~Fork() {
  shutdown(socket_, SHUT_RDWR);
  // Unlike SIGKILL, this lets it end the programs that it started.
  if (is_busy_ && !has_ended()) {
    kill(id_, SIGTERM);
  }
  wait_or_kill();
  close(socket_);
}

std::optional<std::string> Fork::ask(std::string_view request,
                                     const std::function<void()>& waiting) {
  is_busy_ = true;
  send_message(socket_, request);
  std::optional<std::string> reply = receive_message(socket_, [&] {
    constexpr int patience_ms = 50;
    for (pollfd watched{socket_, POLLIN, 0}; poll(&watched, 1, patience_ms) <= 0;) {
      stop_if_interrupted();
      waiting();
      // The end of the socket does not tell the exit: the copy's children may hold it open.
      if (has_ended()) {
        return false;
      }
    }
    return true;
  });
  is_busy_ = false;
  if (!reply) {
    wait_or_kill();
    stop_if_interrupted();  // Ctrl-C ends the copy too, through no fault of its own
  }
  return reply;
}

bool Fork::has_ended() {
  if (int status = 0; !exit_ && waitpid(id_, &status, WNOHANG) != 0) {
    exit_ = WIFSIGNALED(status) ? Exit{0, WTERMSIG(status)} : Exit{WEXITSTATUS(status), 0};
  }
  return exit_.has_value();
}

void Fork::wait_or_kill() {
  for (const Deadline end = deadline_in(2s); !has_ended(); std::this_thread::sleep_for(100us)) {
    if (Deadline::clock::now() > end) {
      kill(id_, SIGKILL);
    }
  }
}

}  // namespace mazebench::harness
