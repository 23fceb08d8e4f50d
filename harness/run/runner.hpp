// A solver in a process of its own, so that a crash, a hang or a lack of memory costs only its row.
// A new Runner knows nothing of what an earlier one was asked.
#pragma once

#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/run/timed_instance.hpp"
#include "harness/system/fork.hpp"

namespace mazebench::harness {

struct Isolation {
  // For one call to a solver. The default grows with the maze, and is ten times longer to prepare.
  std::optional<Seconds> timeout{};
  // Then a new Runner is only a new instance, nothing has a time limit, and memory is not measured.
  bool in_process = !can_fork();
  // Beyond the limit, so that a program can be ended by its own, which knows more of the cause.
  Seconds grace{};
};

Seconds default_timeout(Size size);

// In one process if that is asked for, if the system cannot fork, or if this program has started
// threads that a solver may depend on.
Isolation isolation_for(std::optional<Seconds> timeout, bool in_process);

// The Runner is of no more use after this.
class SolverFailed : public std::runtime_error {
 public:
  // `what` follows the solver's name: "was ended by signal 11 (Segmentation fault)".
  SolverFailed(std::size_t at, const std::string& what, bool hung = false)
      : std::runtime_error(what), problem(at), is_hang(hung) {}

  std::size_t problem;  // its place in the Runner's list
  bool is_hang;
};

// Make it while no other thread is at work; any one thread may then use it. Its functions are those
// of TimedInstance, and throw SolverFailed. The solver and the problems must outlive it.
class Runner {
 public:
  // `waiting` is called now and then during a long wait. To give up, it throws.
  Runner(const Solver& solver, std::span<const Problem> problems, Rules rules, Isolation isolation,
         std::function<void()> waiting);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner() = default;

  std::vector<Answer> answers(Slice slice);
  SolverUsage usage(Slice slice);
  Turn time(Slice slice, bool by_round_trip);

 private:
  std::string ask(const std::string& request);
  std::string ask_fork(const std::string& request);

  const Solver* solver_;
  std::span<const Problem> problems_;
  Isolation isolation_;
  std::function<void()> waiting_;
  Fork::Serve serve_;  // in this process
  Fork::SharedNumber last_call_ = 0;
  std::exception_ptr given_up_;
  std::optional<Fork> fork_;
};

}  // namespace mazebench::harness
