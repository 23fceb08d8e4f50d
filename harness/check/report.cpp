#include "harness/check/report.hpp"

#include <algorithm>

#include "harness/check/score.hpp"
#include "harness/files/check_input.hpp"
#include "harness/programs/command_line.hpp"
#include "harness/reports/junit.hpp"
#include "harness/reports/page.hpp"
#include "harness/system/own_path.hpp"
#include "harness/text/formats.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr std::size_t longest_inline_input = 400;

std::string group_line(const CheckResult& result, const GroupResult& group) {
  if (group.asked == 0) {
    return fmt::format("  {:<27}{}\n", group.name, result.verdict_of(group));
  }
  const std::size_t left = group.problems - group.asked;
  return fmt::format("  {:<14}{:>4} of {:<5}{}{}{}\n", group.name, group.passed, group.asked,
                     result.verdict_of(group),
                     group.failure ? fmt::format(" ({})", one_line(group.failed_problem)) : "",
                     left > 0 ? fmt::format("; the other {} did not run", left) : "");
}

std::string findings_text(const CheckOptions& options, const CheckResult& result, bool colour) {
  if (!result.counterexamples.empty() && result.counterexamples[0].attempt.is_before_any_maze) {
    return "Failed before the first maze.\n\n" +
           failure_text(result.counterexamples[0].attempt, colour);
  }
  std::string text;
  std::size_t problems = 0;
  for (const GroupResult& group : result.groups) {
    text += group_line(result, group);
    problems += options.expected && &group == &result.groups.back() ? 0 : group.problems;
  }
  text += result.behaviour.sentence.empty() ? "" : fmt::format("\n{}\n", result.behaviour.sentence);
  text += result.note ? fmt::format("\nNote: {}\n", *result.note) : "";
  text += result.review ? fmt::format("\nreview: {}\n", one_line(*result.review)) : "";
  if (result.counterexamples.empty()) {
    return text +
           (result.review ? "" : fmt::format("\nPassed: {}.\n", counted(problems, "problem")));
  }
  const std::size_t kinds = result.counterexamples.size();
  text += fmt::format(
      "\nFailed {} of {}. {}\n",
      std::ranges::count_if(result.groups,
                            [](const GroupResult& group) { return group.failure.has_value(); }),
      counted(result.groups.size(), "group"),
      kinds == 1 ? "Here is an example:" : "Here is an example of each kind of failure:");
  for (std::size_t i = 0; i < kinds; ++i) {
    text += fmt::format("\n{}{}", kinds == 1 ? "" : fmt::format("{}. ", i + 1),
                        failure_text(result.counterexamples[i].attempt, colour));
  }
  if (!options.page.empty()) {
    text += fmt::format("\nTo watch the first failure, open:\n  {}\n",
                        page_link(options.page, failure_as_maze(result.counterexamples[0].attempt,
                                                                options.expected)));
  }
  return text;
}

std::string viewing_text(const std::string& view) {
  const std::filesystem::path viewer = own_path().replace_filename("mazebench-viewer");
  std::error_code unreadable;
  const bool has_viewer = std::filesystem::exists(viewer, unreadable);
  const std::optional<std::filesystem::path> page = installed_page();
  if (view.empty()) {
    return fmt::format("To watch the first failure, save it with --view failure.{}.\n",
                       page && !has_viewer ? "html" : "txt");
  }
  if (format_named_by(view) == "html") {
    return fmt::format("To watch the first failure, open {} in a browser.\n", one_line(view));
  }
  return has_viewer
             ? fmt::format("To watch the first failure:\n  mazebench-viewer {}\n", path_word(view))
             : fmt::format("To watch the first failure, open {} in a browser, and drop {} on it.\n",
                           page ? one_line(page->string()) : "mazebench.html", one_line(view));
}

std::string one_shot_replay(Rules rules, const Problem& problem, const ReplayFiles& replay) {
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
                       bool with_score) {
  const std::optional<Score> score = with_score ? score_of(result, options) : std::nullopt;
  return fmt::format("{}\n\n{}{}", options.text(), findings_text(options, result, colour),
                     score ? "\n" + score_text(*score) : "");
}

std::string replay_text(const CheckOptions& options, const Attempt& failure,
                        const ReplayFiles& replay) {
  if (failure.is_before_any_maze) {
    return "";
  }
  const bool is_one_shot = options.contact == Contact::one_shot;
  std::string text = "\n" + viewing_text(replay.view);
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
      test.message = result.review.value_or("not run, since the program gave no answers");
    }
  }
  return junit_xml("mazebench check", cases);
}

}  // namespace mazebench::harness
