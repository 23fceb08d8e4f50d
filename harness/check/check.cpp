#include "harness/check/check.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "harness/check/diagnosis.hpp"
#include "harness/check/probes.hpp"
#include "harness/check/repeatability.hpp"
#include "harness/check/shrink.hpp"

namespace mazebench::harness {
namespace {

// The search for a counterexample ends at one that is small enough to work through by hand, or at
// one of these bounds. They count runs, not seconds, so that a check gives one result everywhere.
constexpr std::size_t small_enough = 100;
constexpr std::size_t max_runs = 1500;
constexpr std::size_t max_runs_for_one_failure = 500;
constexpr std::size_t max_failures = 8;             // of one kind
constexpr std::size_t largest_worth_trying = 1024;  // in cells, once a group has failed
constexpr std::size_t max_slow_runs = 10;           // that time out, or that shrink a timeout
constexpr std::size_t max_silent_groups = 3;  // in a row, that time out on their first problem

std::size_t cells_of(const CheckedAnswer& checked) {
  return checked.problem.maze->size().cells();
}

// The gravest sort first.
struct Kind {
  bool is_unrepeatable;
  Circumstance circumstance;
  Verdict verdict;

  friend auto operator<=>(const Kind&, const Kind&) = default;
};

// The attempt, failed if its search is not the algorithm's.
Attempt held_to(Algorithm algorithm, Attempt attempt) {
  if (attempt.answered()) {
    attempt.misstep = first_misstep(algorithm, attempt, attempt.trace);
  }
  if (attempt.misstep) {
    attempt.verdict = Verdict::wrong_algorithm;
    attempt.violation.reset();
    attempt.what =
        fmt::format("The search is not {}: it {}.", word(algorithm), attempt.misstep->what);
  }
  return attempt;
}

class Checker {
 public:
  Checker(const Solver& solver, const CheckOptions& options, const std::vector<Group>& groups,
          const Progress& progress)
      : options_(options),
        examiner_(solver, options.rules, options.contact),
        groups_(&groups),
        progress_(&progress) {}

  CheckResult run() && {
    run_groups();
    if (has_unrepeatable_) {
      examiner_.distrust_memory();
    }
    if (options_.expected) {
      judge_algorithm();
    }
    fold_special_cases();
    if (options_.contact == Contact::protocol ||
        (options_.contact == Contact::one_shot && !failures_.empty())) {
      study();
    }
    for (auto& [kind, failures] : failures_) {
      std::ranges::stable_sort(failures, {},
                               [](const Counterexample& each) { return cells_of(each.attempt); });
      show(kind, failures);
    }
    // A path that is wrong matters more than how it was found, and a cause teaches more than none.
    std::ranges::stable_sort(result_.counterexamples, {}, [](const Counterexample& each) {
      return std::tuple(each.attempt.verdict == Verdict::wrong_algorithm,
                        circumstance_of(each.attempt) != Circumstance::ordinary,
                        !each.attempt.cause);
    });
    return std::move(result_);
  }

 private:
  void run_groups() {
    double total = 0;
    for (const Group& group : *groups_) {
      total += static_cast<double>(group.problems.size());
    }
    std::size_t before = 0;
    for (const Group& group : *groups_) {
      GroupResult& outcome =
          result_.groups.emplace_back(GroupResult{group.name, group.problems.size()});
      if (silent_groups_ == max_silent_groups) {
        continue;
      }
      while (!outcome.failure && outcome.passed < outcome.problems) {
        (*progress_)(static_cast<double>(before + outcome.passed) / total, group.name);
        put(group.problems[outcome.passed], outcome);
      }
      before += group.problems.size();
      const bool is_silent =
          outcome.passed == 0 && outcome.failure && outcome.failure->verdict == Verdict::timeout;
      silent_groups_ = is_silent ? silent_groups_ + 1 : 0;
    }
  }

  void put(const NamedProblem& each, GroupResult& outcome) {
    const Attempt* attempt = &examiner_.ask(each.problem);
    bool is_unrepeatable = false;
    if (attempt->failed() && attempt->verdict != Verdict::timeout && !attempt->earlier.empty()) {
      const Attempt& alone = examiner_.ask_afresh(each.problem);
      is_unrepeatable = !alone.failed();
      attempt = is_unrepeatable ? attempt : &alone;
    }
    searches_.emplace_back(attempt, each.name);
    if (!attempt->failed()) {
      ++outcome.passed;
      return;
    }
    outcome.failure = *attempt;
    outcome.failure->earlier.clear();
    outcome.failed_problem = each.name;
    has_unrepeatable_ = has_unrepeatable_ || is_unrepeatable;
    const Kind kind = is_unrepeatable ? Kind{true, Circumstance::ordinary, Verdict::ok}
                                      : Kind{false, circumstance_of(*attempt), attempt->verdict};
    failures_[kind].push_back({*attempt, outcome.name});
  }

  void judge_algorithm() {
    std::erase_if(searches_, [&](const auto& search) {
      return !search.first->answered() || (has_unrepeatable_ && !search.first->earlier.empty());
    });
    // With no search to judge, it has not passed.
    GroupResult outcome{"algorithm", std::max<std::size_t>(searches_.size(), 1)};
    for (const auto& [search, name] : searches_) {
      Attempt attempt = held_to(*options_.expected, *search);
      if (attempt.misstep) {
        outcome.failure = attempt;
        outcome.failed_problem = name;
        failures_[{false, Circumstance::ordinary, attempt.verdict}].push_back(
            {std::move(attempt), outcome.name});
        break;
      }
      ++outcome.passed;
    }
    result_.groups.push_back(std::move(outcome));
  }

  // Where ordinary problems fail in the same way, the special case is no kind of its own.
  void fold_special_cases() {
    std::erase_if(failures_, [&](const auto& entry) {
      return entry.first.circumstance != Circumstance::ordinary &&
             failures_.contains({false, Circumstance::ordinary, entry.first.verdict});
    });
  }

  void study() {
    if (silent_groups_ == max_silent_groups) {
      return;
    }
    (*progress_)(0, "studying the search");
    const bool has_terrain = std::ranges::any_of(examiner_.evidence(), [](const Attempt* each) {
      return each->problem.maze->has_terrain();
    });
    probes_ = probe(examiner_, has_terrain ? Ground::terrain : Ground::plain);
    if (options_.contact != Contact::protocol) {
      return;
    }
    Attempts studied = probes_;
    for (const auto& [kind, failures] : failures_) {
      for (const Counterexample& failure : failures) {
        if (!kind.is_unrepeatable && kind.circumstance == Circumstance::ordinary) {
          studied.push_back(&failure.attempt);
        }
      }
    }
    models_ = models_that_fit(studied);
    result_.behaviour = behaviour_of(examiner_, models_);
  }

  void show(const Kind& kind, const std::vector<Counterexample>& failures) {
    Counterexample shown = kind.is_unrepeatable ? failures.front() : smallest_of(kind, failures);
    std::optional<Attempt> unrepeatable;
    if (kind.verdict != Verdict::wrong_algorithm) {
      unrepeatable = explain_unrepeatable(shown.attempt, examiner_);
    }
    if (unrepeatable) {
      shown.attempt = std::move(*unrepeatable);
    } else {
      shown.attempt.earlier.clear();
      shown.attempt.cause = diagnose(shown.attempt, failures);
    }
    const std::optional<std::string>& cause = shown.attempt.cause;
    // Of two failures with one cause, a path that is only too dear shows it less plainly.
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
                                      const std::vector<Counterexample>& others) {
    if (probes_.empty()) {
      return shown.cause;
    }
    if (shown.misstep) {
      return shown.misstep->index
                 ? why_not(*options_.expected, result_.behaviour, models_, options_.rules)
                 : std::nullopt;
    }
    Attempts failures{&shown};
    for (const Counterexample& other : others) {
      failures.push_back(&other.attempt);
    }
    if (shown.verdict != Verdict::not_optimal) {
      return cause_of(failures, examiner_);
    }
    // Expansions say more than paths do.
    std::optional<std::string> cause = flaw_in_search(models_, options_.rules);
    cause = cause ? cause : cause_of(failures, examiner_);
    return cause || !models_.empty() ? cause : flaw_in_paths(examiner_, probes_);
  }

  bool may_run() const { return result_.shrinking_runs < max_runs && slow_runs_ < max_slow_runs; }

  Attempt rerun(const Problem& problem, Verdict sought) {
    (*progress_)(std::max(static_cast<double>(result_.shrinking_runs) / max_runs,
                          static_cast<double>(slow_runs_) / max_slow_runs),
                 "shrinking a failure");
    const Attempt& attempt = examiner_.ask(problem);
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

  // Shrinks the groups' first failures, and then goes on from where each of those groups stopped.
  Counterexample smallest_of(const Kind& kind, const std::vector<Counterexample>& failures) {
    Counterexample smallest{shrunk(failures.front().attempt), failures.front().group};
    std::size_t tried = 1;
    const auto wants_another = [&] {
      return may_run() && tried < max_failures && cells_of(smallest.attempt) > small_enough;
    };
    const auto consider = [&](const Attempt& failure, const std::string& group) {
      ++tried;
      if (Attempt small = shrunk(failure); cells_of(small) < cells_of(smallest.attempt)) {
        smallest = {std::move(small), group};
      }
    };
    for (std::size_t i = 1; i < failures.size() && wants_another(); ++i) {
      consider(failures[i].attempt, failures[i].group);
    }
    for (std::size_t g = 0; g < groups_->size(); ++g) {
      const Group& group = (*groups_)[g];
      for (std::size_t i = result_.groups[g].passed + 1;
           i < group.problems.size() && wants_another(); ++i) {
        if (group.problems[i].problem.maze->size().cells() > largest_worth_trying) {
          continue;
        }
        const Attempt attempt = rerun(group.problems[i].problem, kind.verdict);
        if (Kind{false, circumstance_of(attempt), attempt.verdict} == kind) {
          consider(attempt, group.name);
        }
      }
    }
    return smallest;
  }

  CheckOptions options_;
  Examiner examiner_;
  const std::vector<Group>* groups_;
  const Progress* progress_;
  CheckResult result_;
  std::vector<std::pair<const Attempt*, std::string>> searches_;  // the groups', with their names
  std::map<Kind, std::vector<Counterexample>> failures_;
  Attempts probes_;
  std::vector<Model> models_;
  bool has_unrepeatable_ = false;
  std::size_t silent_groups_ = 0;
  std::size_t slow_runs_ = 0;
};

}  // namespace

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
  return Checker(solver, options, groups, progress).run();
}

}  // namespace mazebench::harness
