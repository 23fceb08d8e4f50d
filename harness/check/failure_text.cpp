// One failure, for the solver's author to work through.
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/check/report.hpp"
#include "harness/files/formats.hpp"
#include "harness/files/header.hpp"
#include "harness/reports/drawing.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr int widest_beside = 24;  // in cells: two such drawings fit in 100 columns
constexpr int widest_drawn = 50;
constexpr int tallest_drawn = 100;
constexpr std::size_t longest_listed_path = 12;

std::string titled(std::string_view title, const std::vector<std::string>& rows) {
  return fmt::format("\n  {}\n  {}\n", title, fmt::join(rows, "\n  "));
}

std::string paths_drawing(const Attempt& failure, bool colour) {
  const int width = failure.problem.maze->width();
  if (width > widest_drawn || failure.problem.maze->height() > tallest_drawn) {
    return "";
  }
  const std::string_view best_title = failure.best.empty() ? "No path exists" : "A best path";
  const std::vector<std::string> best = draw(failure.problem, failure.best, colour);
  std::vector<std::string> own = draw(failure.problem, failure.answer.path, colour);
  if (failure.answer.path.empty() || width > widest_beside) {
    return (failure.answer.path.empty() ? "" : titled("Your path", own)) + titled(best_title, best);
  }
  const int column = std::max(2 * width, 9) + 4;
  for (std::size_t y = 0; y < own.size(); ++y) {
    own[y] += std::string(column - 2 * width, ' ') + best[y];
  }
  return titled(fmt::format("{:<{}}{}", "Your path", column, best_title), own);
}

// A drawing shows neither the order of the cells nor one that is left out or outside.
std::string listing(std::string_view title, const Path& path) {
  std::string cells;
  for (const Cell cell : path) {
    cells += " " + to_text(cell);
  }
  return path.empty() || path.size() > longest_listed_path
             ? ""
             : fmt::format("  {:<12}{}\n", title, cells);
}

// Each cell has its place in the order of expansion, as far as the step that is wrong.
std::string order_drawing(const Attempt& failure) {
  const Maze& maze = *failure.problem.maze;
  const std::size_t wrong = *failure.misstep;
  if (maze.width() > widest_beside || maze.height() > tallest_drawn || wrong >= 99) {
    return "";
  }
  std::vector<std::string> labels(failure.cells());
  labels[maze.index(failure.problem.start)] = "S";
  labels[maze.index(failure.problem.goal)] += "G";
  for (std::size_t step = 0; step <= wrong; ++step) {
    std::string& label = labels[maze.index(failure.trace[step].cell)];
    if (label.find_first_of("123456789") == std::string::npos) {
      label += fmt::format("{}{}", step + 1, step == wrong ? "!" : "");
    }
  }
  std::string text = "\n  The numbers are your order of expansion; ! marks the first wrong step\n";
  for (int y = 0; y < maze.height(); ++y) {
    text += ' ';
    for (int x = 0; x < maze.width(); ++x) {
      const std::string& label = labels[maze.index({x, y})];
      const char* const blank = maze.is_free({x, y}) ? "." : "##";
      text += fmt::format("{:>4}", label.empty() ? blank : label);
    }
    text += '\n';
  }
  return text;
}

std::string problem_text(const Attempt& failure, bool colour) {
  const auto& [maze, start, goal] = failure.problem;
  std::string text =
      fmt::format("\nThe maze is {} wide and {} high. The start is {} and the goal is {}.{}\n",
                  maze->width(), maze->height(), to_text(start), to_text(goal),
                  maze->has_terrain() ? " Weights are drawn as digits." : "");
  if (!failure.earlier.empty()) {
    const Problem& last = failure.earlier.back();
    text += fmt::format("It fails after {}a search from {} to {} in {} maze.\n",
                        failure.earlier.size() > 1 ? "other problems and then " : "",
                        to_text(last.start), to_text(last.goal),
                        last.maze == maze ? "the same" : "another");
  }
  const std::string order = failure.misstep ? order_drawing(failure) : "";
  text += (order.empty() || maze->has_terrain() ? paths_drawing(failure, colour) : "") + order;
  if (const std::string own = listing("Your path:", failure.answer.path);
      failure.violation && !own.empty()) {
    text += "\n" + own + listing("A best path:", failure.best);
  }
  return text;
}

}  // namespace

std::string failure_text(const Attempt& failure, bool colour) {
  std::string printed;
  for (const std::string_view line : split(failure.errors, "\r\n")) {
    std::string spaced(line);
    std::ranges::replace(spaced, '\t', ' ');
    printed += fmt::format("  {}\n", one_line(spaced));
  }
  return fmt::format("{}: {}\n{}{}{}", word(failure.verdict), failure.what,
                     failure.cause ? fmt::format("Likely cause: {}\n", *failure.cause) : "",
                     failure.is_before_any_maze ? "" : problem_text(failure, colour),
                     printed.empty() ? "" : "\nIt printed:\n" + printed);
}

std::string failure_as_maze(const Attempt& attempt, std::optional<Algorithm> expected) {
  const Algorithm best = expected.value_or(
      attempt.promise == Promise::fewest_moves ? Algorithm::bfs : Algorithm::astar);
  Header header{RulesChoice::of(attempt.rules), {std::string(word(best))}};
  header.caption = attempt.failed()
                       ? fmt::format("{}{}{}", wrong_answer_caption, attempt.what,
                                     attempt.cause ? " Likely cause: " + *attempt.cause : "")
                       : "The saved answer is right.";
  if (attempt.answered()) {
    header.answer = {
        "yours",
        attempt.promise,
        attempt.answer.path,
        {},
        expected && attempt.failed() ? held_to(*expected, attempt).misstep : attempt.misstep};
    for (const Expansion& expansion : attempt.trace) {
      header.answer->expansions.push_back(expansion.cell);
    }
  }
  return write_header({header, attempt.problem.maze->has_terrain()}) +
         write_check_input(attempt.problem);
}

}  // namespace mazebench::harness
