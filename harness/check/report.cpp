#include "harness/check/report.hpp"

#include <algorithm>

#include "harness/files/check_input.hpp"
#include "harness/reports/drawing.hpp"
#include "harness/reports/junit.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/names.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr int widest_beside = 24;  // in cells: two such drawings fit in 100 columns
constexpr int widest_drawn = 50;
constexpr int tallest_drawn = 100;
constexpr std::size_t longest_listed_path = 12;
constexpr std::size_t longest_inline_input = 400;

struct Picture {
  std::string title;
  Path path;
};

std::vector<Picture> pictures_of(const Trial& trial) {
  std::vector<Picture> pictures;
  if (trial.answered() && !trial.answer.path.empty()) {
    pictures.push_back({"Your path", trial.answer.path});
  }
  pictures.push_back({trial.best.empty() ? "No path exists" : "A best path", trial.best});
  return pictures;
}

std::string drawing(const Trial& trial, bool colour) {
  const Size size = trial.problem.maze->size();
  if (size.width > widest_drawn || size.height > tallest_drawn) {
    return "";
  }
  const std::vector<Picture> pictures = pictures_of(trial);
  std::string text;
  if (pictures.size() == 2 && size.width <= widest_beside) {
    const std::size_t drawn = std::size_t{2} * size.width;
    const std::size_t column = std::max(drawn, pictures[0].title.size()) + 4;
    const std::vector<std::string> left = draw(trial.problem, pictures[0].path, colour);
    const std::vector<std::string> right = draw(trial.problem, pictures[1].path, colour);
    text = fmt::format("\n  {:<{}}{}\n", pictures[0].title, column, pictures[1].title);
    for (std::size_t y = 0; y < left.size(); ++y) {
      text += fmt::format("  {}{}{}\n", left[y], std::string(column - drawn, ' '), right[y]);
    }
    return text;
  }
  for (const Picture& picture : pictures) {
    text += fmt::format("\n  {}\n", picture.title);
    for (const std::string& row : draw(trial.problem, picture.path, colour)) {
      text += fmt::format("  {}\n", row);
    }
  }
  return text;
}

// A drawing shows neither the order of the cells nor one that is left out or outside.
std::string listing(const Trial& trial) {
  if (trial.verdict != Verdict::illegal_path || trial.answer.path.size() > longest_listed_path) {
    return "";
  }
  std::string text = "\n";
  for (const Picture& picture : pictures_of(trial)) {
    if (!picture.path.empty() && picture.path.size() <= longest_listed_path) {
      text += fmt::format("  {:<12}", picture.title + ":");
      for (const Cell cell : picture.path) {
        text += " " + to_text(cell);
      }
      text += '\n';
    }
  }
  return text;
}

std::string standard_error(const Trial& trial) {
  std::string text;
  for (const std::string_view line : split(trial.errors, "\r\n")) {
    std::string spaced(line);
    std::ranges::replace(spaced, '\t', ' ');
    text += fmt::format("  {}\n", one_line(spaced));
  }
  return text.empty() ? "" : "\nStandard error:\n" + text;
}

std::string command_text(const OneShot& program) {
  std::string text;
  for (const std::string& part : program.command) {
    text += (text.empty() ? "" : " ") + shell_word(part);
  }
  return text;
}

std::string replay(const OneShot& program, const Problem& problem, const std::string& saved) {
  std::string command;
  for (const auto& [name, value] : program.environment()) {
    command += fmt::format("{}={} ", name, value);
  }
  command += command_text(program);
  if (!saved.empty()) {
    return fmt::format(
        "To replay it, and to check it alone:\n  {0} < {1}\n"
        "  mazebench check {1} --group files {2} --promise {3} --timeout {4} -- {5}\n",
        command, shell_word(saved), to_flags(program.rules), word(program.promise),
        program.timeout.count(), command_text(program));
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

std::string group_line(const GroupResult& group) {
  const std::string tally =
      fmt::format("  {:<14}{:>4} of {:<4}", group.name, group.passed, group.problems);
  return group.failure ? fmt::format("{} {} ({})\n", tally, word(group.failure->verdict),
                                     one_line(group.failed_problem))
                       : tally + " ok\n";
}

}  // namespace

std::string counterexample_text(const Counterexample& counterexample, bool colour) {
  const Trial& trial = counterexample.trial;
  const Maze& maze = *trial.problem.maze;
  std::string text = fmt::format("{}: {}\n", word(trial.verdict), trial.what);
  if (counterexample.cause) {
    text += fmt::format("Likely cause: {}\n", *counterexample.cause);
  }
  text += fmt::format("\nThe maze is {} wide and {} high. The start is {} and the goal is {}.\n",
                      maze.width(), maze.height(), to_text(trial.problem.start),
                      to_text(trial.problem.goal));
  return text + drawing(trial, colour) + listing(trial) + standard_error(trial);
}

std::string check_text(const OneShot& program, const CheckResult& result, const std::string& saved,
                       bool colour) {
  std::string text =
      fmt::format("Rules: {}. Promise: {}.\n\n", to_text(program.rules), word(program.promise));
  std::size_t problems = 0;
  std::size_t failed = 0;
  for (const GroupResult& group : result.groups) {
    text += group_line(group);
    problems += group.problems;
    failed += group.failure ? 1 : 0;
  }
  if (!result.counterexample) {
    return text + fmt::format("\nPassed: {}.\n", counted(problems, "problem"));
  }
  return text + fmt::format("\nFailed {} of {}. One failure, shrunk:\n\n{}\n{}", failed,
                            counted(result.groups.size(), "group"),
                            counterexample_text(*result.counterexample, colour),
                            replay(program, result.counterexample->trial.problem, saved));
}

std::string check_junit(const CheckResult& result) {
  std::vector<TestCase> cases;
  for (const GroupResult& group : result.groups) {
    TestCase& test = cases.emplace_back(TestCase{"check", group.name});
    if (group.failure) {
      const Counterexample shown = group.name == result.counterexample->group
                                       ? *result.counterexample
                                       : Counterexample{*group.failure, group.name};
      test.status = Status::failed;
      test.message = fmt::format("{}: {}", word(shown.trial.verdict), shown.trial.what);
      test.details = fmt::format("{}\nInput:\n{}", counterexample_text(shown, false),
                                 write_check_input(shown.trial.problem));
    }
  }
  return junit_xml("mazebench check", cases);
}

}  // namespace mazebench::harness
