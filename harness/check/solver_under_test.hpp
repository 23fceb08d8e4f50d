// Puts problems to the solver that is being checked, and keeps all that it did as evidence.
#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <exception>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/check/options.hpp"
#include "harness/verify/solver_set.hpp"

namespace mazebench::harness {

struct Expansion {
  Cell cell;                  // inside the maze
  std::optional<double> g{};  // as the solver reported it
};

using Trace = std::vector<Expansion>;

// Its `what` is a whole sentence.
struct Attempt : CheckedAnswer {
  Trace trace{};
  std::vector<Problem> earlier{};        // the last few that the same instance had been asked
  std::optional<std::string> cause{};    // where the failure itself shows it
  std::optional<std::size_t> misstep{};  // of a `wrong-algorithm`: its place in the trace
  bool is_before_any_maze = false;
};

using Attempts = std::vector<const Attempt*>;

class OutOfTime : public std::exception {};

// An attempt that it returns lasts as long as it does. Once the total time is over, asking throws
// OutOfTime.
class SolverUnderTest {
 public:
  SolverUnderTest(const Solver& solver, const CheckOptions& options);
  SolverUnderTest(const SolverUnderTest&) = delete;
  SolverUnderTest& operator=(const SolverUnderTest&) = delete;

  const Attempt& ask(const Problem& problem);
  // Of a new instance, which is first asked the earlier problems.
  const Attempt& ask_afresh(const Problem& problem, std::span<const Problem> earlier = {});

  // The solver's answers depend on what it was asked before. From now on, `ask` asks afresh.
  void distrust_memory() { distrusts_memory_ = true; }
  bool distrusts_memory() const { return distrusts_memory_; }
  // The attempts that no earlier problem may have spoilt.
  Attempts evidence() const;

 private:
  const Attempt& ask_next(const Problem& problem);
  Search watching(Search search, const Maze& maze);

  Rules rules_;
  bool is_watched_;
  bool keeps_state_;
  std::optional<std::chrono::duration<double>> total_time_;
  std::chrono::steady_clock::time_point begin_ = std::chrono::steady_clock::now();
  Solver watched_;
  Attempt current_;
  std::optional<SolverSet> solver_set_;
  std::vector<Problem> asked_;
  bool distrusts_memory_ = false;
  std::deque<Attempt> log_;
};

}  // namespace mazebench::harness
