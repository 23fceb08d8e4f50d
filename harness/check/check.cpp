#include "harness/check/check.hpp"

#include <algorithm>
#include <utility>

#include "harness/check/diagnosis.hpp"
#include "harness/check/shrink.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/verify/panel.hpp"

namespace mazebench::harness {
namespace {

// The search for a counterexample ends at one that is small enough to work through by hand, or at
// one of these bounds. They count runs, not seconds, so that a check gives one result everywhere.
constexpr std::size_t small_enough = 100;
constexpr std::size_t max_runs = 1500;
constexpr std::size_t max_runs_for_one_failure = 500;
constexpr std::size_t max_failures = 8;
constexpr std::size_t largest_worth_trying = 1024;  // in cells, once a group has failed
constexpr std::size_t max_slow_runs = 10;           // that time out, or that shrink a timeout

std::size_t cells_of(const Trial& trial) {
  return trial.problem.maze->size().cells();
}

// For the solver's author, who needs no other solver as a witness.
std::string sentence_on(const Trial& trial) {
  if (!trial.answered()) {
    return fmt::format("{} {}.", trial.solver, trial.what);
  }
  if (trial.verdict == Verdict::illegal_path) {
    return fmt::format("The path {}.",
                       first_illegal_step(trial.problem, trial.rules, trial.answer.path)->what);
  }
  const Length best = length_of(*trial.problem.maze, trial.best, trial.rules);
  if (trial.verdict == Verdict::missed_path) {
    return fmt::format("The answer is that there is no path, but there is one of {}.",
                       counted(best.moves, "move"));
  }
  if (!trial.failed()) {
    return "";
  }
  if (trial.promise == Promise::fewest_moves || trial.rules.cost == CostModel::unit) {
    return fmt::format("The path takes {}, but the best takes {}.",
                       counted(trial.length().moves, "move"), best.moves);
  }
  return fmt::format("The path costs {}, but the best costs {}.", to_text(trial.length().cost),
                     to_text(best.cost));
}

class Checker {
 public:
  Checker(const Solver& solver, Rules rules, const std::vector<Group>& groups,
          const Progress& progress)
      : panel_({&solver}, rules),
        groups_(&groups),
        progress_(&progress),
        diagnosis_(rules, solver.promise_under(rules)) {}

  CheckResult run() && {
    run_groups();
    shrink_first_failures();
    shrink_later_failures();
    if (result_.counterexample) {
      result_.counterexample->cause = diagnosis_.cause_of(result_.counterexample->trial);
    }
    return std::move(result_);
  }

 private:
  Trial try_problem(const Problem& problem) {
    Trial trial = std::move(panel_.examine(problem).trials.front());
    trial.what = sentence_on(trial);
    diagnosis_.note(trial);
    return trial;
  }

  void run_groups() {
    double total = 0;
    for (const Group& group : *groups_) {
      total += static_cast<double>(group.problems.size());
    }
    std::size_t before = 0;
    for (const Group& group : *groups_) {
      GroupResult outcome{group.name, group.problems.size()};
      for (const NamedProblem& each : group.problems) {
        (*progress_)(static_cast<double>(before + outcome.passed) / total, group.name);
        Trial trial = try_problem(each.problem);
        if (trial.failed()) {
          outcome.failure = std::move(trial);
          outcome.failed_problem = each.name;
          break;
        }
        ++outcome.passed;
      }
      before += group.problems.size();
      result_.groups.push_back(std::move(outcome));
    }
  }

  bool may_run() const { return result_.shrinking_runs < max_runs && slow_runs_ < max_slow_runs; }

  bool wants_another_failure() const {
    return may_run() && failures_shrunk_ < max_failures &&
           (!result_.counterexample || cells_of(result_.counterexample->trial) > small_enough);
  }

  Trial rerun(const Problem& problem, bool for_a_timeout) {
    (*progress_)(std::max(static_cast<double>(result_.shrinking_runs) / max_runs,
                          static_cast<double>(slow_runs_) / max_slow_runs),
                 "shrinking a failure");
    Trial trial = try_problem(problem);
    ++result_.shrinking_runs;
    slow_runs_ += for_a_timeout || trial.verdict == Verdict::timeout ? 1 : 0;
    return trial;
  }

  void shrink_failure(const Trial& failure, const std::string& group) {
    const std::size_t last_run = result_.shrinking_runs + max_runs_for_one_failure;
    Trial shrunk = shrink(failure, failure.rules, [&](const Problem& problem) {
      return may_run() && result_.shrinking_runs < last_run
                 ? std::optional(rerun(problem, failure.verdict == Verdict::timeout))
                 : std::nullopt;
    });
    ++failures_shrunk_;
    if (!result_.counterexample || cells_of(shrunk) < cells_of(result_.counterexample->trial)) {
      result_.counterexample = {std::move(shrunk), group};
    }
  }

  // The smallest first; but one whose cause is known teaches more than a smaller one without.
  void shrink_first_failures() {
    std::vector<const GroupResult*> failed;
    for (const GroupResult& group : result_.groups) {
      if (group.failure) {
        failed.push_back(&group);
      }
    }
    std::ranges::stable_sort(failed, {}, [&](const GroupResult* group) {
      const Trial& trial = *group->failure;
      return std::pair(!diagnosis_.cause_of(trial), cells_of(trial));
    });
    for (const GroupResult* group : failed) {
      if (wants_another_failure()) {
        shrink_failure(*group->failure, group->name);
      }
    }
  }

  // Goes on from where each group stopped.
  void shrink_later_failures() {
    for (std::size_t g = 0; g < groups_->size(); ++g) {
      const Group& group = (*groups_)[g];
      for (std::size_t i = result_.groups[g].passed + 1;
           i < group.problems.size() && wants_another_failure(); ++i) {
        const NamedProblem& each = group.problems[i];
        if (each.problem.maze->size().cells() > largest_worth_trying) {
          continue;
        }
        if (const Trial trial = rerun(each.problem, false); trial.failed()) {
          shrink_failure(trial, group.name);
        }
      }
    }
  }

  Panel panel_;
  const std::vector<Group>* groups_;
  const Progress* progress_;
  Diagnosis diagnosis_;
  CheckResult result_;
  std::size_t slow_runs_ = 0;
  std::size_t failures_shrunk_ = 0;
};

}  // namespace

CheckResult check(const Solver& solver, Rules rules, const std::vector<Group>& groups,
                  const Progress& progress) {
  return Checker(solver, rules, groups, progress).run();
}

}  // namespace mazebench::harness
