// Asks solvers for their answers to one problem, and gives the verdict on each.
#pragma once

#include <mazebench/solver.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "harness/text/names.hpp"
#include "harness/verify/reference_solver.hpp"

namespace mazebench::harness {

// Those from `bad_output` on are for a solver that gave no answer.
enum class Verdict : std::uint8_t {
  ok,
  illegal_path,
  not_optimal,
  missed_path,
  wrong_algorithm,
  bad_output,
  crash,
  timeout
};

constexpr Words<Verdict, 8> words_of(Verdict /*tag*/) {
  return {{{Verdict::ok, "ok"},
           {Verdict::illegal_path, "illegal-path"},
           {Verdict::not_optimal, "not-optimal"},
           {Verdict::missed_path, "missed-path"},
           {Verdict::wrong_algorithm, "wrong-algorithm"},
           {Verdict::bad_output, "bad-output"},
           {Verdict::crash, "crash"},
           {Verdict::timeout, "timeout"}}};
}

// A solver throws this to say why it has no answer. Any other exception is a `crash`.
class NoAnswer : public std::runtime_error {
 public:
  // `what` follows the solver's name: "exited with code 3".
  NoAnswer(Verdict why, const std::string& what, std::optional<std::string> likely = {})
      : std::runtime_error(what), verdict(why), cause(std::move(likely)) {}

  Verdict verdict;
  std::optional<std::string> cause;  // where what the solver did shows it
  bool is_before_any_maze = false;   // so no maze is its cause
  std::string errors;                // a program's standard error
};

// For a catch block around a solver: says what it threw. An InputError, such as for a program that
// cannot start, and running out of memory are not the solver's fault, and are thrown on.
NoAnswer caught_from_solver();

struct CheckedAnswer {
  Problem problem;
  Rules rules{};
  Promise promise = Promise::any;
  std::optional<double> bound{};
  std::string solver{};
  Answer answer{};
  Path best{};  // one that keeps the promise; empty where there is no path
  Verdict verdict = Verdict::ok;
  std::optional<Violation> violation{};  // of an illegal path
  std::string what{};    // follows the solver's name: "promises the fewest moves but takes 9, ..."
  std::string errors{};  // a program's standard error

  bool failed() const { return verdict != Verdict::ok; }
  bool answered() const { return verdict < Verdict::bad_output; }
  Length length() const { return length_of(*problem.maze, answer.path, rules); }
};

// Calls `ask` with the place of each solver in the list, and judges what it returns or throws:
// against the rules, against the other answers, and against the reference. Which of several equally
// good paths a solver returns never matters.
std::vector<CheckedAnswer> ask_and_judge(std::span<const Solver* const> solvers,
                                         const Problem& problem, Rules rules,
                                         const Reference& reference,
                                         const std::function<Answer(std::size_t)>& ask);

// The same, with a new instance of each solver.
std::vector<CheckedAnswer> solve_and_judge(std::span<const Solver* const> solvers,
                                           const Problem& problem, Rules rules);

Path best_path(const Problem& problem, Rules rules, Promise promise);
bool keeps_promise(const Problem& problem, Rules rules, Promise promise, const Path& path);

}  // namespace mazebench::harness
