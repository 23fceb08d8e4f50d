// Tests a solver on groups of problems, and finds a small counterexample for each way that it
// fails.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/check/behaviour.hpp"
#include "harness/check/groups.hpp"
#include "harness/text/progress.hpp"

namespace mazebench::harness {

// A group stops after a few wrong answers, or where the solver gives none or is unreliable.
struct GroupResult {
  std::string name;
  std::size_t problems = 0;
  std::size_t asked = 0;
  std::size_t passed = 0;
  std::optional<Attempt> failure{};  // the first; but a `not-optimal` gives way to any other
  std::string failed_problem{};      // its name

  bool has_passed() const { return passed == problems; }
  bool is_legal() const {
    return failure ? failure->verdict == Verdict::not_optimal : has_passed();
  }
};

struct Counterexample {
  // Its `earlier` problems are those that it takes to fail again, and its `cause` the likely one.
  Attempt attempt;
  std::string group;  // of the problem that it was shrunk from
};

struct CheckResult {
  // With an expected algorithm, the last is "algorithm": all the searches that the others made.
  std::vector<GroupResult> groups;
  std::vector<Counterexample> counterexamples{};  // one for each kind of failure, the gravest first
  Behaviour behaviour{};
  std::optional<std::string> review{};  // why the search cannot be scored, and what to change
  std::optional<std::string> note{};    // on waste, which is no failure
  std::size_t paths_to_find = 0;        // the problems that need a search
  std::size_t paths_found = 0;          // and those where a believable one found the way
  std::size_t shrinking_runs = 0;

  const Attempt* first_failure() const {
    return counterexamples.empty() ? nullptr : &counterexamples[0].attempt;
  }
  bool passed() const { return counterexamples.empty() && !review; }
  std::string_view verdict() const;  // "review", or that of the first counterexample, or "ok"
  std::string_view verdict_of(const GroupResult& group) const;  // which may also be "not-run"
  std::string summary() const;  // the reason for the verdict; empty after a pass
};

// The solver's name is the subject of the sentences on its failures.
CheckResult check(const Solver& solver, const CheckOptions& options,
                  const std::vector<Group>& groups, const Progress& progress);

}  // namespace mazebench::harness
