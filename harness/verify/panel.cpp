#include "harness/verify/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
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

void Contestant::clear() {
  search_ = nullptr;
  maze_ = nullptr;
  if (!prepare_) {
    prepare_ = solver_->instantiate();
  }
}

void Contestant::prepare(const Problem& problem) {
  search_ = prepare_(*problem.maze, rules_);
  maze_ = problem.maze;
}

Trial trial_for(const Solver& solver, const Problem& problem, Rules rules) {
  const Ground ground = ground_of(*problem.maze);
  return {problem, rules, solver.promise_on(ground, rules), solver.bound_on(ground, rules),
          solver.name};
}

Referee::Needs needs_of(const std::vector<const Solver*>& solvers, Ground ground, Rules rules) {
  const auto counts_moves = [&](const Solver* solver) {
    return solver->promise_on(ground, rules) == Promise::fewest_moves;
  };
  return std::ranges::any_of(solvers, counts_moves) ? Referee::Needs::both
                                                    : Referee::Needs::cheapest;
}

Panel::Panel(const std::vector<const Solver*>& solvers, Rules rules) : rules_(rules) {
  for (const Solver* solver : solvers) {
    members_.emplace_back(*solver, rules);
  }
}

std::vector<Trial> Panel::examine(const Problem& problem) {
  if (problem.maze != maze_) {
    maze_ = problem.maze;
    referee_.emplace(*maze_, rules_);
  }

  std::vector<Trial> trials;
  for (Contestant& member : members_) {
    Trial& trial = trials.emplace_back(trial_for(member.solver(), problem, rules_));
    try {
      if (!member.has_prepared(problem)) {
        member.clear();
        member.prepare(problem);
      }
      trial.answer = member.search(problem.start, problem.goal);
    } catch (...) {
      const NoAnswer none = caught_from_solver();
      trial.verdict = none.verdict;
      trial.what = none.what();
      member = Contestant(member.solver(), rules_);  // its buffers may be in any state
    }
    trial.errors = std::exchange(self_report(), {}).errors;
  }
  judge(trials, referee_->reference(problem.start, problem.goal));
  return trials;
}

}  // namespace mazebench::harness
