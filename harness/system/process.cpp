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
constexpr std::string_view errors_gap = "\n[...]\n";
constexpr std::size_t errors_tail = 3072;

}  // namespace

Process::Process(const Command& command, const Environment& environment, Confinement* confinement)
    : confinement_(confinement) {
  if (command.empty()) {
    throw InputError("no command to start");
  }
  stop_if_interrupted();
  try {
    child_ = start_child(command, environment, confinement);
  } catch (const std::system_error& error) {
    throw InputError("cannot start '{}': {}", command[0], error.code().message());
  }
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

std::string Process::take_errors() {
  transfer(0ms);  // one read takes all that a pipe holds
  return std::exchange(errors_, {});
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
    if (const Deadline begin = Deadline::clock::now();
        confinement_ != nullptr && (exit_ || begin >= next_measurement_)) {
      enforce_limits(*confinement_, *child_, exit_, errors_);
      // A folder of many files is slow to measure.
      next_measurement_ =
          deadline_in(std::clamp<Seconds>(10 * (Deadline::clock::now() - begin), 20ms, 100ms));
    }
    if (!was_ready && exit_) {
      return stop(Reading::Stop::exit);
    }
  }
}

// True if any pipe was ready.
bool Process::transfer(std::chrono::milliseconds patience) {
  const bool was_ready = child_->receive(unread_, errors_, !unsent_.empty(), patience);
  if (!unsent_.empty()) {
    child_->write(unsent_, input_ends_);
  }
  if (errors_.size() > errors_head + errors_gap.size() + errors_tail) {
    errors_.replace(errors_head, errors_.size() - errors_head - errors_tail, errors_gap);
  }
  return was_ready;
}

}  // namespace mazebench::harness
