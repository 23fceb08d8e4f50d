#include "harness/system/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>

#include "harness/system/native.hpp"
#include "harness/text/error.hpp"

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
  std::FILE* const taken = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "w");
  if (taken == nullptr || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
    throw InputError("this command needs standard output and standard error");
  }
  return taken;
}

}  // namespace mazebench::harness
