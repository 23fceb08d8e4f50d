#include "harness/check/expansions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// Each step is compared with every waiting cell, so only the beginning of a long search is judged.
constexpr std::size_t most_steps = 20'000;

bool is_end(const Problem& problem, Cell cell) {
  return cell == problem.start || cell == problem.goal;
}

bool stays_on_path(const Attempt& attempt, std::span<const Expansion> steps) {
  const Maze& maze = *attempt.problem.maze;
  std::vector<bool> is_on_path(maze.size().cells());
  for (const Cell cell : attempt.answer.path) {
    if (maze.contains(cell)) {
      is_on_path[maze.index(cell)] = true;
    }
  }
  return std::ranges::all_of(steps, [&](const Expansion& step) {
    return is_end(attempt.problem, step.cell) || is_on_path[maze.index(step.cell)];
  });
}

}  // namespace

SearchView::SearchView(const Attempt& viewed)
    : attempt(&viewed),
      moves(*viewed.problem.maze, viewed.rules),
      steps(viewed.trace),
      origin(viewed.problem.start) {
  const Problem& problem = viewed.problem;
  std::size_t last_end = 0;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    last_end = is_end(problem, steps[i].cell) ? i : last_end;
  }
  const bool ends_in_a_walk = last_end > 0 && stays_on_path(viewed, steps.subspan(last_end));
  steps = steps.first(std::min(ends_in_a_walk ? last_end : steps.size(), most_steps));
  // A solver may look at both ends before it sets out from one.
  for (std::size_t i = 0; i < steps.size() && is_end(problem, steps[i].cell); ++i) {
    origin = steps[i].cell;
  }
  target = origin == problem.start ? problem.goal : problem.start;
}

std::optional<std::string> contradiction_in(const SearchView& search) {
  const Attempt& attempt = *search.attempt;
  if (attempt.trace.empty() && attempt.answer.path.size() > 2) {
    return "lists no expansions";
  }
  const LegalMoves& moves = search.moves;
  std::vector<bool> is_expanded(moves.cells());
  for (const auto& [cell, g] : attempt.trace) {
    bool is_reached = is_end(attempt.problem, cell);
    moves.for_each(moves.index(cell), [&](std::size_t beside, bool /*is_diagonal*/) {
      is_reached = is_reached || is_expanded[beside];
    });
    if (!is_reached) {
      return fmt::format("expands {} before any cell that leads there", to_text(cell));
    }
    is_expanded[moves.index(cell)] = true;
  }
  // Where two waves meet, each may leave one cell of the path unexpanded.
  int unexpanded = 0;
  for (const Cell cell : attempt.answer.path) {
    if (!attempt.violation && !is_end(attempt.problem, cell) && !is_expanded[moves.index(cell)] &&
        ++unexpanded > 2) {
      return fmt::format("never expands {}, though its path goes there", to_text(cell));
    }
  }
  return std::nullopt;
}

bool lists_only_its_paths(const Attempts& attempts) {
  return !attempts.empty() && std::ranges::all_of(attempts, [](const Attempt* each) {
    return !each->failed() && !each->trace.empty() && stays_on_path(*each, each->trace);
  });
}

std::optional<std::string> note_on_repeats(const Attempts& attempts) {
  std::size_t repeats = 0;
  for (const Attempt* attempt : attempts) {
    const SearchView search(*attempt);
    std::vector<int> times(attempt->cells());
    repeats += std::ranges::count_if(search.steps, [&](const Expansion& step) {
      return attempt->answered() && !is_end(attempt->problem, step.cell) &&
             ++times[search.moves.index(step.cell)] > 1;
    });
  }
  if (repeats == 0) {
    return std::nullopt;
  }
  return fmt::format(
      "Some cells are expanded twice or more: {} in {}. To save that time, skip a "
      "cell that has been expanded.",
      counted(repeats, "repeat"), counted(attempts.size(), "small maze"));
}

}  // namespace mazebench::harness
