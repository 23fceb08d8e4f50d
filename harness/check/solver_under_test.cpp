#include "harness/check/solver_under_test.hpp"

#include <array>

#include "harness/programs/printed_path.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

constexpr std::size_t problems_recalled = 16;

// A program's G comes as an opening of the cell just before its expansion.
class TraceRecorder : public Observer {
 public:
  explicit TraceRecorder(Trace& trace) : trace_(trace) {}

  void cell_opened(const Opening& opening, const Counts& /*counts*/) override { last_ = opening; }
  void cell_expanded(Cell cell, const Counts& /*counts*/) override {
    trace_.push_back({cell, last_ && last_->cell == cell ? std::optional(last_->g) : std::nullopt});
    last_.reset();
  }

 private:
  Trace& trace_;
  std::optional<Opening> last_;
};

// The verifier names any better path. The solver's author is shown a best one, so that is named.
std::string sentence_on(const CheckedAnswer& failure) {
  if (failure.verdict != Verdict::not_optimal || failure.bound) {
    return fmt::format("{} {}{}", failure.solver, failure.what,
                       failure.what.ends_with('?') ? "" : ".");
  }
  const Length own = failure.length();
  const Length best = length_of(*failure.problem.maze, failure.best, failure.rules);
  return fmt::format("The path takes {} and costs {}, but the best takes {} and costs {}.",
                     counted(own.moves, "move"), to_text(own.cost), best.moves, to_text(best.cost));
}

}  // namespace

void SolverUnderTest::end_instance() {
  instance_ = SolverInstance(solver_, options_.rules);
  asked_.clear();
}

const Attempt& SolverUnderTest::ask_afresh(const Problem& problem,
                                           std::span<const Problem> earlier) {
  end_instance();
  for (const Problem& each : earlier) {
    ask_next(each);
  }
  return ask_next(problem);
}

const Attempt& SolverUnderTest::ask_next(const Problem& problem) {
  if (options_.total_time && std::chrono::steady_clock::now() - begin_ > *options_.total_time) {
    throw OutOfTime();
  }
  if (problem.maze != maze_) {
    reference_.emplace(*problem.maze, options_.rules);
    maze_ = problem.maze;
  }
  Attempt attempt{{}, {}, asked_};
  const auto search = [&](std::size_t /*solver*/) {
    try {
      instance_.prepare(problem);
      TraceRecorder recorder(attempt.trace);
      return instance_.search(problem, options_.has_expansions() ? &recorder : nullptr);
    } catch (const NoAnswer& none) {
      attempt.is_before_any_maze = none.is_before_any_maze;
      attempt.cause = none.cause;
      throw;
    }
  };
  CheckedAnswer& checked = attempt;
  checked = ask_and_judge(std::array{&solver_}, problem, options_.rules,
                          reference_->reference(problem.start, problem.goal), search)[0];
  checked.what = checked.failed() ? sentence_on(checked) : "";
  if (!checked.answered()) {
    end_instance();  // it may be in any state
  } else if (options_.contact != Contact::one_shot) {
    asked_.push_back(problem);
    if (asked_.size() > problems_recalled) {
      asked_.erase(asked_.begin());
    }
  }
  return log_.emplace_back(std::move(attempt));
}

Attempts SolverUnderTest::evidence() const {
  Attempts attempts;
  for (const Attempt& attempt : log_) {
    if (!distrusts_memory || attempt.earlier.empty()) {
      attempts.push_back(&attempt);
    }
  }
  return attempts;
}

}  // namespace mazebench::harness
