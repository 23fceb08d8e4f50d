#include "harness/check/check.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "harness/check/diagnosis.hpp"
#include "harness/check/edge_cases.hpp"
#include "harness/check/shrink.hpp"

namespace mazebench::harness {
namespace {

constexpr std::size_t max_failures = 8;       // of one kind, or in one group
constexpr std::size_t max_silent_groups = 3;  // in a row, that time out before any pass
constexpr std::size_t max_unanswered_probes = 6;

// The gravest sort first.
struct FailureKind {
  bool is_unrepeatable = false;
  Circumstance circumstance = Circumstance::ordinary;
  Verdict verdict = Verdict::ok;

  friend auto operator<=>(const FailureKind&, const FailureKind&) = default;
};

FailureKind kind_of(const Attempt& attempt) {
  return {false, attempt.misstep ? Circumstance::ordinary : circumstance_of(attempt.best),
          attempt.verdict};
}

// Which of a group's other problems are still asked, after one that got no reliable answer.
enum class StillAsked : std::uint8_t { all, ordinary_ones, none };

class Checker {
 public:
  Checker(const Solver& solver, const CheckOptions& options, const Progress& progress)
      : options_(options), solver_(solver, options), progress_(progress) {}

  CheckResult run(const std::vector<Group>& groups) && {
    for (const Group& group : groups) {
      run_group(group);
    }
    solver_.distrusts_memory = failures_.contains({.is_unrepeatable = true});
    if (options_.contact != Contact::linked && silent_groups_ < max_silent_groups &&
        (options_.has_expansions() || !failures_.empty())) {
      ask_probes();
    }
    if (options_.expected) {
      judge_searches();
    }
    if (options_.has_expansions()) {
      study_expansions();
    }
    for (auto& [kind, failures] : failures_) {
      // Where ordinary problems fail in the same way, a special case is no kind of its own.
      if (kind.circumstance == Circumstance::ordinary ||
          !failures_.contains({.verdict = kind.verdict})) {
        show(kind, failures);
      }
    }
    // A path that is wrong matters more than how it was found, and a cause teaches more than none.
    std::ranges::stable_sort(result_.counterexamples, {}, [](const Counterexample& each) {
      return std::tuple(each.attempt.verdict == Verdict::wrong_algorithm,
                        circumstance_of(each.attempt.best) != Circumstance::ordinary,
                        !each.attempt.cause, each.attempt.verdict == Verdict::not_optimal);
    });
    result_.shrinking_runs = shrinking_runs_.all;
    return std::move(result_);
  }

 private:
  void run_group(const Group& group) {
    GroupResult outcome{group.name, group.problems.size()};
    StillAsked asked = silent_groups_ < max_silent_groups ? StillAsked::all : StillAsked::none;
    for (const NamedProblem& each : group.problems) {
      if (outcome.asked - outcome.passed == max_failures) {
        break;  // the rest count neither for the solver nor against it
      }
      progress_(static_cast<double>(outcome.asked) / static_cast<double>(outcome.problems),
                group.name);
      if (asked == StillAsked::all || (asked == StillAsked::ordinary_ones && is_ordinary(each))) {
        asked = std::max(asked, put(each, outcome));
      } else if (asked == StillAsked::none && options_.expected && is_ordinary(each)) {
        ++result_.paths_to_find;
      }
    }
    if (outcome.asked > 0) {
      const bool is_silent = outcome.passed == 0 && result_.verdict_of(outcome) == "timeout";
      silent_groups_ = is_silent ? silent_groups_ + 1 : 0;
    }
    result_.groups.push_back(std::move(outcome));
  }

  bool is_ordinary(const NamedProblem& each) const {
    return circumstance_of(best_path(each.problem, options_.rules, Promise::any)) ==
           Circumstance::ordinary;
  }

  StillAsked put(const NamedProblem& each, GroupResult& outcome) {
    const Attempt* attempt = &solver_.ask(each.problem);
    FailureKind kind = kind_of(*attempt);
    if (attempt->failed() && attempt->verdict != Verdict::timeout && !attempt->earlier.empty() &&
        !failures_.contains(kind)) {
      const Attempt& alone = solver_.ask_afresh(each.problem);
      kind = alone.failed() ? kind_of(alone) : FailureKind{.is_unrepeatable = true};
      attempt = alone.failed() ? &alone : attempt;
    }
    searches_.emplace_back(attempt, each.name);
    result_.paths_to_find += attempt->best.size() > 1 ? 1 : 0;
    record(*attempt, kind, each.name, outcome);
    if (attempt->answered() && !kind.is_unrepeatable) {
      return StillAsked::all;
    }
    return kind.circumstance == Circumstance::ordinary ? StillAsked::none
                                                       : StillAsked::ordinary_ones;
  }

  void record(const Attempt& attempt, FailureKind kind, const std::string& name,
              GroupResult& outcome) {
    ++outcome.asked;
    if (!attempt.failed()) {
      ++outcome.passed;
      return;
    }
    if (!outcome.failure || failures_[kind].size() < max_failures) {
      failures_[kind].push_back({attempt, outcome.name});
    }
    if (!outcome.failure || (outcome.is_legal() && attempt.verdict != Verdict::not_optimal)) {
      outcome.failure = attempt;
      outcome.failure->earlier.clear();
      outcome.failed_problem = name;
    }
  }

  void ask_probes() {
    progress_(0, "studying the search");
    const std::vector<Problem> problems = probes(options_.rules, options_.problems.ground);
    // Where each takes a new process, fewer must do.
    const std::size_t stride = solver_.distrusts_memory ? 5 : 1;
    std::size_t unanswered = 0;
    for (std::size_t i = 0; i < problems.size(); i += stride) {
      const Attempt& attempt = *probes_.emplace_back(&solver_.ask(problems[i]));
      if (attempt.verdict == Verdict::timeout ||
          (!attempt.answered() && ++unanswered == max_unanswered_probes)) {
        break;
      }
    }
  }

  void judge_searches() {
    const bool has_right_paths = failures_.empty();
    GroupResult outcome{"algorithm"};
    std::vector<std::string> contradictions;
    for (const auto& [search, name] : searches_) {
      if (!search->answered()) {
        continue;
      }
      const bool has_found = search->best.size() > 1 && finds_the_way(*search);
      if (const std::optional<std::string> contradiction = contradiction_in(SearchView(*search))) {
        if (has_found || !search->failed()) {
          contradictions.push_back(fmt::format("on '{}', it {}", name, *contradiction));
        }
        continue;
      }
      result_.paths_found += has_found ? 1 : 0;
      // What an earlier problem spoilt is a failure of another kind.
      const bool is_spoilt = solver_.distrusts_memory && !search->earlier.empty();
      Attempt held = is_spoilt ? *search : held_to(*options_.expected, *search);
      held.verdict = held.misstep ? held.verdict : Verdict::ok;
      record(held, kind_of(held), name, outcome);
    }
    if (lists_only_its_paths(probes_)) {
      hold_for_review("it lists only the cells of its paths, and no search can do with so few");
    } else if (contradictions.size() > (has_right_paths ? 0 : result_.paths_to_find / 2)) {
      hold_for_review(contradictions.front());
    }
    outcome.problems = outcome.asked;
    if (result_.review || (result_.paths_found == 0 && !has_right_paths)) {
      failures_.erase({.verdict = Verdict::wrong_algorithm});
      outcome = {outcome.name, searches_.size()};
    }
    result_.groups.push_back(std::move(outcome));
  }

  void hold_for_review(std::string_view reason) {
    result_.review = fmt::format(
        "The search cannot be judged: {}. {}", reason,
        options_.contact == Contact::starter
            ? "Each call of `neighbours` counts as an expansion. Call it for each cell that the "
              "search takes from its queue, at that moment, and use no other way to find moves."
            : "Print an `expand` line for each cell that the search expands, in order.");
  }

  void study_expansions() {
    Attempts failed;
    for (const auto& [kind, failures] : failures_) {
      for (const Counterexample& failure : failures) {
        if (!kind.is_unrepeatable && kind.circumstance == Circumstance::ordinary) {
          failed.push_back(&failure.attempt);
        }
      }
    }
    // Here the cost so far is large while the estimate is small. That tells a fault in large costs
    // from a heuristic that is slightly too large.
    if (failures_.contains({.verdict = Verdict::not_optimal})) {
      constexpr int width = 2500;
      failed.push_back(
          &solver_.ask({edge_cases::ring(width).maze, {width / 2, 0}, {width / 2, 2}}));
    }
    result_.behaviour = behaviour_of(probes_, failed);
    if (options_.expected && result_.behaviour.like.contains(*options_.expected) &&
        result_.behaviour.is_doubtful && !failures_.empty() && result_.paths_found > 0 &&
        !result_.review) {
      result_.review = fmt::format(
          "The search cannot be judged: it is most like {}, but in over a fifth of its steps it "
          "takes the wrong cell. Check the order of the queue, and each part of a priority: the "
          "cost so far, and any heuristic.",
          word(*options_.expected));
    }
    result_.note = note_on_repeats(probes_);
  }

  void show(const FailureKind& kind, std::vector<Counterexample>& failures) {
    std::ranges::stable_sort(failures, {}, [](const auto& each) { return each.attempt.cells(); });
    Counterexample shown = failures.front();
    const bool is_misstep = kind.verdict == Verdict::wrong_algorithm;
    // Beside a wrong path, a wrong step that only a large maze shows is not worth the runs.
    const bool is_kept_whole =
        kind.is_unrepeatable || (is_misstep && !result_.counterexamples.empty() &&
                                 shown.attempt.cells() > 10 * small_enough);
    std::optional<Attempt> explained;
    try {
      shown = is_kept_whole ? shown : smallest_of(failures);
      explained = is_misstep ? std::nullopt : explain_unrepeatable(shown.attempt, solver_);
    } catch (const OutOfTime&) {
      explained.reset();  // the score is settled by now, so this only leaves the example larger
    }
    if (explained) {
      shown.attempt = std::move(*explained);
    } else {
      shown.attempt.earlier.clear();
      shown.attempt.cause = diagnose(shown.attempt, failures);
    }
    if (std::ranges::none_of(result_.counterexamples, [&](const Counterexample& other) {
          return other.attempt.cause && other.attempt.cause == shown.attempt.cause;
        })) {
      result_.counterexamples.push_back(std::move(shown));
    }
  }

  Counterexample smallest_of(const std::vector<Counterexample>& failures) {
    Counterexample smallest = failures.front();
    for (const Counterexample& each : failures) {
      const Attempt shrunk = shrink(each.attempt, solver_, shrinking_runs_, progress_);
      if (&each == &failures.front() || shrunk.cells() < smallest.attempt.cells()) {
        smallest = {shrunk, each.group};
      }
      if (shrunk.cells() <= small_enough) {
        break;
      }
    }
    return smallest;
  }

  std::optional<std::string> diagnose(const Attempt& shown,
                                      const std::vector<Counterexample>& others) const {
    const Behaviour& behaviour = result_.behaviour;
    if (shown.misstep) {
      return behaviour.like.contains(*options_.expected) ? behaviour.flaw : behaviour.order;
    }
    // Expansions say more than paths do.
    if (shown.verdict == Verdict::not_optimal && behaviour.flaw) {
      return behaviour.flaw;
    }
    Attempts failures{&shown};
    for (const Counterexample& other : others) {
      failures.push_back(&other.attempt);
    }
    return probes_.empty() ? shown.cause : cause_of(failures, solver_.evidence());
  }

  const CheckOptions& options_;
  SolverUnderTest solver_;
  const Progress& progress_;
  CheckResult result_;
  std::vector<std::pair<const Attempt*, std::string>> searches_;  // of the groups' named problems
  std::map<FailureKind, std::vector<Counterexample>> failures_;
  Attempts probes_;
  std::size_t silent_groups_ = 0;
  ShrinkingRuns shrinking_runs_;
};

}  // namespace

std::string_view CheckResult::verdict_of(const GroupResult& group) const {
  if (group.failure || group.has_passed()) {
    return word(group.failure ? group.failure->verdict : Verdict::ok);
  }
  return review && &group == &groups.back() ? "review" : "not-run";
}

std::string_view CheckResult::verdict() const {
  return review ? "review" : word(passed() ? Verdict::ok : counterexamples[0].attempt.verdict);
}

std::string CheckResult::summary() const {
  if (review || passed()) {
    return review.value_or("");
  }
  return counterexamples[0].attempt.cause.value_or(counterexamples[0].attempt.what);
}

CheckResult check(const Solver& solver, const CheckOptions& options,
                  const std::vector<Group>& groups, const Progress& progress) {
  try {
    return Checker(solver, options, progress).run(groups);
  } catch (const OutOfTime&) {
    // A score would depend on the speed of the machine.
    return {
        .groups = {{"total-time", 1}},
        .review = fmt::format("The check was stopped: it needs more than the total time of {} s. "
                              "Make the solver faster, or ask for a larger total-time.",
                              options.total_time.value().count())};
  }
}

}  // namespace mazebench::harness
