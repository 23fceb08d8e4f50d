#include "harness/system/interrupt.hpp"

#include <array>
#include <atomic>
#include <cstdio>

#include "harness/system/native.hpp"

namespace mazebench::harness {
namespace {

constexpr unsigned seconds_of_grace = 5;

std::array<std::atomic<void (*)()>, 4> clean_ups;
std::atomic<bool> is_deferred;
std::atomic<int> pending_signal;

}  // namespace

void end_by(int signal) {
  for (const std::atomic<void (*)()>& slot : clean_ups) {
    if (void (*const clean_up)() = slot.load()) {
      clean_up();
    }
  }
  die_of(signal);
}

void handle_interrupt(int signal) {
  if (!is_deferred) {
    end_by(signal);
  } else if (int none = 0; pending_signal.compare_exchange_strong(none, signal)) {
    end_later(signal, seconds_of_grace);
  }
}

DeferredInterrupt::DeferredInterrupt() {
  catch_interrupts();
  is_deferred = true;
}

DeferredInterrupt::~DeferredInterrupt() {
  std::fflush(stdout);
  is_deferred = false;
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
  catch_interrupts();
}

void stop_deferring_interrupts() {
  is_deferred = false;
  pending_signal = 0;
}

}  // namespace mazebench::harness
