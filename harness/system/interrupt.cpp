#include "harness/system/interrupt.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>

namespace mazebench::harness {
namespace {

constexpr unsigned seconds_of_grace = 5;

std::array<std::atomic<void (*)()>, 4> clean_ups;
std::atomic<bool> has_last_words;
std::atomic<int> pending_signal;

void end_by(int signal) {
  for (const std::atomic<void (*)()>& slot : clean_ups) {
    if (void (*const clean_up)() = slot.load()) {
      clean_up();
    }
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void handle(int signal) {
  if (!has_last_words) {
    end_by(signal);
  } else if (int none = 0; pending_signal.compare_exchange_strong(none, signal)) {
    std::signal(SIGALRM, [](int /*alarm*/) { end_by(pending_signal); });
    alarm(seconds_of_grace);
  }
}

void catch_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    // A signal that is ignored, as under nohup, or that the host program handles, stays so.
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_DFL) {
      std::signal(signal, handle);
    }
  }
}

}  // namespace

LastWords::LastWords() {
  catch_signals();
  has_last_words = true;
}

LastWords::~LastWords() {
  std::fflush(stdout);
  has_last_words = false;
  if (pending_signal != 0) {
    end_by(pending_signal);
  }
}

void stop_if_interrupted() {
  if (pending_signal != 0) {
    throw Interrupted();
  }
}

void on_interrupt(void (*clean_up)()) {
  for (std::atomic<void (*)()>& slot : clean_ups) {
    if (void (*held)() = nullptr;
        slot.compare_exchange_strong(held, clean_up) || held == clean_up) {
      break;
    }
  }
  catch_signals();
}

void forget_last_words() {
  has_last_words = false;
  pending_signal = 0;
}

}  // namespace mazebench::harness
