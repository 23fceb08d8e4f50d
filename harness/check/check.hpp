// Tests a solver on groups of problems, and finds a small counterexample if it fails.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "harness/check/groups.hpp"
#include "harness/text/progress.hpp"
#include "harness/verify/trial.hpp"

namespace mazebench::harness {

// A group runs until its first failure, which is then the problem after those that passed.
struct GroupResult {
  std::string name;
  std::size_t problems = 0;
  std::size_t passed = 0;
  std::optional<Trial> failure{};
  std::string failed_problem{};  // its name
};

struct Counterexample {
  Trial trial;
  std::string group;  // of the problem that it was shrunk from
  std::optional<std::string> cause{};
};

struct CheckResult {
  std::vector<GroupResult> groups;
  std::optional<Counterexample> counterexample;  // unless every group passed
  std::size_t shrinking_runs = 0;
};

// Each failure's `what` is a whole sentence, with the solver's name as its subject.
CheckResult check(const Solver& solver, Rules rules, const std::vector<Group>& groups,
                  const Progress& progress);

}  // namespace mazebench::harness
