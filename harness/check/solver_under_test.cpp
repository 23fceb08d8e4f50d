#include "harness/check/solver_under_test.hpp"

#include <utility>

#include "harness/programs/printed_path.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

constexpr std::size_t problems_recalled = 16;

class TraceRecorder : public Observer {
 public:
  TraceRecorder(const Maze& maze, Trace& trace) : maze_(&maze), trace_(&trace) {}

  void cell_opened(const Opening& opening, const Counts& /*counts*/) override { last_ = opening; }

  // A program's G comes as an opening of the cell just before.
  void cell_expanded(Cell cell, const Counts& /*counts*/) override {
    const std::optional<Opening> opening = std::exchange(last_, std::nullopt);
    if (maze_->contains(cell)) {
      trace_->push_back(
          {cell, opening && opening->cell == cell ? std::optional(opening->g) : std::nullopt});
    }
  }

 private:
  const Maze* maze_;
  Trace* trace_;
  std::optional<Opening> last_;
};

// For the solver's author, who needs no other solver as a witness.
std::string sentence_on(const CheckedAnswer& checked) {
  if (!checked.answered()) {
    return fmt::format("{} {}{}", checked.solver, checked.what,
                       checked.what.ends_with('?') ? "" : ".");
  }
  if (!checked.failed()) {
    return "";
  }
  if (checked.verdict == Verdict::illegal_path) {
    return fmt::format(
        "The path {}.",
        first_illegal_step(checked.problem, checked.rules, checked.answer.path)->what);
  }
  const Length best = length_of(*checked.problem.maze, checked.best, checked.rules);
  if (checked.verdict == Verdict::missed_path) {
    return fmt::format("The answer is that there is no path, but there is one of {}.",
                       counted(best.moves, "move"));
  }
  if (checked.bound && checked.promise != Promise::cheapest &&
      (checked.promise == Promise::any || checked.length().moves == best.moves)) {
    const Path cheapest = best_path(checked.problem, checked.rules, Promise::cheapest);
    return fmt::format("The path costs {}, which is over {} times the best, {}.",
                       to_text(checked.length().cost), *checked.bound,
                       to_text(length_of(*checked.problem.maze, cheapest, checked.rules).cost));
  }
  if (checked.promise == Promise::fewest_moves ||
      (checked.rules.cost == CostModel::unit && !checked.problem.maze->has_terrain())) {
    return fmt::format("The path takes {}, but the best takes {}.",
                       counted(checked.length().moves, "move"), best.moves);
  }
  return fmt::format("The path costs {}, but the best costs {}.", to_text(checked.length().cost),
                     to_text(best.cost));
}

auto noting_cause(Attempt& attempt, const auto& call) {
  try {
    return call();
  } catch (const NoAnswer& none) {
    attempt.is_before_any_maze = none.is_before_any_maze;
    if (const auto* const explained = dynamic_cast<const ExplainedNoAnswer*>(&none)) {
      attempt.cause = explained->cause;
    }
    throw;
  }
}

}  // namespace

SolverUnderTest::SolverUnderTest(const Solver& solver, const CheckOptions& options)
    : rules_(options.rules),
      is_watched_(options.has_expansions()),
      keeps_state_(options.contact != Contact::one_shot),
      total_time_(options.total_time),
      watched_(solver) {
  watched_.instantiate = [this, instantiate = solver.instantiate]() -> Prepare {
    return [this, prepare = instantiate()](const Maze& maze, Rules under) {
      return watching(noting_cause(current_, [&] { return prepare(maze, under); }), maze);
    };
  };
  solver_set_.emplace(std::vector<const Solver*>{&watched_}, rules_);
}

Search SolverUnderTest::watching(Search search, const Maze& maze) {
  return [this, &maze, search = std::move(search)](Cell start, Cell goal, Observer* /*nobody*/) {
    TraceRecorder recorder(maze, current_.trace);
    return noting_cause(current_,
                        [&] { return search(start, goal, is_watched_ ? &recorder : nullptr); });
  };
}

const Attempt& SolverUnderTest::ask(const Problem& problem) {
  return distrusts_memory_ ? ask_afresh(problem) : ask_next(problem);
}

const Attempt& SolverUnderTest::ask_afresh(const Problem& problem,
                                           std::span<const Problem> earlier) {
  solver_set_.emplace(std::vector<const Solver*>{&watched_}, rules_);
  asked_.clear();
  for (const Problem& each : earlier) {
    ask_next(each);
  }
  return ask_next(problem);
}

const Attempt& SolverUnderTest::ask_next(const Problem& problem) {
  if (total_time_ && std::chrono::steady_clock::now() - begin_ > *total_time_) {
    throw OutOfTime();
  }
  current_ = {};
  CheckedAnswer& checked = current_;
  checked = std::move(solver_set_->examine(problem).front());
  checked.what = sentence_on(checked);
  current_.earlier = asked_;
  // An instance that gave no answer is replaced.
  if (!checked.answered()) {
    asked_.clear();
  } else if (keeps_state_) {
    asked_.push_back(problem);
    if (asked_.size() > problems_recalled) {
      asked_.erase(asked_.begin());
    }
  }
  return log_.emplace_back(std::move(current_));
}

Attempts SolverUnderTest::evidence() const {
  Attempts attempts;
  for (const Attempt& attempt : log_) {
    if (!distrusts_memory_ || attempt.earlier.empty()) {
      attempts.push_back(&attempt);
    }
  }
  return attempts;
}

}  // namespace mazebench::harness
