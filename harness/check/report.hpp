// The result of a check: for a person, for a script, and for a grader that reads JUnit.
#pragma once

#include <string>

#include "harness/check/check.hpp"
#include "harness/system/process.hpp"

namespace mazebench::harness {

// What is wrong, the likely cause, the drawing and the standard error.
std::string failure_text(const Attempt& failure, bool colour);

inline constexpr std::string_view wrong_answer_caption = "The saved answer is wrong. ";

// A maze file that the explorer opens under the same rules, with the answer beside a right one.
// A starter that runs alone reads it too.
std::string failure_as_maze(const Attempt& attempt, std::optional<Algorithm> expected);

// The options are settled ones.
std::string check_text(const CheckOptions& options, const CheckResult& result, bool colour,
                       bool with_score = true);
std::string check_json(const CheckOptions& options, const CheckResult& result);
std::string check_junit(const CheckResult& result);

// How to look further into the first failure.
struct ReplayFiles {
  Command command;    // of a one-shot program; or the one word that `--program` was given
  std::string saved;  // the file that holds the problem, or empty
  std::string view;   // the maze or the page for the explorer, or empty
};

std::string replay_text(const CheckOptions& options, const Attempt& failure,
                        const ReplayFiles& replay);

}  // namespace mazebench::harness
