#include "harness/check/report.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "harness/check/score.hpp"
#include "harness/files/formats.hpp"
#include "harness/programs/command_line.hpp"
#include "harness/reports/junit.hpp"
#include "harness/reports/page.hpp"
#include "harness/system/machine.hpp"
#include "harness/text/formats.hpp"
#include "harness/text/json.hpp"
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
                     group.failure ? fmt::format(" on '{}'", one_line(group.failed_problem)) : "",
                     left > 0 ? fmt::format("; the other {} did not run", left) : "");
}

std::string findings_text(const CheckOptions& options, const CheckResult& result, bool colour) {
  const Attempt* const first = result.first_failure();
  if (first != nullptr && first->is_before_any_maze) {
    return "Failed before the first maze.\n\n" + failure_text(*first, colour);
  }
  std::string text;
  std::size_t problems = 0;
  for (const GroupResult& group : result.groups) {
    text += group_line(result, group);
    problems += group.name == "algorithm" ? 0 : group.problems;
  }
  text += result.behaviour.sentence.empty() ? "" : fmt::format("\n{}\n", result.behaviour.sentence);
  text += result.note ? fmt::format("\nNote: {}\n", *result.note) : "";
  text += result.review ? fmt::format("\nreview: {}\n", one_line(*result.review)) : "";
  if (first == nullptr) {
    return text +
           (result.review ? "" : fmt::format("\nPassed: {}.\n", counted(problems, "problem")));
  }
  text += result.review ? "\nIt also made these mistakes." : "\nFailed.";
  text += " Here is an example of each kind of failure.\n";
  for (const Counterexample& each : result.counterexamples) {
    text += "\n" + failure_text(each.attempt, colour);
  }
  if (!options.page.empty()) {
    text += fmt::format("\nTo watch the first failure, open:\n  {}\n",
                        page_link(options.page, failure_as_maze(*first, options.expected)));
  }
  return text;
}

Json json_of_failure(const Attempt& failure) {
  const auto cells_of = [](const Path& path) {
    Json cells = Json::array();
    for (const Cell cell : path) {
      cells.push_back(json_of(cell));
    }
    return cells;
  };
  return {{"verdict", word(failure.verdict)},
          {"message", failure.what},
          {"cause", or_null(failure.cause)},
          {"input", write_check_input(failure.problem)},
          {"path", failure.answered() ? cells_of(failure.answer.path) : Json()},
          {"best_path", cells_of(failure.best)},
          {"stderr", failure.errors}};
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
  return fmt::format("To replay it (-o FILE saves it):\n  printf '{}\\n' |\n    {}\n",
                     fmt::join(split(input, "\n"), "\\n"), command);
}

}  // namespace

std::string check_text(const CheckOptions& options, const CheckResult& result, bool colour,
                       bool with_score) {
  std::string text = options.text() + "\n\n" + findings_text(options, result, colour);
  if (const std::optional<Score> score = score_of(result, options); score && with_score) {
    text += fmt::format("\nScore: {} of {}. Each part is a share of its points, rounded down.\n",
                        score->total(), score->out_of());
    for (const auto& [name, points, basis, earned] : score->parts) {
      text += fmt::format("  {:<14}{:>4} of {:<5}{}\n", name, earned, points, basis);
    }
  }
  return text;
}

std::string check_json(const CheckOptions& options, const CheckResult& result) {
  Json json{{"passed", result.passed()},
            {"verdict", result.verdict()},
            {"rules", json_of(options.rules)},
            {"promise", word(options.promise.value())}};
  if (options.bound) {
    json["bound"] = *options.bound;
  }
  if (options.expected) {
    json["expected"] = word(*options.expected);
  }
  if (options.has_expansions()) {
    json["algorithm"] = result.behaviour.name;
  }
  json["review"] = or_null(result.review);
  json["note"] = or_null(result.note);
  const std::optional<Score> score = score_of(result, options);
  json["score"] = score ? Json(score->total()) : Json();
  for (const ScorePart& part : score ? score->parts : std::vector<ScorePart>{}) {
    json["parts"][std::string(part.name)] = {{"earned", part.earned}, {"points", part.points}};
  }
  if (const Attempt* const first = result.first_failure()) {
    json.update(json_of_failure(*first));
    json["shrinking_runs"] = result.shrinking_runs;
  }
  for (const Counterexample& each : result.counterexamples) {
    json["failures"].push_back(json_of_failure(each.attempt));
  }
  for (const GroupResult& group : result.groups) {
    json["groups"].push_back({{"name", group.name},
                              {"passed", group.has_passed()},
                              {"verdict", result.verdict_of(group)},
                              {"problems", group.problems},
                              {"problems_passed", group.passed}});
    if (group.failure) {
      json["groups"].back()["problem"] = group.failed_problem;
      json["groups"].back()["message"] = group.failure->what;
    }
  }
  return dump(json);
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
