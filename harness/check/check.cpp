#include "harness/check/check.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "harness/check/diagnosis.hpp"
#include "harness/check/edge_cases.hpp"
#include "harness/check/repeatability.hpp"
#include "harness/check/shrink.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// The search for a counterexample ends at one that is small enough to work through by hand, or at
// one of these bounds. They count runs, not seconds, so that a check gives one result everywhere.
constexpr std::size_t small_enough = 100;
constexpr std::size_t max_runs = 1500;
constexpr std::size_t max_runs_for_one_failure = 500;
constexpr std::size_t max_failures = 8;       // of one kind, or in one group
constexpr std::size_t max_slow_runs = 10;     // that time out, or that shrink a timeout
constexpr std::size_t max_silent_groups = 3;  // in a row, that time out on their first problem
constexpr std::size_t max_unanswered_probes = 6;

std::size_t cells_of(const CheckedAnswer& checked) {
  return checked.problem.maze->size().cells();
}

// The gravest sort first.
struct FailureKind {
  bool is_unrepeatable;
  Circumstance circumstance;
  Verdict verdict;

  friend auto operator<=>(const FailureKind&, const FailureKind&) = default;
};

FailureKind kind_of(const Attempt& attempt) {
  const bool is_misstep = attempt.verdict == Verdict::wrong_algorithm;
  return {false, is_misstep ? Circumstance::ordinary : circumstance_of(attempt), attempt.verdict};
}

class Checker {
 public:
  Checker(const Solver& solver, const CheckOptions& options, const Progress& progress)
      : options_(options), solver_(solver, options), progress_(&progress) {}

  CheckResult run(const std::vector<Group>& groups) && {
    run_groups(groups);
    if (failures_.contains(unrepeatable)) {
      solver_.distrust_memory();
    }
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
          !failures_.contains({false, Circumstance::ordinary, kind.verdict})) {
        std::ranges::stable_sort(failures, {},
                                 [](const Counterexample& each) { return cells_of(each.attempt); });
        show(kind, failures);
      }
    }
    // A path that is wrong matters more than how it was found, and a cause teaches more than none.
    std::ranges::stable_sort(result_.counterexamples, {}, [](const Counterexample& each) {
      return std::tuple(each.attempt.verdict == Verdict::wrong_algorithm,
                        circumstance_of(each.attempt) != Circumstance::ordinary,
                        !each.attempt.cause, each.attempt.verdict == Verdict::not_optimal);
    });
    return std::move(result_);
  }

 private:
  static constexpr FailureKind unrepeatable{true, Circumstance::ordinary, Verdict::ok};

  void run_groups(const std::vector<Group>& groups) {
    double total = 0;
    for (const Group& group : groups) {
      total += static_cast<double>(group.problems.size());
    }
    double done = 0;
    for (const Group& group : groups) {
      GroupResult& outcome =
          result_.groups.emplace_back(GroupResult{group.name, group.problems.size()});
      bool goes_on = silent_groups_ < max_silent_groups;
      for (const NamedProblem& each : group.problems) {
        if (outcome.asked - outcome.passed == max_failures) {
          break;  // the rest count neither for the solver nor against it
        }
        (*progress_)(done++ / total, group.name);
        goes_on = goes_on && put(each, outcome);
        if (options_.expected && each.problem.start != each.problem.goal) {
          const bool was_asked = !searches_.empty() && searches_.back().second == &each;
          const Path best = was_asked ? searches_.back().first->best
                                      : best_path(each.problem, options_.rules, Promise::any);
          result_.paths_to_find += best.empty() ? 0 : 1;
        }
      }
      if (outcome.asked > 0) {
        const bool is_silent = outcome.asked == 1 && result_.verdict_of(outcome) == "timeout";
        silent_groups_ = is_silent ? silent_groups_ + 1 : 0;
      }
    }
  }

  // False if the group must stop.
  bool put(const NamedProblem& each, GroupResult& outcome) {
    const Attempt* attempt = &solver_.ask(each.problem);
    FailureKind kind = kind_of(*attempt);
    if (attempt->failed() && attempt->verdict != Verdict::timeout && !attempt->earlier.empty() &&
        !failures_.contains(kind)) {
      const Attempt& alone = solver_.ask_afresh(each.problem);
      kind = alone.failed() ? kind_of(alone) : unrepeatable;
      attempt = alone.failed() ? &alone : attempt;
    }
    searches_.emplace_back(attempt, &each);
    record(*attempt, kind, each.name, outcome);
    return attempt->answered() && !kind.is_unrepeatable;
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
    (*progress_)(0, "studying the search");
    const std::vector<Problem> problems = probes(options_.rules, options_.problems.ground);
    // Where each takes a new process, fewer must do.
    const std::size_t stride = solver_.distrusts_memory() ? 5 : 1;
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
    for (const auto& [search, problem] : searches_) {
      if (!search->answered()) {
        continue;
      }
      const bool has_found = search->best.size() > 1 && finds_the_way(*search);
      if (const std::optional<std::string> contradiction = contradiction_in(SearchView(*search))) {
        if (has_found || !search->failed()) {
          contradictions.push_back(fmt::format("on '{}', it {}", problem->name, *contradiction));
        }
        continue;
      }
      result_.paths_found += has_found ? 1 : 0;
      // What an earlier problem spoilt is a failure of another kind.
      const bool is_spoilt = solver_.distrusts_memory() && !search->earlier.empty();
      Attempt held = is_spoilt ? *search : held_to(*options_.expected, *search);
      held.verdict = held.misstep ? held.verdict : Verdict::ok;
      record(held, kind_of(held), problem->name, outcome);
    }
    if (lists_only_its_paths(probes_)) {
      hold_for_review("it lists only the cells of its paths, and no search can do with so few");
    } else if (contradictions.size() > (has_right_paths ? 0 : result_.paths_to_find / 2)) {
      hold_for_review(contradictions.front());
    }
    outcome.problems = outcome.asked;
    if (result_.review || (result_.paths_found == 0 && !has_right_paths)) {
      failures_.erase({false, Circumstance::ordinary, Verdict::wrong_algorithm});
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
    if (failures_.contains({false, Circumstance::ordinary, Verdict::not_optimal})) {
      constexpr int width = 2500;
      failed.push_back(
          &solver_.ask({edge_cases::ring(width).maze, {width / 2, 0}, {width / 2, 2}}));
    }
    result_.behaviour = behaviour_of(probes_, failed);
    if (options_.expected && result_.behaviour.is(*options_.expected) &&
        result_.behaviour.is_doubtful && !failures_.empty() && result_.paths_found > 0 &&
        !result_.review) {
      result_.review = fmt::format(
          "The search cannot be judged: it is most like {}, but in over a fifth of its steps it "
          "takes the wrong cell. Check the order of the queue, and each part of a priority: the "
          "cost so far, and any heuristic.",
          word(*options_.expected));
    }

    std::size_t repeats = 0;
    std::size_t expansions = 0;
    for (const Attempt* probe : probes_) {
      repeats += probe->answered() ? repeats_in(SearchView(*probe)) : 0;
      expansions += probe->answered() ? probe->trace.size() : 0;
    }
    if (repeats > 0) {
      result_.note = fmt::format(
          "Some cells are expanded twice or more: {} of {} expansions in a sample were repeats. "
          "To save that time, skip a cell that has been expanded.",
          grouped(repeats), grouped(expansions));
    }
  }

  void show(const FailureKind& kind, const std::vector<Counterexample>& failures) {
    // Beside a wrong path, a wrong step that only a large maze shows is not worth the runs.
    const bool is_kept_whole =
        kind.is_unrepeatable ||
        (kind.verdict == Verdict::wrong_algorithm && !result_.counterexamples.empty() &&
         cells_of(failures.front().attempt) > 10 * small_enough);
    Counterexample shown = failures.front();
    std::optional<Attempt> explained;
    try {
      shown = is_kept_whole ? shown : smallest_of(failures);
      if (kind.verdict != Verdict::wrong_algorithm) {
        explained = explain_unrepeatable(shown.attempt, solver_);
      }
    } catch (const OutOfTime&) {
      explained.reset();  // the score is settled by now, so this only leaves the example larger
    }
    if (explained) {
      shown.attempt = std::move(*explained);
    } else {
      shown.attempt.earlier.clear();
      shown.attempt.cause = diagnose(shown.attempt, failures);
    }
    const std::optional<std::string>& cause = shown.attempt.cause;
    // Of two failures with one cause, a path that is only too expensive shows it less plainly.
    const auto twin = std::ranges::find_if(
        result_.counterexamples,
        [&](const Counterexample& other) { return cause && other.attempt.cause == cause; });
    if (twin == result_.counterexamples.end()) {
      result_.counterexamples.push_back(std::move(shown));
    } else if (twin->attempt.verdict == Verdict::not_optimal &&
               shown.attempt.verdict == Verdict::missed_path) {
      *twin = std::move(shown);
    }
  }

  std::optional<std::string> diagnose(const Attempt& shown,
                                      const std::vector<Counterexample>& others) const {
    const Behaviour& behaviour = result_.behaviour;
    if (shown.misstep) {
      return behaviour.is(*options_.expected) ? behaviour.flaw : behaviour.order;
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

  bool may_run() const { return result_.shrinking_runs < max_runs && slow_runs_ < max_slow_runs; }

  Attempt rerun(const Problem& problem, Verdict sought) {
    (*progress_)(std::max(static_cast<double>(result_.shrinking_runs) / max_runs,
                          static_cast<double>(slow_runs_) / max_slow_runs),
                 "shrinking a failure");
    const Attempt& attempt = solver_.ask(problem);
    ++result_.shrinking_runs;
    slow_runs_ += sought == Verdict::timeout || attempt.verdict == Verdict::timeout ? 1 : 0;
    return sought == Verdict::wrong_algorithm ? held_to(*options_.expected, attempt) : attempt;
  }

  Attempt shrunk(const Attempt& failure) {
    if (failure.verdict == Verdict::timeout && cells_of(failure) <= small_enough) {
      return failure;
    }
    const std::size_t last_run = result_.shrinking_runs + max_runs_for_one_failure;
    return shrink(failure, [&](const Problem& problem) {
      return may_run() && result_.shrinking_runs < last_run
                 ? std::optional(rerun(problem, failure.verdict))
                 : std::nullopt;
    });
  }

  Counterexample smallest_of(const std::vector<Counterexample>& failures) {
    Counterexample smallest{shrunk(failures.front().attempt), failures.front().group};
    for (std::size_t i = 1; i < failures.size() && cells_of(smallest.attempt) > small_enough; ++i) {
      if (Attempt small = shrunk(failures[i].attempt);
          cells_of(small) < cells_of(smallest.attempt)) {
        smallest = {std::move(small), failures[i].group};
      }
    }
    return smallest;
  }

  CheckOptions options_;
  SolverUnderTest solver_;
  const Progress* progress_;
  CheckResult result_;
  std::vector<std::pair<const Attempt*, const NamedProblem*>> searches_;  // those of the groups
  std::map<FailureKind, std::vector<Counterexample>> failures_;
  Attempts probes_;
  std::size_t silent_groups_ = 0;
  std::size_t slow_runs_ = 0;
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
