#include "harness/check/failure_text.hpp"

#include <algorithm>

#include "harness/files/check_input.hpp"
#include "harness/files/header.hpp"
#include "harness/reports/drawing.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr int widest_beside = 24;  // in cells: two such drawings fit in 100 columns
constexpr int widest_drawn = 50;
constexpr int tallest_drawn = 100;
constexpr std::size_t longest_listed_path = 12;

struct TitledPath {
  std::string title;
  Path path;
};

std::vector<TitledPath> paths_of(const CheckedAnswer& checked) {
  std::vector<TitledPath> paths;
  if (checked.answered() && !checked.answer.path.empty()) {
    paths.push_back({"Your path", checked.answer.path});
  }
  paths.push_back({checked.best.empty() ? "No path exists" : "A best path", checked.best});
  return paths;
}

std::string drawing(const CheckedAnswer& checked, bool colour) {
  const Size size = checked.problem.maze->size();
  if (size.width > widest_drawn || size.height > tallest_drawn) {
    return "";
  }
  const std::vector<TitledPath> paths = paths_of(checked);
  std::string text;
  if (paths.size() == 2 && size.width <= widest_beside) {
    const std::size_t drawn = std::size_t{2} * size.width;
    const std::size_t column = std::max(drawn, paths[0].title.size()) + 4;
    const std::vector<std::string> left = draw(checked.problem, paths[0].path, colour);
    const std::vector<std::string> right = draw(checked.problem, paths[1].path, colour);
    text = fmt::format("\n  {:<{}}{}\n", paths[0].title, column, paths[1].title);
    for (std::size_t y = 0; y < left.size(); ++y) {
      text += fmt::format("  {}{}{}\n", left[y], std::string(column - drawn, ' '), right[y]);
    }
    return text;
  }
  for (const TitledPath& each : paths) {
    text += fmt::format("\n  {}\n", each.title);
    for (const std::string& row : draw(checked.problem, each.path, colour)) {
      text += fmt::format("  {}\n", row);
    }
  }
  return text;
}

// A drawing shows neither the order of the cells nor one that is left out or outside.
std::string listing(const CheckedAnswer& checked) {
  if (checked.verdict != Verdict::illegal_path ||
      checked.answer.path.size() > longest_listed_path) {
    return "";
  }
  std::string text = "\n";
  for (const TitledPath& each : paths_of(checked)) {
    if (!each.path.empty() && each.path.size() <= longest_listed_path) {
      text += fmt::format("  {:<12}", each.title + ":");
      for (const Cell cell : each.path) {
        text += " " + to_text(cell);
      }
      text += '\n';
    }
  }
  return text;
}

std::string standard_error(const CheckedAnswer& checked) {
  std::string text;
  for (const std::string_view line : split(checked.errors, "\r\n")) {
    std::string spaced(line);
    std::ranges::replace(spaced, '\t', ' ');
    text += fmt::format("  {}\n", one_line(spaced));
  }
  return text.empty() ? "" : "\nIt printed:\n" + text;
}

// Each cell has its place in the order of expansion, as far as the step that is wrong.
std::string order_drawing(const Attempt& failure) {
  const Problem& problem = failure.problem;
  const Maze& maze = *problem.maze;
  const std::size_t wrong = *failure.misstep;
  if (maze.width() > widest_beside || maze.height() > tallest_drawn || wrong >= 99) {
    return drawing(failure, false);
  }
  std::vector<std::string> labels(maze.size().cells());
  labels[maze.index(problem.start)] = "S";
  labels[maze.index(problem.goal)] += "G";
  for (std::size_t step = 0; step <= wrong; ++step) {
    std::string& label = labels[maze.index(failure.trace[step].cell)];
    if (label.find_first_of("123456789") == std::string::npos) {
      label += fmt::format("{}{}", step + 1, step == wrong ? "!" : "");
    }
  }
  std::string text = "\n  Your order of expansion; ! is the first that is wrong\n";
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

// A path hides the weights that it crosses.
std::string weights_drawing(const Maze& maze) {
  if (!maze.has_terrain() || maze.width() > widest_drawn || maze.height() > tallest_drawn) {
    return "";
  }
  std::string text = "\n  Weights\n";
  for (int y = 0; y < maze.height(); ++y) {
    text += "  ";
    for (int x = 0; x < maze.width(); ++x) {
      text += maze.is_free({x, y}) ? fmt::format("{} ", maze.weight({x, y})) : "##";
    }
    text += '\n';
  }
  return text;
}

std::string history(const Attempt& failure) {
  if (failure.earlier.empty()) {
    return "";
  }
  const Problem& last = failure.earlier.back();
  const std::size_t others = failure.earlier.size() - 1;
  return fmt::format("It fails after {}a search from {} to {} in {} maze.\n",
                     others == 0 ? "" : counted(others, "other problem") + " and then ",
                     to_text(last.start), to_text(last.goal),
                     last.maze == failure.problem.maze ? "the same" : "another");
}

}  // namespace

std::string failure_text(const Attempt& failure, bool colour) {
  const Maze& maze = *failure.problem.maze;
  std::string text = fmt::format("{}: {}\n", word(failure.verdict), failure.what);
  if (failure.cause) {
    text += fmt::format("Likely cause: {}\n", *failure.cause);
  }
  if (failure.is_before_any_maze) {
    return text + standard_error(failure);
  }
  text += fmt::format("\nThe maze is {} wide and {} high. The start is {} and the goal is {}.\n",
                      maze.width(), maze.height(), to_text(failure.problem.start),
                      to_text(failure.problem.goal));
  return text + history(failure) + weights_drawing(maze) +
         (failure.misstep ? order_drawing(failure) : drawing(failure, colour)) + listing(failure) +
         standard_error(failure);
}

std::string failure_as_maze(const Attempt& attempt, std::optional<Algorithm> expected) {
  const Algorithm best = expected.value_or(
      attempt.promise == Promise::fewest_moves ? Algorithm::bfs : Algorithm::astar);
  Header header{RulesChoice::of(attempt.rules), {std::string(word(best))}};
  header.caption = attempt.failed()
                       ? fmt::format("The saved answer is wrong. {}{}", attempt.what,
                                     attempt.cause ? " Likely cause: " + *attempt.cause : "")
                       : "The saved answer is right.";
  if (attempt.answered()) {
    header.answer = {"yours", attempt.promise, attempt.answer.path, {}, attempt.misstep};
    for (const Expansion& expansion : attempt.trace) {
      header.answer->expansions.push_back(expansion.cell);
    }
  }
  return write_header({header, attempt.problem.maze->has_terrain()}) +
         write_check_input(attempt.problem);
}

}  // namespace mazebench::harness
