// Puts problems to the solver that is being checked, and keeps all that it did as evidence.
#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "harness/check/options.hpp"
#include "harness/verify/checked_answer.hpp"
#include "harness/verify/solver_instance.hpp"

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

  std::size_t cells() const { return problem.maze->size().cells(); }
};

using Attempts = std::vector<const Attempt*>;

class OutOfTime : public std::exception {};

// An attempt that it returns lasts as long as it does. Once the total time is over, asking throws
// OutOfTime.
class SolverUnderTest {
 public:
  SolverUnderTest(Solver solver, CheckOptions options)
      : solver_(std::move(solver)), options_(std::move(options)) {}

  const CheckOptions& options() const { return options_; }

  const Attempt& ask(const Problem& problem) {
    return distrusts_memory ? ask_afresh(problem) : ask_next(problem);
  }
  // Of a new instance, which is first asked the earlier problems.
  const Attempt& ask_afresh(const Problem& problem, std::span<const Problem> earlier = {});
  // The attempts that no earlier problem may have spoilt.
  Attempts evidence() const;

  bool distrusts_memory = false;  // its answers depend on what it was asked before

 private:
  void end_instance();
  const Attempt& ask_next(const Problem& problem);

  Solver solver_;
  CheckOptions options_;
  std::chrono::steady_clock::time_point begin_ = std::chrono::steady_clock::now();
  std::shared_ptr<const Maze> maze_;  // that of the last problem
  std::optional<ReferenceSolver> reference_;
  SolverInstance instance_{solver_, options_.rules};
  std::vector<Problem> asked_;
  std::deque<Attempt> log_;
};

}  // namespace mazebench::harness
