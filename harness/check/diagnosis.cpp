#include "harness/check/diagnosis.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

struct Repair {
  std::string_view cause;
  void (*apply)(Path&, const Problem&);

  bool makes_legal(const CheckedAnswer& checked) const {
    Path path = checked.answer.path;
    apply(path, checked.problem);
    return !first_illegal_step(checked.problem, checked.rules, path);
  }
};

constexpr std::array repairs{
    Repair{"x and y are swapped. The column, x, comes first, and then the row, y.",
           [](Path& path, const Problem& /*problem*/) {
             std::ranges::for_each(path, [](Cell& cell) { std::swap(cell.x, cell.y); });
           }},
    Repair{"the path is reversed. It runs from the start to the goal.",
           [](Path& path, const Problem& /*problem*/) { std::ranges::reverse(path); }},
    Repair{"the start is left out. The path includes both ends.",
           [](Path& path, const Problem& problem) { path.insert(path.begin(), problem.start); }},
    Repair{"the goal is left out. The path includes both ends.",
           [](Path& path, const Problem& problem) { path.push_back(problem.goal); }},
    Repair{"both ends are left out. The path includes the start and the goal.",
           [](Path& path, const Problem& problem) {
             path.insert(path.begin(), problem.start);
             path.push_back(problem.goal);
           }},
    Repair{"cells are counted from 1. The first column and the first row are 0.",
           [](Path& path, const Problem& /*problem*/) {
             for (Cell& cell : path) {
               cell = {std::max(cell.x, 0) - 1, std::max(cell.y, 0) - 1};
             }
           }},
};

struct Hypothesis {
  std::string cause;
  // Whether it agrees with an answer; nothing, if it says nothing of that one.
  std::function<std::optional<bool>(const CheckedAnswer&)> agrees;
};

// Every answer would be right if something else had been asked.
Hypothesis answers_for(std::string cause, Rules rules, Promise promise, bool is_flat = false) {
  return {std::move(cause), [=](const CheckedAnswer& checked) {
            Problem problem = checked.problem;
            if (is_flat) {
              problem.maze = std::make_shared<const Maze>(problem.maze->flattened());
            }
            return checked.answered()
                       ? std::optional(keeps_promise(problem, rules, promise, checked.answer.path))
                       : std::nullopt;
          }};
}

void add_other_questions(std::vector<Hypothesis>& all, const CheckedAnswer& failure) {
  const Rules rules = failure.rules;
  const auto add = [&](std::string_view mistake, Rules other) {
    if (other != rules && rules.moves == Moves::eight) {
      all.push_back(
          answers_for(fmt::format("{}. Its answers are right for {}.", mistake, to_flags(other)),
                      other, failure.promise));
    }
  };
  add("the solver never moves diagonally", {});
  for (const auto& [corners, name] : words_of(Corners{})) {
    add(corners > rules.corners ? "the solver cuts a corner that the rules forbid"
                                : "the solver goes round a corner that the rules let it cut",
        {rules.moves, corners, rules.cost});
  }
  if (failure.promise == Promise::fewest_moves) {
    all.push_back(
        answers_for("the solver finds the cheapest path, but the fewest moves were asked for.",
                    rules, Promise::cheapest));
  } else if (failure.promise == Promise::cheapest) {
    all.push_back(answers_for(
        "the solver ignores the weights. A move costs its usual cost times the weight of the cell "
        "that it enters.",
        rules, Promise::cheapest, true));
    all.push_back(
        answers_for("the solver finds the fewest moves, but the cheapest path was asked for.",
                    rules, Promise::fewest_moves));
  }
}

// The most specific first.
std::vector<Hypothesis> hypotheses_for(const CheckedAnswer& failure) {
  std::vector<Hypothesis> all{
      {"the solver never finds a path. It says that there is none whenever it has to search.",
       [](const CheckedAnswer& checked) {
         return checked.answered() && checked.problem.start != checked.problem.goal
                    ? std::optional(checked.answer.path.empty())
                    : std::nullopt;
       }}};
  for (const Repair& repair : repairs) {
    all.push_back({std::string(repair.cause), [&repair](const CheckedAnswer& checked) {
                     return checked.answer.path.empty() || checked.best.size() == 1
                                ? std::nullopt
                                : std::optional(repair.makes_legal(checked));
                   }});
  }
  add_other_questions(all, failure);
  const Circumstance circumstance = circumstance_of(failure);
  if (circumstance != Circumstance::ordinary) {
    all.push_back({circumstance == Circumstance::start_is_goal
                       ? "the start is the goal. The path is then that one cell."
                       : "the goal cannot be reached. When no cell is left to try, say that there "
                         "is no path.",
                   [circumstance, verdict = failure.verdict](const CheckedAnswer& checked) {
                     return checked.verdict == verdict
                                ? std::optional(circumstance_of(checked) == circumstance)
                                : std::nullopt;
                   }});
  }
  return all;
}

std::optional<std::string> explosion(const Attempt& failure) {
  const Maze& maze = *failure.problem.maze;
  std::vector<std::size_t> times(maze.size().cells());
  for (const Expansion& expansion : failure.trace) {
    ++times[maze.index(expansion.cell)];
  }
  // One cell alone, over and over, is a loop that never moves on.
  if (std::ranges::count_if(times, [](std::size_t count) { return count > 100; }) < 2) {
    return std::nullopt;
  }
  return fmt::format(
      "the same cells are expanded again and again, one of them {} times. Skip "
      "a cell that has been expanded.",
      grouped(std::ranges::max(times)));
}

}  // namespace

Circumstance circumstance_of(const CheckedAnswer& checked) {
  if (checked.best.size() > 1) {
    return Circumstance::ordinary;
  }
  return checked.best.empty() ? Circumstance::no_path : Circumstance::start_is_goal;
}

bool finds_the_way(const CheckedAnswer& checked) {
  const auto mends = [&](const Repair& repair) { return repair.makes_legal(checked); };
  return !checked.answer.path.empty() &&
         (!checked.violation || std::ranges::any_of(repairs, mends));
}

std::optional<std::string> cause_of(const Attempts& failures, Attempts evidence) {
  const Attempt& shown = *failures.front();
  std::optional<std::string> cause =
      shown.verdict == Verdict::timeout && !shown.cause ? explosion(shown) : shown.cause;
  std::erase_if(evidence, [&](const Attempt* attempt) {
    const Circumstance circumstance = circumstance_of(*attempt);
    return attempt->failed() && circumstance != Circumstance::ordinary &&
           circumstance != circumstance_of(shown);
  });
  for (const Hypothesis& hypothesis : hypotheses_for(shown)) {
    const auto any_says = [&](const Attempts& attempts, bool agrees) {
      return std::ranges::any_of(
          attempts, [&](const Attempt* each) { return hypothesis.agrees(*each) == agrees; });
    };
    if (!cause && any_says(failures, true) && !any_says(evidence, false)) {
      cause = hypothesis.cause;
    }
  }
  return cause;
}

}  // namespace mazebench::harness
