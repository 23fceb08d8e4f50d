#include "harness/system/process.hpp"

#include <algorithm>
#include <utility>

#include "harness/system/interrupt.hpp"
#include "harness/system/native.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t errors_head = 1024;
constexpr std::size_t errors_tail = 3072;

}  // namespace

Deadline deadline_in(std::chrono::duration<double> seconds) {
  return Deadline::clock::now() + std::chrono::duration_cast<Deadline::duration>(seconds);
}

Process::Process(const Command& command, const Environment& environment, Confinement* confinement)
    : confinement_(confinement) {
  if (command.empty()) {
    throw InputError("no command to start");
  }
  stop_if_interrupted();
  child_ = std::make_unique<Child>(command, environment, confinement);
}

Process::~Process() = default;

void Process::send(std::string_view text) {
  unsent_ += text;
  child_->write(unsent_, input_ends_);
}

void Process::end_input() {
  input_ends_ = true;
  child_->write(unsent_, input_ends_);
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

std::string Process::take_errors() {
  transfer(0ms);  // one read takes all that a pipe holds
  std::string taken = errors();
  errors_.clear();
  errors_cut_ = false;
  return taken;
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
    stop_if_interrupted();
    late = Deadline::clock::now() >= deadline;
    // The end of the pipes does not tell the exit: the program's children may hold them open.
    if (!exit_) {
      exit_ = child_->exit();
    }
    const bool was_ready = transfer(exit_ || late ? 0ms : 10ms);
    if (confinement_ != nullptr) {
      enforce_limits();
    }
    if (!was_ready && exit_) {
      return stop(Reading::Stop::exit);
    }
  }
}

void Process::enforce_limits() {
  const Deadline begin = Deadline::clock::now();
  if (!exit_ && begin < next_measurement_) {
    return;
  }
  std::optional<Limit> limit = limit_exceeded(*confinement_, child_->resource_use());
  if (limit) {
    child_->stop();
  } else if (exit_ && !exit_->clean()) {
    limit = limit_named_in(*confinement_, errors_);
  }
  if (!confinement_->limit_met) {
    confinement_->limit_met = limit;
  }
  if (constexpr int killed = 9; exit_ && exit_->signal == killed && !confinement_->limit_met) {
    throw InputError("it was killed within its limits; this machine may be short of memory");
  }
  // A folder of many files is slow to measure.
  const Deadline end = Deadline::clock::now();
  next_measurement_ = end + std::clamp<Deadline::duration>(10 * (end - begin), 20ms, 100ms);
}

// True if any pipe was ready.
bool Process::transfer(std::chrono::milliseconds patience) {
  const bool was_ready = child_->receive(unread_, errors_, !unsent_.empty(), patience);
  if (!unsent_.empty()) {
    child_->write(unsent_, input_ends_);
  }
  if (errors_.size() > errors_head + errors_tail) {
    errors_.erase(errors_head, errors_.size() - errors_head - errors_tail);
    errors_cut_ = true;
  }
  return was_ready;
}

}  // namespace mazebench::harness
