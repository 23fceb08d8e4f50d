#include "harness/verify/trial.hpp"

#include <vector>

#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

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
  return Referee(*problem.maze, rules).reference(problem.start, problem.goal);
}

void hold_against(Trial& trial, Length length, const Witness& witness) {
  // The hair of slack keeps a cost of exactly the bound inside it, however that rounds.
  constexpr double slack = 1 + 1e-12;
  if (trial.answer.path.empty()) {
    trial.verdict = Verdict::missed_path;
    trial.what = fmt::format("says there is no path, but {} has one of {}", witness.who,
                             counted(witness.length.moves, "move"));
  } else if (trial.promise == Promise::fewest_moves && witness.length.moves < length.moves) {
    trial.verdict = Verdict::not_optimal;
    trial.what = fmt::format("promises the fewest moves but takes {}, and {} takes {}",
                             length.moves, witness.who, witness.length.moves);
  } else if (trial.promise == Promise::cheapest && witness.length.cost < length.cost) {
    trial.verdict = Verdict::not_optimal;
    trial.what = fmt::format("promises the cheapest path but pays {}, and {} pays {}",
                             to_text(length.cost), witness.who, to_text(witness.length.cost));
  } else if (trial.bound &&
             length.cost.value() > *trial.bound * witness.length.cost.value() * slack) {
    trial.verdict = Verdict::not_optimal;
    trial.what =
        fmt::format("promises at most {} times the cheapest cost but pays {}, and {} pays {}",
                    *trial.bound, to_text(length.cost), witness.who, to_text(witness.length.cost));
  }
}

}  // namespace

void judge(std::span<Trial> trials, const Reference& reference) {
  std::vector<Witness> witnesses;
  for (Trial& trial : trials) {
    trial.best = best_of(reference, trial.promise);
    if (trial.answer.path.empty()) {
      continue;
    }
    if (const auto step = first_illegal_step(trial.problem, trial.rules, trial.answer.path)) {
      trial.verdict = Verdict::illegal_path;
      trial.foul = step->foul;
      trial.what = "promises a legal path but " + step->what;
    } else {
      witnesses.push_back({trial.solver, trial.length()});
    }
  }
  // The reference comes last, and catches a lone solver or a bug that all of them share.
  if (reference.solvable() && !trials.empty()) {
    for (const Path* best : {&reference.fewest_moves, &reference.cheapest}) {
      witnesses.push_back(
          {"the reference", length_of(*trials[0].problem.maze, *best, trials[0].rules)});
    }
  }
  for (Trial& trial : trials) {
    const Length length = trial.length();
    for (auto witness = witnesses.begin(); witness != witnesses.end() && !trial.failed();
         ++witness) {
      hold_against(trial, length, *witness);
    }
  }
}

Path best_path(const Problem& problem, Rules rules, Promise promise) {
  return best_of(reference_for(problem, rules), promise);
}

bool keeps_promise(const Problem& problem, Rules rules, Promise promise, const Path& path) {
  Trial trial{.problem = problem, .rules = rules, .promise = promise, .answer = {path}};
  judge({&trial, 1}, reference_for(problem, rules));
  return !trial.failed();
}

}  // namespace mazebench::harness
