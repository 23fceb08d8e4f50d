// Other programs, as child processes.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazebench::harness {

using Command = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;
using Seconds = std::chrono::duration<double>;
using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadline_in(Seconds seconds) {
  return Deadline::clock::now() + std::chrono::duration_cast<Deadline::duration>(seconds);
}

// At least 1, so that every ratio of times is defined.
double nanoseconds_for(const auto& work) {
  const Deadline began = Deadline::clock::now();
  work();
  const std::chrono::duration<double, std::nano> took = Deadline::clock::now() - began;
  return std::max(took.count(), 1.0);
}

// How a program ended.
struct Exit {
  int code = 0;
  int signal = 0;  // 0 unless a signal ended it

  bool clean() const { return code == 0 && signal == 0; }
  std::string text() const;  // "exited with code 3", "was ended by signal 6 (Aborted)"
};

// What a program wrote on standard output, and why the reading stopped.
struct Reading {
  enum class Stop : std::uint8_t { line, exit, timeout, flood };

  Stop stop;
  std::string text;
};

class Child;
struct Confinement;

// A running program, in a process group of its own (on Windows, a job). The whole group is killed
// when the program exits, when this object goes, and when this process ends, however it ends.
class Process {
 public:
  // Adds `environment` to this process's own. Throws InputError if the command cannot start.
  // A confinement must outlive this object. Its limits are enforced during the reads.
  explicit Process(const Command& command, const Environment& environment = {},
                   Confinement* confinement = nullptr);
  ~Process();

  // Never blocks or fails: what does not fit in the pipe follows during the next read.
  void send(std::string_view text);
  // Closes the program's standard input, once all that was sent has gone.
  void end_input();

  // The next line, without its newline. More than `limit` bytes without one is a flood.
  Reading read_line(Deadline deadline, std::size_t limit = std::size_t{1} << 28U) {
    return read(deadline, limit, true);
  }
  // All that is left, up to the program's exit. More than `limit` bytes is a flood.
  Reading read_to_exit(Deadline deadline, std::size_t limit) {
    return read(deadline, limit, false);
  }

  // Known once a read has stopped with `exit`.
  const std::optional<Exit>& exit() const { return exit_; }
  // Standard error so far; of a long one, the beginning and the end.
  std::string errors() const { return errors_; }
  // The same, with what is still in the pipe. It is then forgotten.
  std::string take_errors();

 private:
  Reading read(Deadline deadline, std::size_t limit, bool one_line);
  bool transfer(std::chrono::milliseconds patience);

  Confinement* confinement_;
  Deadline next_measurement_{};
  std::unique_ptr<Child> child_;
  std::string unsent_;
  bool input_ends_ = false;
  std::string unread_;
  std::string errors_;
  std::optional<Exit> exit_;
};

}  // namespace mazebench::harness
