#include "harness/check/report.hpp"

#include <algorithm>

#include "harness/files/check_input.hpp"
#include "harness/programs/command_line.hpp"
#include "harness/reports/junit.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr std::size_t longest_inline_input = 400;

std::string group_line(const GroupResult& group) {
  const std::string tally =
      fmt::format("  {:<14}{:>4} of {:<4}", group.name, group.passed, group.problems);
  if (!group.failure) {
    return tally + (group.has_passed() ? " ok\n" : " not run\n");
  }
  return fmt::format("{} {} ({})\n", tally, word(group.failure->verdict),
                     one_line(group.failed_problem));
}

std::string one_shot_replay(Rules rules, const Problem& problem, const Replay& replay) {
  std::string command;
  for (const auto& [name, value] : environment_for(rules)) {
    command += fmt::format("{}={} ", name, value);
  }
  command += command_text(replay.command);
  if (!replay.saved.empty()) {
    return fmt::format("To replay it:\n  {} < {}\n", command, path_word(replay.saved));
  }
  const std::string input = write_check_input(problem);
  if (input.size() > longest_inline_input) {
    return fmt::format("To replay it, save it with -o FILE, and run:\n  {} < FILE\n", command);
  }
  std::string escaped;
  for (const std::string_view line : split(input, "\n")) {
    escaped.append(line).append("\\n");
  }
  return fmt::format("To replay it (-o FILE saves it):\n  printf '{}' |\n    {}\n", escaped,
                     command);
}

}  // namespace

std::string check_text(const CheckOptions& options, const CheckResult& result, bool colour,
                       bool /*with_score*/) {
  std::string text = options.text() + "\n\n";
  if (!result.passed() && result.counterexamples.front().attempt.is_before_any_maze) {
    return text + "Failed before the first maze.\n\n" +
           failure_text(result.counterexamples.front().attempt, colour);
  }
  std::size_t problems = 0;
  std::size_t failed = 0;
  for (const GroupResult& group : result.groups) {
    text += group_line(group);
    problems += options.expected && &group == &result.groups.back() ? 0 : group.problems;
    failed += group.has_passed() ? 0 : 1;
  }
  if (!result.behaviour.sentence.empty()) {
    text += fmt::format("\n{}\n", result.behaviour.sentence);
  }
  if (result.passed()) {
    return text + fmt::format("\nPassed: {}.\n", counted(problems, "problem"));
  }
  const std::size_t kinds = result.counterexamples.size();
  text += fmt::format("\nFailed {} of {}; each stops at its first failure. {}\n", failed,
                      counted(result.groups.size(), "group"),
                      kinds == 1 ? "One failure, shrunk:"
                                 : fmt::format("One failure of each of {} kinds, shrunk:", kinds));
  for (std::size_t i = 0; i < kinds; ++i) {
    text += fmt::format("\n{}{}", kinds == 1 ? "" : fmt::format("{}. ", i + 1),
                        failure_text(result.counterexamples[i].attempt, colour));
  }
  return text;
}

std::string replay_text(const CheckOptions& options, const Attempt& failure, const Replay& replay) {
  if (failure.is_before_any_maze) {
    return "";
  }
  const bool is_one_shot = options.contact == Contact::one_shot;
  std::string text = replay.view.empty()
                         ? "\nTo see the first failure in the viewer, save it with --view FILE.\n"
                         : fmt::format("\nTo see the first failure:\n  mazebench-viewer {}\n",
                                       path_word(replay.view));
  // One that earlier problems brought about would pass.
  if (!replay.saved.empty() && failure.earlier.empty()) {
    text += fmt::format("To check it alone:\n  mazebench check {} --group files {} {} {}\n",
                        path_word(replay.saved), options.flags(), is_one_shot ? "--" : "--program",
                        command_text(replay.command));
  }
  return is_one_shot ? text + one_shot_replay(options.rules, failure.problem, replay) : text;
}

std::string check_junit(const CheckResult& result) {
  std::vector<TestCase> cases;
  for (const GroupResult& group : result.groups) {
    TestCase& test = cases.emplace_back(TestCase{"check", group.name});
    if (group.failure) {
      const auto shrunk =
          std::ranges::find(result.counterexamples, group.name, &Counterexample::group);
      const Attempt& shown =
          shrunk != result.counterexamples.end() ? shrunk->attempt : *group.failure;
      test.status = Status::failed;
      test.message = fmt::format("{}: {}", word(shown.verdict), shown.what);
      test.details = fmt::format("{}\nInput:\n{}", failure_text(shown, false),
                                 write_check_input(shown.problem));
    } else if (!group.has_passed()) {
      // A grader that counts failures must not take it for a pass.
      test.status = Status::failed;
      test.message = "not run, since the program gave no answers";
    }
  }
  return junit_xml("mazebench check", cases);
}

}  // namespace mazebench::harness
