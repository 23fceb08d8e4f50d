#include <mazebench/solver_tests.hpp>

#include "harness/check/check.hpp"
#include "harness/check/report.hpp"
#include "harness/files/check_input.hpp"
#include "harness/verify/panel.hpp"

namespace mazebench {
namespace {

using namespace harness;

std::vector<Rules> rules_accepted_by(const Solver& solver) {
  std::vector<Rules> all;
  for (const auto& cost : words_of(CostModel{})) {
    all.push_back({Moves::four, Corners::avoid, cost.first});
    for (const auto& corners : words_of(Corners{})) {
      all.push_back({Moves::eight, corners.first, cost.first});
    }
  }
  std::erase_if(all, [&](Rules rules) { return !solver.accepts(rules); });
  return all;
}

// One instance gets every maze, and searches each backwards first: what one search leaves in the
// buffers must not spoil the next.
Subject in_this_process(const Solver& solver, Rules rules) {
  const Promise promise = solver.promise_under(rules);
  return {rules, promise, [=, prepare = solver.instantiate()](const Problem& problem) {
            Path path;
            try {
              const Search search = prepare(*problem.maze, rules);
              search(problem.goal, problem.start, nullptr);
              path = search(problem.start, problem.goal, nullptr).path;
            } catch (...) {
              return unanswered(problem, rules, promise, Verdict::crash,
                                fmt::format("The solver {}.", describe_exception()));
            }
            return answered(problem, rules, promise, std::move(path));
          }};
}

}  // namespace

std::vector<std::string> test_groups() {
  return group_names();
}

std::optional<std::string> find_failure(const Solver& solver, const std::string& group) {
  const std::vector<Rules> accepted = rules_accepted_by(solver);
  if (accepted.empty()) {
    return fmt::format("{} accepts no rules, so nothing can be tested.", solver.name);
  }
  for (const Rules rules : accepted) {
    const CheckResult result =
        check(in_this_process(solver, rules), make_groups({.only = {group}}, rules),
              [](double /*done*/, std::string_view /*what*/) {});
    if (std::optional<Counterexample> example = result.counterexample) {
      // One group is too little evidence.
      example->cause.reset();
      return fmt::format(
          "{} fails with {}, in its second search of this maze; the first was from the goal.\n"
          "{}\nAs a file for `solve`:\n{}",
          solver.name, to_flags(rules), counterexample_text(*example, false),
          write_check_input(example->trial.problem));
    }
  }
  return std::nullopt;
}

}  // namespace mazebench
