#include "harness/check/diagnosis.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <functional>
#include "harness/check/edge_cases.hpp"
#include "harness/check/reshape.hpp"
#include "harness/text/names.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// Below this, a solver that fails on the longer paths is more likely wrong than out of room.
constexpr std::size_t smallest_cap = 16;

enum class Evidence : std::uint8_t { none, supports, refutes };

struct Suspect {
  std::string cause;
  std::function<Evidence(const CheckedAnswer&)> weigh;
  // An experiment that must agree, for a cause that coincidence could suggest.
  std::function<bool(const CheckedAnswer& failure, Examiner&)> confirm{};
};

Evidence evidence_if(bool fits) {
  return fits ? Evidence::supports : Evidence::refutes;
}

// Every path would be legal after one repair.
Suspect misprinted(std::string cause, Rules rules, void (*repair)(Path&, const Problem&)) {
  return {std::move(cause), [=](const CheckedAnswer& checked) {
            if (!checked.answered() || checked.answer.path.empty() ||
                checked.problem.start == checked.problem.goal) {
              return Evidence::none;
            }
            Path path = checked.answer.path;
            repair(path, checked.problem);
            if (first_illegal_step(checked.problem, rules, path)) {
              return Evidence::refutes;
            }
            return checked.violation ? Evidence::supports : Evidence::none;
          }};
}

// Joins cells that lie on one line, if the path turns at each of them.
void fill_in(Path& path, const Problem& problem) {
  Path whole{path.front()};
  Cell heading;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (!problem.maze->contains(path[i - 1]) || !problem.maze->contains(path[i])) {
      return;
    }
    const Cell way = path[i] - path[i - 1];
    const Cell step{std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)};
    if (step == heading || (way.x != 0 && way.y != 0 && std::abs(way.x) != std::abs(way.y))) {
      return;
    }
    heading = step;
    while (whole.back() != path[i]) {
      whole.push_back(whole.back() + step);
    }
  }
  path = std::move(whole);
}

void add_misprints(std::vector<Suspect>& suspects, Rules rules) {
  suspects.insert(
      suspects.end(),
      {misprinted("x and y are swapped. The column, x, comes first, and then the row, y.", rules,
                  [](Path& path, const Problem& /*problem*/) {
                    std::ranges::for_each(path, [](Cell& cell) { std::swap(cell.x, cell.y); });
                  }),
       misprinted("the path is reversed. It runs from the start to the goal.", rules,
                  [](Path& path, const Problem& /*problem*/) { std::ranges::reverse(path); }),
       misprinted(
           "the start is left out. The path includes both ends.", rules,
           [](Path& path, const Problem& problem) { path.insert(path.begin(), problem.start); }),
       misprinted("the goal is left out. The path includes both ends.", rules,
                  [](Path& path, const Problem& problem) { path.push_back(problem.goal); }),
       misprinted("both ends are left out. The path includes the start and the goal.", rules,
                  [](Path& path, const Problem& problem) {
                    path.insert(path.begin(), problem.start);
                    path.push_back(problem.goal);
                  }),
       misprinted("cells are counted from 1. The first column and the first row are 0.", rules,
                  [](Path& path, const Problem& /*problem*/) {
                    for (Cell& cell : path) {
                      cell = {std::max(cell.x, 0) - 1, std::max(cell.y, 0) - 1};
                    }
                  }),
       misprinted("only the turning points are given. The path lists every cell on the way.", rules,
                  fill_in)});
}

// On a square maze, every answer would be right if the rows were the columns.
Suspect reads_transposed(Rules rules) {
  return {"x and y are swapped where the maze is read. The cell x,y is rows[y][x].",
          [=](const CheckedAnswer& checked) {
            const Problem& problem = checked.problem;
            if (!checked.answered() || problem.maze->width() != problem.maze->height()) {
              return Evidence::none;
            }
            const Problem seen{transposed(problem).maze, problem.start, problem.goal};
            if (!seen.maze->is_free(seen.start) || !seen.maze->is_free(seen.goal)) {
              return Evidence::none;
            }
            return evidence_if(keeps_promise(seen, rules, Promise::any, checked.answer.path));
          }};
}

// Every answer would be right if the cells that are `missed` were walls.
Suspect never_enters(std::string_view lines, Rules rules, Promise promise,
                     bool (*missed)(Cell, Size)) {
  return {
      fmt::format("the solver never enters {}. Look for an off-by-one in a test of bounds.", lines),
      [=](const CheckedAnswer& checked) {
        const Problem& problem = checked.problem;
        if (!checked.answered() || problem.start == problem.goal) {
          return Evidence::none;
        }
        const Size size = problem.maze->size();
        if (missed(problem.goal, size)) {
          return evidence_if(checked.answer.path.empty());
        }
        const Problem seen = with_walls(problem, [&](Cell cell) { return missed(cell, size); });
        return evidence_if(keeps_promise(seen, rules, promise, checked.answer.path));
      }};
}

void add_borders(std::vector<Suspect>& suspects, Rules rules, Promise promise) {
  const auto add = [&](std::string_view lines, bool (*missed)(Cell, Size)) {
    suspects.push_back(never_enters(lines, rules, promise, missed));
  };
  add("the first column", [](Cell cell, Size) { return cell.x == 0; });
  add("the first row", [](Cell cell, Size) { return cell.y == 0; });
  add("the first row or column", [](Cell cell, Size) { return cell.x == 0 || cell.y == 0; });
  add("the last column", [](Cell cell, Size size) { return cell.x == size.width - 1; });
  add("the last row", [](Cell cell, Size size) { return cell.y == size.height - 1; });
  add("the last row or column",
      [](Cell cell, Size size) { return cell.x == size.width - 1 || cell.y == size.height - 1; });
}

// Every answer would be right if something else had been asked.
Suspect answers_for(std::string cause, Rules rules, Promise promise) {
  return {std::move(cause), [=](const CheckedAnswer& checked) {
            return checked.answered() ? evidence_if(keeps_promise(checked.problem, rules, promise,
                                                                  checked.answer.path))
                                      : Evidence::none;
          }};
}

void add_other_rules(std::vector<Suspect>& suspects, Rules rules, Promise promise, Ground ground) {
  const auto add = [&](std::string_view mistake, Rules other) {
    if (other != rules) {
      suspects.push_back(
          answers_for(fmt::format("{}. Its answers are right for {}.", mistake, to_flags(other)),
                      other, promise));
    }
  };
  if (rules.moves == Moves::four) {
    return;
  }
  add("the solver never moves diagonally", {});
  for (const auto& [corners, name] : words_of(Corners{})) {
    add(corners > rules.corners ? "the solver cuts a corner that the rules forbid"
                                : "the solver goes round a corner that the rules let it cut",
        {rules.moves, corners, rules.cost});
  }
  if (promise == Promise::cheapest) {
    suspects.push_back(answers_for(
        fmt::format("the solver finds the fewest moves, but the cheapest path was asked for. {}",
                    ground == Ground::terrain ? "A heavy cell costs more to enter."
                                              : "A diagonal costs more than a straight move."),
        rules, Promise::fewest_moves));
    for (const CostModel cost : {CostModel::ten_fourteen, CostModel::octile}) {
      add("the solver gives a diagonal another cost, in its moves or in its heuristic",
          {rules.moves, rules.corners, cost});
    }
  } else if (promise == Promise::fewest_moves && rules.cost != CostModel::unit) {
    suspects.push_back(
        answers_for("the solver finds the cheapest path, but the fewest moves were asked for.",
                    rules, Promise::cheapest));
  }
}

// Every answer would be right if weights were charged in another way.
void add_terrain(std::vector<Suspect>& suspects, Rules rules) {
  suspects.push_back(
      {"the solver ignores the weights. A move costs its usual cost times the weight of the cell "
       "that it enters.",
       [=](const CheckedAnswer& checked) {
         const Problem& problem = checked.problem;
         const Problem flat{std::make_shared<const Maze>(problem.maze->flattened()), problem.start,
                            problem.goal};
         return checked.answered() ? evidence_if(keeps_promise(flat, rules, Promise::cheapest,
                                                               checked.answer.path))
                                   : Evidence::none;
       }});
  suspects.push_back(
      {"a move is charged the weight of the cell that it leaves, not of the one that it enters.",
       [=](const CheckedAnswer& checked) {
         const Problem back{checked.problem.maze, checked.problem.goal, checked.problem.start};
         const Path path(checked.answer.path.rbegin(), checked.answer.path.rend());
         return checked.answered()
                    ? evidence_if(keeps_promise(back, rules, Promise::cheapest, path))
                    : Evidence::none;
       }});
}

Suspect finds_no_path() {
  return {"the solver never finds a path. It answers 'none' whenever the goal is not the start.",
          [](const CheckedAnswer& checked) {
            return checked.answered() && checked.problem.start != checked.problem.goal
                       ? evidence_if(checked.answer.path.empty())
                       : Evidence::none;
          }};
}

// The solver fails in this way nowhere else. Its size is not to blame either.
Suspect only_where(Circumstance circumstance, Verdict verdict, std::string cause) {
  return {
      std::move(cause),
      [=](const CheckedAnswer& checked) {
        return checked.verdict == verdict ? evidence_if(circumstance_of(checked) == circumstance)
                                          : Evidence::none;
      },
      [=](const CheckedAnswer& failure, Examiner& examiner) {
        const Size size = failure.problem.maze->size();
        const Problem open{std::make_shared<const Maze>(Size{std::max(size.width, 2), size.height}),
                           {0, 0},
                           {std::max(size.width, 2) - 1, size.height - 1}};
        const Attempt& attempt = examiner.ask(open);
        return attempt.answered() && attempt.verdict != verdict;
      }};
}

// Every illegal path goes wrong in this way.
Suspect commits(std::string cause, Violation violation) {
  return {std::move(cause), [=](const CheckedAnswer& checked) {
            return checked.violation ? evidence_if(checked.violation == violation) : Evidence::none;
          }};
}

Suspect wraps_round(Rules rules) {
  return {
      "a move wraps from one border round to the other. Test x and y against the maze's size "
      "before they become an index.",
      [=](const CheckedAnswer& checked) {
        if (!checked.violation) {
          return Evidence::none;
        }
        if (checked.violation != Violation::jump && checked.violation != Violation::diagonal) {
          return Evidence::refutes;
        }
        const Path& path = checked.answer.path;
        const std::size_t i = first_illegal_step(checked.problem, rules, path)->index;
        const Cell step = path[i] - path[i - 1];
        const Size size = checked.problem.maze->size();
        return evidence_if((step.x != 0 && std::abs(step.x) == size.width - 1) ||
                           (step.y != 0 && std::abs(step.y) == size.height - 1));
      }};
}

Suspect needs_a_square() {
  return {"only mazes that are not square fail. Look for a width used as a height.",
          [](const CheckedAnswer& checked) {
            const Size size = checked.problem.maze->size();
            return checked.failed() ? evidence_if(size.width != size.height) : Evidence::none;
          },
          [](const CheckedAnswer& failure, Examiner& examiner) {
            const Size size = failure.problem.maze->size();
            return failure.verdict != Verdict::timeout && failure.verdict != Verdict::not_optimal &&
                   std::max(size.width, size.height) <= 100 &&
                   !examiner.ask(squared(failure.problem)).failed();
          }};
}

// The most specific first.
std::vector<Suspect> suspects_for(const CheckedAnswer& failure) {
  const Rules rules = failure.rules;
  std::vector<Suspect> suspects{finds_no_path()};
  add_misprints(suspects, rules);
  add_other_rules(suspects, rules, failure.promise, ground_of(*failure.problem.maze));
  if (failure.problem.maze->has_terrain() && failure.promise == Promise::cheapest) {
    add_terrain(suspects, rules);
  }
  suspects.push_back(
      commits("a corner is cut. A diagonal needs the cells beside it free: both "
              "with --corners avoid, and one with cut.",
              Violation::corner));
  suspects.push_back(
      commits("the solver moves diagonally, which needs --moves 8.", Violation::diagonal));
  suspects.push_back(wraps_round(rules));
  suspects.push_back(reads_transposed(rules));
  suspects.push_back(
      commits("a move is not tested against every border. In Python, an index of -1 is the last "
              "item, not an error.",
              Violation::outside));
  add_borders(suspects, rules, failure.promise);
  suspects.push_back(only_where(Circumstance::start_is_goal, failure.verdict,
                                "the start is the goal. The path is then that one cell."));
  suspects.push_back(only_where(
      Circumstance::no_path, failure.verdict,
      "the goal cannot be reached. When no cell is left to try, answer that there is no path."));
  suspects.push_back(needs_a_square());
  return suspects;
}

std::optional<std::string> limit_on_length(const Attempts& evidence, const CheckedAnswer& failure,
                                           Examiner& examiner) {
  // In cells, of the best paths.
  std::size_t longest_passed = 0;
  std::size_t shortest_failed = SIZE_MAX;
  for (const Attempt* attempt : evidence) {
    if (attempt->verdict == failure.verdict) {
      shortest_failed = std::min(shortest_failed, attempt->best.size());
    } else {
      longest_passed = std::max(longest_passed, attempt->best.size());
    }
  }
  if (longest_passed < smallest_cap || longest_passed >= shortest_failed ||
      failure.best.size() > max_side ||
      examiner.ask(edge_cases::corridor(static_cast<int>(failure.best.size()) - 1)).verdict !=
          failure.verdict) {
    return std::nullopt;
  }
  return fmt::format(
      "a limit on length, such as a fixed array or the depth of recursion. No path of up to {} "
      "moves failed in this way, and all that were longer did.",
      longest_passed - 1);
}

// With no expansions to go by: open ground is too much for it, though a far longer corridor is not.
bool chokes_on_open_ground(const CheckedAnswer& failure, Examiner& examiner) {
  const auto room = [](int side) {
    return Problem{std::make_shared<const Maze>(Size{side, side}), {0, 0}, {side - 1, side - 1}};
  };
  return !failure.best.empty() && examiner.ask(room(4)).answered() &&
         examiner.ask(edge_cases::corridor(600)).answered() &&
         examiner.ask(room(24)).verdict == Verdict::timeout;
}

std::optional<std::string> explosion(const Attempt& failure, Examiner& examiner) {
  constexpr std::string_view cure =
      "Mark a cell when it is queued, or skip one that has been expanded.";
  const Maze& maze = *failure.problem.maze;
  std::vector<std::size_t> times(maze.size().cells());
  for (const Expansion& expansion : failure.trace) {
    ++times[maze.index(expansion.cell)];
  }
  // One cell alone, over and over, is a loop that never moves on.
  if (std::ranges::count_if(times, [](std::size_t count) { return count > 100; }) > 1) {
    return fmt::format(
        "the queue explodes: the same cells are expanded again and again, one of "
        "them {} times. {}",
        grouped(std::ranges::max(times)), cure);
  }
  if (failure.trace.empty() && chokes_on_open_ground(failure, examiner)) {
    return fmt::format("the queue explodes where many routes lead to one cell. {}", cure);
  }
  return std::nullopt;
}

}  // namespace

Circumstance circumstance_of(const CheckedAnswer& checked) {
  if (checked.best.size() > 1) {
    return Circumstance::ordinary;
  }
  return checked.best.empty() ? Circumstance::no_path : Circumstance::start_is_goal;
}

std::optional<std::string> cause_of(const Attempts& failures, Examiner& examiner) {
  const Attempt& shown = *failures.front();
  if (shown.cause) {
    return shown.cause;
  }
  Attempts evidence = examiner.evidence();
  std::erase_if(evidence, [&](const Attempt* attempt) {
    const Circumstance circumstance = circumstance_of(*attempt);
    return attempt->failed() && circumstance != Circumstance::ordinary &&
           circumstance != circumstance_of(shown);
  });
  if (shown.verdict != Verdict::not_optimal) {
    if (std::optional<std::string> cause = shown.verdict == Verdict::timeout
                                               ? explosion(shown, examiner)
                                               : limit_on_length(evidence, shown, examiner)) {
      return cause;
    }
  }
  for (const Suspect& suspect : suspects_for(shown)) {
    const auto gives = [&](Evidence kind) {
      return [&, kind](const Attempt* attempt) { return suspect.weigh(*attempt) == kind; };
    };
    if (std::ranges::any_of(failures, gives(Evidence::supports)) &&
        std::ranges::none_of(evidence, gives(Evidence::refutes)) &&
        (!suspect.confirm || suspect.confirm(shown, examiner))) {
      return suspect.cause;
    }
  }
  return std::nullopt;
}

}  // namespace mazebench::harness
