// The terminal on POSIX, and the signals by which it, or anyone, interrupts the program.
#include "harness/system/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "harness/system/native.hpp"
#include "harness/system/posix/posix.hpp"

namespace mazebench::harness {

void prepare_streams() {
  std::signal(SIGXFSZ, SIG_IGN);
  // The next file to be opened would take a closed stream's number, and get what is meant for it.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) {
      open("/dev/null", stream == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
    }
  }
}

bool is_console(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

std::optional<int> terminal_width() {
  winsize terminal{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &terminal) != 0 || terminal.ws_col == 0) {
    return std::nullopt;
  }
  return terminal.ws_col;
}

std::FILE* take_standard_output() {
  std::fflush(stdout);
  File taken = duplicate(STDOUT_FILENO);
  check_errno(dup2(STDERR_FILENO, STDOUT_FILENO) >= 0);
  return taken.release();
}

// The shell has expanded it, unless the user quoted it.
std::vector<std::string> expand_wildcards(const std::string& argument) {
  return {argument};
}

void catch_interrupts() {
  for (const int signal : interrupt_signals) {
    // A signal that is ignored, as under nohup, or that the host program handles, stays so.
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_DFL) {
      std::signal(signal, handle_interrupt);
    }
  }
}

void end_by(int signal) {
  remove_partial_file();
  clear_leftovers();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void end_later(int signal, unsigned seconds) {
  static std::atomic<int> cause;
  cause = signal;
  std::signal(SIGALRM, [](int /*alarm*/) { end_by(cause); });
  alarm(seconds);
}

}  // namespace mazebench::harness
