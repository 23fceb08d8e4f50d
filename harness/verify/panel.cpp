#include "harness/verify/panel.hpp"

#include <fmt/format.h>
#include <exception>
#include <new>
#include <utility>

#include "harness/text/quoting.hpp"
#include "harness/verify/self_report.hpp"

namespace mazebench::harness {

NoAnswer caught_from_solver() {
  try {
    throw;
  } catch (const NoAnswer& none) {
    return none;
  } catch (const InputError&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return {Verdict::crash, fmt::format("threw an exception: {}", one_line(error.what()))};
  } catch (...) {
    return {Verdict::crash, "threw an exception"};
  }
}

Panel::Panel(const std::vector<const Solver*>& solvers, Rules rules) : rules_(rules) {
  for (const Solver* solver : solvers) {
    members_.push_back({solver});
  }
}

Examination Panel::examine(const Problem& problem) {
  if (problem.maze != maze_) {
    for (Member& member : members_) {
      member.search = nullptr;
    }
    maze_ = problem.maze;
    referee_.emplace(*maze_, rules_);
  }

  Examination result{referee_->reference(problem.start, problem.goal), {}};
  for (Member& member : members_) {
    const Solver& solver = *member.solver;
    Trial& trial = result.trials.emplace_back(
        Trial{problem, rules_, solver.promise_on(ground_of(*maze_), rules_),
              solver.bound_on(ground_of(*maze_), rules_), solver.name});
    try {
      if (!member.prepare) {
        member.prepare = solver.instantiate();
      }
      if (!member.search) {
        member.search = member.prepare(*maze_, rules_);
      }
      trial.answer = member.search(problem.start, problem.goal, nullptr);
    } catch (...) {
      const NoAnswer none = caught_from_solver();
      trial.verdict = none.verdict;
      trial.what = none.what();
      member = {member.solver};  // its buffers may be in any state
    }
    trial.errors = std::exchange(self_report(), {}).errors;
  }
  judge(result.trials, result.reference);
  return result;
}

}  // namespace mazebench::harness
