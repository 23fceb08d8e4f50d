// Interrupts on POSIX: signals.
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "harness/system/native.hpp"

namespace mazebench::harness {

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    // A signal that is ignored, as under nohup, or that the host program handles, stays so.
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_DFL) {
      std::signal(signal, handle_interrupt);
    }
  }
}

void end_later(int signal, unsigned seconds) {
  static std::atomic<int> cause;
  cause = signal;
  std::signal(SIGALRM, [](int /*alarm*/) { end_by(cause); });
  alarm(seconds);
}

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace mazebench::harness
