// One run of someone's solver on one problem, and the verdict on it.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>
#include <mazebench/solver.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "harness/verify/referee.hpp"
#include "harness/words.hpp"

namespace mazebench::harness {

enum class Verdict : std::uint8_t {
  ok,
  illegal_path,
  not_optimal,
  missed_path,
  bad_output,
  crash,
  timeout
};

constexpr Words<Verdict, 7> words_of(Verdict /*tag*/) {
  return {{{Verdict::ok, "ok"},
           {Verdict::illegal_path, "illegal-path"},
           {Verdict::not_optimal, "not-optimal"},
           {Verdict::missed_path, "missed-path"},
           {Verdict::bad_output, "bad-output"},
           {Verdict::crash, "crash"},
           {Verdict::timeout, "timeout"}}};
}

struct Trial {
  Problem problem;
  Path best{};                 // one that keeps the promise; empty where there is no path
  std::optional<Path> path{};  // the solver's, if it gave an answer
  Verdict verdict = Verdict::ok;
  std::optional<Foul> foul{};  // of an illegal path
  std::string what{};          // one sentence on what is wrong
  std::string errors{};        // a program's standard error

  bool failed() const { return verdict != Verdict::ok; }
};

Path best_path(const Problem& problem, Rules rules, Promise promise);
bool keeps_promise(const Problem& problem, Rules rules, Promise promise, const Path& path);

// A trial of a solver that gave an answer, and of one that gave none.
Trial answered(const Problem& problem, Rules rules, Promise promise, Path path);
Trial unanswered(const Problem& problem, Rules rules, Promise promise, Verdict verdict,
                 std::string what);

// A solver under test, in this process or in another, and what it is held to.
struct Subject {
  Rules rules;
  Promise promise;
  std::function<Trial(const Problem&)> run;
};

}  // namespace mazebench::harness
