// One instance of a solver at work on a list of problems: what happens inside a Runner.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "harness/run/problems.hpp"
#include "harness/verify/solver_instance.hpp"

namespace mazebench::harness {

struct TimedSearch {
  double elapsed_ns = 0;
  double cost = 0;
  std::uint64_t cells = 0;  // on the path
};

struct TurnTotals {
  double elapsed_ns = 0;    // of the searches
  double processor_ns = 0;  // of the searches; 0 where it cannot be measured
  double prepare_ns = 0;
  double mazes = 0;      // that were prepared
  double length_ns = 0;  // of the whole turn
  double start_ns = 0;   // from making the instance to its first answer, in whichever turn that was
};

// The times of a slice of the problems.
struct Turn {
  TurnTotals totals{};
  std::vector<TimedSearch> searches{};
};

// What a pass without a warm-up or a clock finds out about a solver.
struct SolverUsage {
  std::uint64_t memory_bytes = 0;  // 0 if it was not measured
  double warm_up_seconds = 0;
  bool uses_threads = false;
  bool is_program = false;
  bool is_round_trip = false;  // most of its answers came with no time that could be believed
};

enum class SolverCall : std::uint8_t { preparing, searching };

// Whatever the solver throws comes out. The solver and the problems must outlive it.
class TimedInstance {
 public:
  // `announce` is told of each call to the solver, just before it.
  TimedInstance(const Solver& solver, std::span<const Problem> problems, Rules rules,
                std::function<void(std::size_t problem, SolverCall call)> announce);

  Answer answer(std::size_t problem);
  // It must be the first call. See `start_memory_meter` for where memory may be measured.
  SolverUsage usage(Slice slice, bool measures_memory);
  // A program is timed by its own clock where that can be believed, unless `by_round_trip`.
  Turn time(Slice slice, bool by_round_trip);

 private:
  double prepare(std::size_t problem);

  const Solver* solver_;
  SolverInstance instance_;
  std::span<const Problem> problems_;
  Rules rules_;
  std::function<void(std::size_t problem, SolverCall call)> announce_;
  double start_ns_ = 0;
  bool is_program_ = false;
  std::function<double()> program_clock_;
};

}  // namespace mazebench::harness
