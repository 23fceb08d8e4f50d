#include "harness/check/diagnosis.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <ranges>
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
    Repair{"x and y are swapped. The column, x, must come first, and then the row, y.",
           [](Path& path, const Problem& /*problem*/) {
             std::ranges::for_each(path, [](Cell& cell) { std::swap(cell.x, cell.y); });
           }},
    Repair{"the path is reversed. It must run from the start to the goal.",
           [](Path& path, const Problem& /*problem*/) { std::ranges::reverse(path); }},
    Repair{"the start is left out. The path must include both ends.",
           [](Path& path, const Problem& problem) { path.insert(path.begin(), problem.start); }},
    Repair{"the goal is left out. The path must include both ends.",
           [](Path& path, const Problem& problem) { path.push_back(problem.goal); }},
    Repair{"both ends are left out. The path must include the start and the goal.",
           [](Path& path, const Problem& problem) {
             path.insert(path.begin(), problem.start);
             path.push_back(problem.goal);
           }},
    Repair{"cells are counted from 1. The first column and the first row must be 0.",
           [](Path& path, const Problem& /*problem*/) {
             for (Cell& cell : path) {
               cell = {std::max(cell.x, 0) - 1, std::max(cell.y, 0) - 1};
             }
           }},
};

// Something else that may have been asked, to which every answer would be right.
struct OtherQuestion {
  std::string cause;
  Rules rules;
  Promise promise;
  bool is_flat = false;

  bool is_answered_by(const CheckedAnswer& checked) const {
    Problem problem = checked.problem;
    problem.maze = is_flat ? std::make_shared<const Maze>(problem.maze->flattened()) : problem.maze;
    return keeps_promise(problem, rules, promise, checked.answer.path);
  }
};

std::vector<OtherQuestion> other_questions(Rules rules, Promise promise) {
  std::vector<OtherQuestion> all;
  const auto add_rules = [&](std::string_view mistake, Rules other) {
    if (other != rules && rules.moves == Moves::eight) {
      all.push_back({fmt::format("{}. Its answers are right for {}.", mistake, to_flags(other)),
                     other, promise});
    }
  };
  add_rules("the solver never moves diagonally", {});
  for (const auto& [corners, name] : words_of(Corners{})) {
    add_rules(corners > rules.corners ? "the solver cuts a corner that the rules forbid"
                                      : "the solver goes round a corner that the rules let it cut",
              {rules.moves, corners, rules.cost});
  }
  if (promise == Promise::fewest_moves) {
    all.push_back({"the solver finds the cheapest path, but the fewest moves were asked for.",
                   rules, Promise::cheapest});
  } else if (promise == Promise::cheapest) {
    all.push_back(
        {"the solver ignores the weights. A move's cost is multiplied by the weight of the "
         "cell that it enters.",
         rules, Promise::cheapest, true});
    all.push_back({"the solver finds the fewest moves, but the cheapest path was asked for.", rules,
                   Promise::fewest_moves});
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

Circumstance circumstance_of(const Path& best) {
  if (best.size() > 1) {
    return Circumstance::ordinary;
  }
  return best.empty() ? Circumstance::no_path : Circumstance::start_is_goal;
}

bool finds_the_way(const CheckedAnswer& checked) {
  const auto mends = [&](const Repair& repair) { return repair.makes_legal(checked); };
  return !checked.answer.path.empty() &&
         (!checked.violation || std::ranges::any_of(repairs, mends));
}

std::optional<Attempt> explain_unrepeatable(const Attempt& failure, SolverUnderTest& solver) {
  // A solver that fails at random gives this many failures after the earlier problems, and as many
  // passes without them, at most once in 4,096 times.
  constexpr int rounds = 6;
  const bool is_slow = failure.verdict == Verdict::timeout;
  Attempt again;
  const auto always = [&](bool fails, int times, const std::vector<Problem>& earlier = {}) {
    for (int i = 0; i < times; ++i) {
      again = solver.ask_afresh(failure.problem, earlier);
      if (again.failed() != fails) {
        return false;
      }
    }
    return true;
  };
  if ((is_slow && failure.earlier.empty()) || always(/*fails=*/true, is_slow ? 1 : rounds / 2)) {
    return std::nullopt;
  }
  solver.distrusts_memory = true;
  if (!failure.earlier.empty() && always(/*fails=*/false, rounds)) {
    // Few earlier problems are easier to follow than many.
    for (const auto& earlier :
         {std::vector{failure.problem}, std::vector{failure.earlier.back()}, failure.earlier}) {
      if (always(/*fails=*/true, is_slow ? 1 : rounds, earlier)) {
        again.cause =
            "state is left over from an earlier search: a new process gets this problem right. "
            "Make every mark, cost and parent anew for each search.";
        return again;
      }
    }
  }
  Attempt varying = failure;
  varying.earlier.clear();
  if (!is_slow) {  // a busy machine can make any program late
    varying.cause =
        "the answers vary from run to run: asked again, it got this problem right. Look for "
        "randomness, an order that depends on addresses or hashes, or a variable that is not set "
        "anew for each search.";
  }
  return varying;
}

std::optional<std::string> cause_of(const Attempts& failures, Attempts evidence) {
  const Attempt& shown = *failures.front();
  if (auto cause =
          shown.verdict == Verdict::timeout && !shown.cause ? explosion(shown) : shown.cause) {
    return cause;
  }
  const Circumstance circumstance = circumstance_of(shown.best);
  std::erase_if(evidence, [&](const Attempt* each) {
    const Circumstance its_own = circumstance_of(each->best);
    return each->failed() && its_own != Circumstance::ordinary && its_own != circumstance;
  });
  // Of the attempts to which a cause applies, a failure must agree with it, and none may disagree.
  const auto holds = [&](const auto& applies, const auto& agrees) {
    return std::ranges::any_of(failures | std::views::filter(applies), agrees) &&
           std::ranges::all_of(evidence | std::views::filter(applies), agrees);
  };

  // The most specific come first.
  if (holds([](auto* each) { return each->answered() && each->best.size() != 1; },
            [](auto* each) { return each->answer.path.empty(); })) {
    return "the solver never finds a path. Check its test for the goal, and what it returns there.";
  }
  for (const Repair& repair : repairs) {
    if (holds([](auto* each) { return !each->answer.path.empty() && each->best.size() != 1; },
              [&](auto* each) { return repair.makes_legal(*each); })) {
      return std::string(repair.cause);
    }
  }
  for (const OtherQuestion& other : other_questions(shown.rules, shown.promise)) {
    if (holds(&Attempt::answered, [&](auto* each) { return other.is_answered_by(*each); })) {
      return other.cause;
    }
  }
  if (circumstance != Circumstance::ordinary &&
      holds([&](auto* each) { return each->verdict == shown.verdict; },
            [&](auto* each) { return circumstance_of(each->best) == circumstance; })) {
    return circumstance == Circumstance::start_is_goal
               ? "the start is the goal. The path is then that one cell."
               : "the goal cannot be reached. When no cell is left to try, say that there is no "
                 "path.";
  }
  return std::nullopt;
}

}  // namespace mazebench::harness
