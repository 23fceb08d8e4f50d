#include "harness/check/trial.hpp"

#include <array>

namespace mazebench::harness {
namespace {

Reference reference_for(const Problem& problem, Rules rules) {
  return Referee(*problem.maze, rules).reference(problem.start, problem.goal);
}

const Path& best_of(const Reference& reference, Promise promise) {
  return promise == Promise::fewest_moves ? reference.fewest_moves : reference.cheapest;
}

std::optional<Fault> fault_of(const Problem& problem, Rules rules, const Reference& reference,
                              Promise promise, const Path& path) {
  return judge(problem, rules, reference, std::array{Claim{"the solver", promise, &path}}).front();
}

std::string shortfall(const Path& path, const Path& best, Rules rules, Promise promise) {
  if (promise == Promise::fewest_moves || rules.cost == CostModel::unit) {
    return fmt::format("The path takes {}, but the best takes {}.",
                       counted(path.size() - 1, "move"), best.size() - 1);
  }
  return fmt::format("The path costs {}, but the best costs {}.",
                     to_text(length_of(path, rules).cost), to_text(length_of(best, rules).cost));
}

}  // namespace

Path best_path(const Problem& problem, Rules rules, Promise promise) {
  return best_of(reference_for(problem, rules), promise);
}

bool keeps_promise(const Problem& problem, Rules rules, Promise promise, const Path& path) {
  return !fault_of(problem, rules, reference_for(problem, rules), promise, path);
}

Trial answered(const Problem& problem, Rules rules, Promise promise, Path path) {
  const Reference reference = reference_for(problem, rules);
  const std::optional<Fault> fault = fault_of(problem, rules, reference, promise, path);
  Trial trial{problem, best_of(reference, promise), std::move(path)};
  if (!fault) {
    return trial;
  }
  if (fault->breach == Breach::illegal_path) {
    const IllegalStep step = first_illegal_step(problem, rules, *trial.path).value();
    trial.verdict = Verdict::illegal_path;
    trial.foul = step.foul;
    trial.what = fmt::format("The path {}.", step.what);
  } else if (fault->breach == Breach::missed_path) {
    trial.verdict = Verdict::missed_path;
    trial.what = fmt::format("The answer is that there is no path, but there is one of {}.",
                             counted(trial.best.size() - 1, "move"));
  } else {
    trial.verdict = Verdict::not_optimal;
    trial.what = shortfall(*trial.path, trial.best, rules, promise);
  }
  return trial;
}

Trial unanswered(const Problem& problem, Rules rules, Promise promise, Verdict verdict,
                 std::string what) {
  return {.problem = problem,
          .best = best_path(problem, rules, promise),
          .verdict = verdict,
          .what = std::move(what)};
}

}  // namespace mazebench::harness
