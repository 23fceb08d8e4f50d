#include "harness/system/interrupt.hpp"

#include <atomic>
#include <cstdio>

#include "harness/system/native.hpp"

namespace mazebench::harness {
namespace {

constexpr unsigned seconds_of_grace = 5;

std::atomic<bool> is_deferred;
std::atomic<int> pending_signal;

}  // namespace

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

void stop_deferring_interrupts() {
  is_deferred = false;
  pending_signal = 0;
}

}  // namespace mazebench::harness
