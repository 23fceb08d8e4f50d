#include "harness/verify/panel.hpp"

#include <exception>
#include <new>

#include "harness/words.hpp"

namespace mazebench::harness {

std::string describe_exception() {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return fmt::format("threw an exception: {}", one_line(error.what()));
  } catch (...) {
    return "threw an exception";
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

  Examination result{referee_->reference(problem.start, problem.goal),
                     std::vector<Attempt>(members_.size())};
  std::vector<Claim> claims;
  for (std::size_t i = 0; i < members_.size(); ++i) {
    Member& member = members_[i];
    try {
      if (!member.prepare) {
        member.prepare = member.solver->instantiate();
      }
      if (!member.search) {
        member.search = member.prepare(*maze_, rules_);
      }
      result.attempts[i].answer = member.search(problem.start, problem.goal, nullptr);
    } catch (...) {
      result.attempts[i].fault = describe_exception();
      member = {member.solver};  // its buffers may be in any state
    }
    claims.push_back({member.solver->name, member.solver->promise_under(rules_),
                      &result.attempts[i].answer.path});
  }

  const std::vector<std::optional<Fault>> faults = judge(problem, rules_, result.reference, claims);
  for (std::size_t i = 0; i < faults.size(); ++i) {
    if (faults[i] && !result.attempts[i].fault) {
      result.attempts[i].fault = faults[i]->what;
    }
  }
  return result;
}

}  // namespace mazebench::harness
