#include "harness/check/shrink.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "harness/check/behaviour.hpp"
#include "harness/check/diagnosis.hpp"
#include "harness/files/formats.hpp"

namespace mazebench::harness {
namespace {

constexpr std::size_t max_runs = 1500;
constexpr std::size_t max_runs_for_one_failure = 500;
constexpr std::size_t max_slow_runs = 10;

// At least one column must remain. An end in a deleted column moves to the next one.
Problem without_columns(const Problem& problem, int first, int count) {
  const Size size{problem.maze->width() - count, problem.maze->height()};
  const auto moved = [&](Cell end) {
    return Cell{std::min(end.x - std::clamp(end.x - first, 0, count), size.width - 1), end.y};
  };
  return problem_from(size, moved(problem.start), moved(problem.goal), [&](Cell cell) {
    return weight_or_wall(*problem.maze, cell.x < first ? cell : cell + Cell{count, 0});
  });
}

// The cells become free, if they were walls.
Problem with_weight(const Problem& problem, std::span<const Cell> cells, int weight) {
  Maze maze = *problem.maze;
  for (const Cell cell : cells) {
    maze.set(cell, Tile::free);
    maze.set_weight(cell, weight);
  }
  return {std::make_shared<const Maze>(std::move(maze)), problem.start, problem.goal};
}

// Each step says whether it made the failure smaller.
struct Shrinker {
  Attempt smallest;
  SolverUnderTest& solver;
  ShrinkingRuns& runs;
  const Progress& progress;
  std::size_t last_run = std::min(runs.all + max_runs_for_one_failure, max_runs);
  std::unordered_set<std::size_t> tried{};

  const Maze& maze() const { return *smallest.problem.maze; }
  bool may_run() const { return runs.all < last_run && runs.slow < max_slow_runs; }

  // Takes the candidate if the solver fails on it in the same way. Whether the goal can be
  // reached, and whether it is the start, are part of that.
  bool attempt(const Problem& candidate) {
    const std::size_t hash = std::hash<std::string>{}(write_check_input(candidate));
    if (!may_run() || !tried.insert(hash).second ||
        circumstance_of(best_path(candidate, smallest.rules, Promise::any)) !=
            circumstance_of(smallest.best)) {
      return false;
    }
    progress(static_cast<double>(runs.all) / max_runs, "shrinking a failure");
    Attempt again = solver.ask(candidate);
    ++runs.all;
    runs.slow += smallest.verdict == Verdict::timeout || again.verdict == Verdict::timeout ? 1 : 0;
    if (smallest.misstep) {
      again = held_to(*solver.options().expected, std::move(again));
    }
    if (again.verdict != smallest.verdict || again.violation != smallest.violation) {
      return false;
    }
    smallest = std::move(again);
    return true;
  }

  // Rows are the columns of the transposed problem.
  bool delete_blocks(int count, bool of_rows) {
    const auto turned = [&](const Problem& each) { return of_rows ? transposed(each) : each; };
    const auto length = [&] { return of_rows ? maze().height() : maze().width(); };
    bool shrunk = false;
    for (int first = length() - count; first > -count && count < length() && may_run();
         first -= count) {
      shrunk |=
          attempt(turned(without_columns(turned(smallest.problem), std::max(first, 0), count)));
    }
    return shrunk;
  }

  // Blocks of half the maze, then of a quarter, and so on down to single rows and columns.
  bool delete_lines() {
    bool shrunk = false;
    for (int count = std::max(maze().width(), maze().height()) / 2; count > 0; count /= 2) {
      shrunk |= delete_blocks(count, /*of_rows=*/false);
      shrunk |= delete_blocks(count, /*of_rows=*/true);
    }
    return shrunk;
  }

  // Along a best path, towards each other, so that they cannot wander for ever.
  bool move_ends() {
    bool moved = false;
    for (std::size_t steps = smallest.best.size() / 2; steps > 0 && may_run();) {
      const Path& best = smallest.best;
      if (steps < best.size() &&
          (attempt({smallest.problem.maze, best[steps], best.back()}) ||
           attempt({smallest.problem.maze, best.front(), best[best.size() - 1 - steps]}))) {
        moved = true;
      } else {
        steps /= 2;
      }
    }
    return moved;
  }

  // The walls and the heavy cells.
  std::vector<Cell> obstacles() const {
    std::vector<Cell> found;
    for (int y = 0; y < maze().height(); ++y) {
      for (int x = 0; x < maze().width(); ++x) {
        if (!maze().is_free({x, y}) || maze().weight({x, y}) > 1) {
          found.push_back({x, y});
        }
      }
    }
    return found;
  }

  // All at once, then by halves, and so on; it returns after the first size that removes any.
  bool clear_cells() {
    const std::vector<Cell> all = obstacles();
    bool removed = false;
    for (std::size_t count = all.size(); count > 0 && !removed; count /= 2) {
      for (std::size_t first = 0; first < all.size() && may_run(); first += count) {
        const std::size_t taken = std::min(count, all.size() - first);
        removed |= attempt(with_weight(smallest.problem, std::span(all).subspan(first, taken), 1));
      }
    }
    return removed;
  }

  bool lighten() {
    bool lightened = false;
    for (const Cell cell : obstacles()) {
      for (int weight = 2; weight < maze().weight(cell) && may_run(); ++weight) {
        lightened |= attempt(with_weight(smallest.problem, {&cell, 1}, weight));
      }
    }
    return lightened;
  }
};

}  // namespace

Attempt shrink(const Attempt& failure, SolverUnderTest& solver, ShrinkingRuns& runs,
               const Progress& progress) {
  if (failure.verdict == Verdict::timeout && failure.cells() <= small_enough) {
    return failure;
  }
  // The steps that take the fewest runs come first, and each is repeated before the next is tried.
  Shrinker steps{failure, solver, runs, progress};
  while (steps.delete_lines() || steps.move_ends() || steps.clear_cells() || steps.lighten()) {
  }
  return std::move(steps.smallest);
}

}  // namespace mazebench::harness
