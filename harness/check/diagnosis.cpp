#include "harness/check/diagnosis.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "harness/check/reshape.hpp"
#include "harness/text/names.hpp"
#include "harness/text/notation.hpp"

namespace mazebench::harness {
namespace {

// Below this, a solver that fails on the longer paths is more likely wrong than out of room.
constexpr std::size_t smallest_cap = 16;

Evidence evidence_if(bool fits) {
  return fits ? Evidence::supports : Evidence::refutes;
}

// Every path would be legal after one repair.
Suspect misprinted(std::string cause, Rules rules, void (*repair)(Path&, const Problem&)) {
  return {std::move(cause), [=](const Trial& trial) {
            if (!trial.answered() || trial.answer.path.empty() ||
                trial.problem.start == trial.problem.goal) {
              return Evidence::none;
            }
            Path path = trial.answer.path;
            repair(path, trial.problem);
            return evidence_if(!first_illegal_step(trial.problem, rules, path));
          }};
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
                  [](Path& path, const Problem& problem) { path.push_back(problem.goal); })});
}

// On a square maze, every answer would be right if the rows were the columns.
Suspect reads_transposed(Rules rules) {
  return {"x and y are swapped where the maze is read. The cell x,y is rows[y][x].",
          [=](const Trial& trial) {
            const Problem& problem = trial.problem;
            if (!trial.answered() || problem.maze->width() != problem.maze->height()) {
              return Evidence::none;
            }
            const Problem seen{transposed(problem).maze, problem.start, problem.goal};
            if (!seen.maze->is_free(seen.start) || !seen.maze->is_free(seen.goal)) {
              return Evidence::none;
            }
            return evidence_if(keeps_promise(seen, rules, Promise::any, trial.answer.path));
          }};
}

// Every answer would be right if the cells that are `missed` were walls.
Suspect never_enters(std::string_view lines, Rules rules, Promise promise,
                     bool (*missed)(Cell, Size)) {
  return {
      fmt::format("the solver never enters {}. Look for an off-by-one in a test of bounds.", lines),
      [=](const Trial& trial) {
        const Problem& problem = trial.problem;
        if (!trial.answered() || problem.start == problem.goal) {
          return Evidence::none;
        }
        const Size size = problem.maze->size();
        if (missed(problem.goal, size)) {
          return evidence_if(trial.answer.path.empty());
        }
        const Problem seen = with_walls(problem, [&](Cell cell) { return missed(cell, size); });
        return evidence_if(keeps_promise(seen, rules, promise, trial.answer.path));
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
  return {std::move(cause), [=](const Trial& trial) {
            return trial.answered() ? evidence_if(keeps_promise(trial.problem, rules, promise,
                                                                trial.answer.path))
                                    : Evidence::none;
          }};
}

void add_other_rules(std::vector<Suspect>& suspects, Rules rules, Promise promise) {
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
        "the solver finds the fewest moves, but the cheapest path was asked for. A diagonal "
        "costs more than a straight move.",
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

// The solver fails only where `holds`.
Suspect only_where(std::string cause, bool (*holds)(const Trial&)) {
  return {std::move(cause), [=](const Trial& trial) {
            return trial.failed() ? evidence_if(holds(trial)) : Evidence::none;
          }};
}

void add_circumstances(std::vector<Suspect>& suspects) {
  suspects.insert(
      suspects.end(),
      {only_where("the start is the goal, and no other problem fails. The path is that one cell.",
                  [](const Trial& trial) { return trial.best.size() == 1; }),
       only_where("the goal cannot be reached, and no other problem fails. When no cell is left "
                  "to try, answer 'none'.",
                  [](const Trial& trial) { return trial.best.empty(); })});
}

// Every illegal path goes wrong in this way.
Suspect commits(std::string cause, Foul foul) {
  return {std::move(cause), [=](const Trial& trial) {
            return trial.foul ? evidence_if(trial.foul == foul) : Evidence::none;
          }};
}

Suspect wraps_round(Rules rules) {
  return {
      "a move wraps from one border round to the other. Test x and y against the maze's size "
      "before they become an index.",
      [=](const Trial& trial) {
        if (!trial.foul) {
          return Evidence::none;
        }
        if (trial.foul != Foul::jump && trial.foul != Foul::diagonal) {
          return Evidence::refutes;
        }
        const Path& path = trial.answer.path;
        const std::size_t i = first_illegal_step(trial.problem, rules, path)->index;
        const Cell step = path[i] - path[i - 1];
        const Size size = trial.problem.maze->size();
        return evidence_if((step.x != 0 && std::abs(step.x) == size.width - 1) ||
                           (step.y != 0 && std::abs(step.y) == size.height - 1));
      }};
}

Suspect needs_a_square() {
  return {"only mazes that are not square fail. Look for a width used as a height.",
          [](const Trial& trial) {
            const Size size = trial.problem.maze->size();
            if (trial.failed() && size.width == size.height) {
              return Evidence::refutes;
            }
            return trial.failed() && trial.verdict != Verdict::not_optimal ? Evidence::supports
                                                                           : Evidence::none;
          }};
}

}  // namespace

Diagnosis::Diagnosis(Rules rules, Promise promise) {
  add_misprints(suspects_, rules);
  add_other_rules(suspects_, rules, promise);
  suspects_.push_back(
      commits("a corner is cut. A diagonal needs the cells beside it free: both "
              "with --corners avoid, and one with cut.",
              Foul::corner));
  suspects_.push_back(
      commits("the solver moves diagonally, which needs --moves 8.", Foul::diagonal));
  suspects_.push_back(wraps_round(rules));
  suspects_.push_back(reads_transposed(rules));
  suspects_.push_back(
      commits("a move is not tested against every border. In Python, an index of -1 is the last "
              "item, not an error.",
              Foul::outside));
  add_borders(suspects_, rules, promise);
  add_circumstances(suspects_);
  suspects_.push_back(needs_a_square());
}

void Diagnosis::note(const Trial& trial) {
  std::erase_if(suspects_,
                [&](const Suspect& suspect) { return suspect.weigh(trial) == Evidence::refutes; });
  if (trial.failed()) {
    shortest_failed_ = std::min(shortest_failed_, trial.best.size());
  } else {
    longest_passed_ = std::max(longest_passed_, trial.best.size());
  }
}

std::optional<std::string> Diagnosis::cause_of(const Trial& failure) const {
  if (longest_passed_ >= smallest_cap && longest_passed_ < shortest_failed_ &&
      failure.verdict != Verdict::not_optimal && failure.verdict != Verdict::timeout) {
    return fmt::format(
        "a limit on length, such as a fixed array or the depth of recursion. Every path of up to "
        "{} moves passed, and none that was longer.",
        longest_passed_ - 1);
  }
  const auto suspect = std::ranges::find_if(
      suspects_, [&](const Suspect& each) { return each.weigh(failure) == Evidence::supports; });
  return suspect == suspects_.end() ? std::nullopt : std::optional(suspect->cause);
}

}  // namespace mazebench::harness
