// Tests a solver on groups of problems, and finds a small counterexample for each way that it
// fails.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "harness/check/behaviour.hpp"
#include "harness/check/groups.hpp"
#include "harness/text/progress.hpp"

namespace mazebench::harness {

// A group runs until its first failure, which is then the problem after those that passed.
struct GroupResult {
  std::string name;
  std::size_t problems = 0;
  std::size_t passed = 0;
  std::optional<Attempt> failure{};
  std::string failed_problem{};  // its name

  // It may also have been left out, for a solver that never answers.
  bool has_passed() const { return !failure && passed == problems; }
};

struct Counterexample {
  // Its `earlier` problems are those that it takes to fail again, and its `cause` the likely one.
  Attempt attempt;
  std::string group;  // of the problem that it was shrunk from
};

struct CheckResult {
  // With an expected algorithm, the last is "algorithm": all the searches that the others made.
  std::vector<GroupResult> groups;
  std::vector<Counterexample> counterexamples;  // one for each kind of failure, the gravest first
  Behaviour behaviour{};
  std::size_t shrinking_runs = 0;

  std::optional<std::string> review{};  // why the search cannot be scored, and what to change

  bool passed() const { return counterexamples.empty() && !review; }
  std::string_view verdict() const;  // "review", or that of the first counterexample, or "ok"
  std::string summary() const;       // the reason for that verdict; empty after a pass
};

// The solver's name is the subject of the sentences on its failures.
CheckResult check(const Solver& solver, const CheckOptions& options,
                  const std::vector<Group>& groups, const Progress& progress);

}  // namespace mazebench::harness
