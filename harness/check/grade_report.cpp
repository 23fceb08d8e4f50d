#include "harness/check/grade_report.hpp"

#include <algorithm>

#include "harness/text/csv.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

// As much of it as fits a table.
std::string gist(std::string_view cause) {
  constexpr std::size_t room = 36;
  const std::string_view first = cause.substr(0, std::min(cause.find(". "), cause.find(": ")));
  if (first.size() <= room) {
    return std::string(first);
  }
  return fmt::format("{}...", first.substr(0, first.rfind(' ', room - 3)));
}

template <class Number>
std::string or_blank(fmt::format_string<const Number&> format,
                     const std::optional<Number>& number) {
  return number ? fmt::format(format, *number) : "";
}

}  // namespace

Page grades_page(const std::vector<Grade>& grades, const CheckOptions& terms) {
  Page page{{{{"Student", Align::left},
              {"Score"},
              {"Verdict", Align::left},
              {"Algorithm", Align::left},
              {"Expansions"},
              {"Time"},
              {"Cause", Align::left}}}};
  page.notes.push_back(fmt::format("{} {} of {} passed.", terms.text(),
                                   std::ranges::count(grades, word(Verdict::ok), &Grade::verdict),
                                   grades.size()));
  page.notes.emplace_back("Expansions are a multiple of astar's. Time is for one search of 64x64.");
  for (const Grade& grade : grades) {
    page.table.rows.push_back({grade.name, or_blank("{}", grade.score), grade.verdict,
                               grade.algorithm, or_blank("{:.2f}", grade.expansions),
                               grade.time_ns ? duration_text(*grade.time_ns) : "",
                               grade.score ? gist(grade.cause) : ""});
    if (!grade.score) {
      page.notes.push_back(fmt::format("{} was not run: {}.", grade.name, grade.cause));
    }
  }
  return page;
}

std::string grades_csv(const std::vector<Grade>& grades) {
  std::string text = "student,score,verdict,language,algorithm,expansions,time_ns,cause\n";
  for (const Grade& grade : grades) {
    text += fmt::format("{},{},{},{},{},{},{},{}\n", csv_text(grade.name),
                        or_blank("{}", grade.score), grade.verdict, grade.language, grade.algorithm,
                        or_blank("{:.3f}", grade.expansions), or_blank("{:.0f}", grade.time_ns),
                        csv_text(grade.cause));
  }
  return text;
}

std::string feedback_text(const Grade& grade, const std::string& maze_file) {
  if (!grade.score) {
    return fmt::format("{}: not run\n\n{}\n", one_line(grade.name), one_line(grade.cause));
  }
  std::string text =
      fmt::format("{}: {} of 100\n\n{}", one_line(grade.name), *grade.score, grade.report);
  text += or_blank("\nOn scattered grids, it expands {:.2f} times as many cells as astar.\n",
                   grade.expansions);
  if (!grade.maze.empty()) {
    text +=
        fmt::format("\nTo see the first failure:\n  mazebench-viewer {}\n", path_word(maze_file));
  }
  return text;
}

}  // namespace mazebench::harness
