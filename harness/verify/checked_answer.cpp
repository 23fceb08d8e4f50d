#include "harness/verify/checked_answer.hpp"

#include <exception>
#include <new>

#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

// A legal path that someone has shown to exist.
struct Witness {
  std::string_view who;
  Length length;
};

const Path& best_of(const Reference& reference, Promise promise) {
  return promise == Promise::fewest_moves ? reference.fewest_moves : reference.cheapest;
}

Reference reference_for(const Problem& problem, Rules rules) {
  return ReferenceSolver(*problem.maze, rules).reference(problem.start, problem.goal);
}

void hold_against(CheckedAnswer& checked, Length length, const Witness& witness) {
  // The tiny slack keeps a cost of exactly the bound inside it, however that rounds.
  constexpr double slack = 1 + 1e-12;
  if (checked.answer.path.empty()) {
    checked.verdict = Verdict::missed_path;
    checked.what = fmt::format("says there is no path, but {} has one of {}", witness.who,
                               counted(witness.length.moves, "move"));
  } else if (checked.promise == Promise::fewest_moves && witness.length.moves < length.moves) {
    checked.verdict = Verdict::not_optimal;
    checked.what = fmt::format("promises the fewest moves but takes {}, and {} takes {}",
                               length.moves, witness.who, witness.length.moves);
  } else if (checked.promise == Promise::cheapest && witness.length.cost < length.cost) {
    checked.verdict = Verdict::not_optimal;
    checked.what = fmt::format("promises the cheapest path but pays {}, and {} pays {}",
                               to_text(length.cost), witness.who, to_text(witness.length.cost));
  } else if (checked.bound &&
             length.cost.value() > *checked.bound * witness.length.cost.value() * slack) {
    checked.verdict = Verdict::not_optimal;
    checked.what = fmt::format(
        "promises at most {} times the cheapest cost but pays {}, and {} pays {}", *checked.bound,
        to_text(length.cost), witness.who, to_text(witness.length.cost));
  }
}

void judge(std::span<CheckedAnswer> checked_answers, const Reference& reference) {
  std::vector<Witness> witnesses;
  for (CheckedAnswer& checked : checked_answers) {
    checked.best = best_of(reference, checked.promise);
    if (checked.answer.path.empty()) {
      continue;
    }
    if (const auto step = first_illegal_step(checked.problem, checked.rules, checked.answer.path)) {
      checked.verdict = Verdict::illegal_path;
      checked.violation = step->violation;
      checked.what = "promises a legal path but " + step->what;
    } else {
      witnesses.push_back({checked.solver, checked.length()});
    }
  }
  // The reference comes last, and catches a lone solver or a bug that all of them share.
  if (reference.solvable() && !checked_answers.empty()) {
    for (const Path* best : {&reference.fewest_moves, &reference.cheapest}) {
      witnesses.push_back({"the reference", length_of(*checked_answers[0].problem.maze, *best,
                                                      checked_answers[0].rules)});
    }
  }
  for (CheckedAnswer& checked : checked_answers) {
    const Length length = checked.length();
    for (auto witness = witnesses.begin(); witness != witnesses.end() && !checked.failed();
         ++witness) {
      hold_against(checked, length, *witness);
    }
  }
}

}  // namespace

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

std::vector<CheckedAnswer> ask_and_judge(std::span<const Solver* const> solvers,
                                         const Problem& problem, Rules rules,
                                         const Reference& reference,
                                         const std::function<Answer(std::size_t)>& ask) {
  const Ground ground = ground_of(*problem.maze);
  std::vector<CheckedAnswer> checked_answers;
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    CheckedAnswer checked{problem, rules, solvers[i]->promise_on(ground, rules),
                          solvers[i]->bound_on(ground, rules), solvers[i]->name};
    try {
      checked.answer = ask(i);
      checked.errors = checked.answer.program ? checked.answer.program->errors : "";
    } catch (...) {
      const NoAnswer none = caught_from_solver();
      checked.verdict = none.verdict;
      checked.what = none.what();
      checked.errors = none.errors;
    }
    checked_answers.push_back(std::move(checked));
  }
  judge(checked_answers, reference);
  return checked_answers;
}

std::vector<CheckedAnswer> solve_and_judge(std::span<const Solver* const> solvers,
                                           const Problem& problem, Rules rules) {
  return ask_and_judge(solvers, problem, rules, reference_for(problem, rules),
                       [&](std::size_t i) { return solvers[i]->solve(problem, rules); });
}

Path best_path(const Problem& problem, Rules rules, Promise promise) {
  return best_of(reference_for(problem, rules), promise);
}

bool keeps_promise(const Problem& problem, Rules rules, Promise promise, const Path& path) {
  CheckedAnswer checked{.problem = problem, .rules = rules, .promise = promise, .answer = {path}};
  judge({&checked, 1}, reference_for(problem, rules));
  return !checked.failed();
}

}  // namespace mazebench::harness
