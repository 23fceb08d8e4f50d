#include "harness/check/probes.hpp"

#include <algorithm>

#include "generators/random.hpp"
#include "harness/check/edge_cases.hpp"
#include "harness/check/random_grids.hpp"
#include "harness/check/reshape.hpp"

namespace mazebench::harness {
namespace {

constexpr int grids = 48;
constexpr int most_unanswered = 6;

// With 8 moves, a V of diagonals has the fewest moves, and the passage above it is far cheaper.
Problem few_moves_or_cheap_ones() {
  constexpr int moves = 24;
  Maze maze({moves + 1, moves / 2 + 4}, Tile::wall);
  for (int x = 0; x <= moves; ++x) {
    maze.set({x, 0}, Tile::free);
    for (int y = 1; y <= 3; ++y) {
      maze.set({x, y + std::min(x, moves - x)}, Tile::free);
    }
  }
  return {std::make_shared<const Maze>(std::move(maze)), {0, 2}, {moves, 2}};
}

bool passes_through(const Attempt& attempt, Cell cell) {
  return attempt.answered() && !attempt.violation &&
         std::ranges::count(attempt.answer.path, cell) > 0;
}

}  // namespace

Attempts probe(Examiner& examiner, Ground ground) {
  generation::Random random(1);
  std::vector<Problem> problems;
  for (int i = 0; i < grids; ++i) {
    const int side = 3 + i / 3;
    const Size size{side + (i % 3 == 1 ? 3 : 0), side + (i % 3 == 2 ? 3 : 0)};
    problems.push_back(
        scattered_grid(random, size, examiner.rules(), i % 2 == 0 ? ground : Ground::plain));
  }
  for (const NamedProblem& trap : edge_cases::traps()) {
    if (!best_path(trap.problem, examiner.rules(), Promise::any).empty()) {
      problems.push_back(trap.problem);
    }
  }
  problems.push_back(few_moves_or_cheap_ones());
  problems.push_back(edge_cases::ring(100));

  Attempts attempts;
  int unanswered = 0;
  // Where each takes a new process, fewer must do.
  const std::size_t stride = examiner.distrusts_memory() ? 5 : 1;
  for (std::size_t i = 0; i < problems.size(); i += stride) {
    const Attempt& attempt = *attempts.emplace_back(&examiner.ask(problems[i]));
    if (attempt.verdict == Verdict::timeout ||
        (!attempt.answered() && ++unanswered == most_unanswered)) {
      break;
    }
  }
  return attempts;
}

bool goes_the_long_way(Examiner& examiner) {
  constexpr int width = 21;
  const auto maze = edge_cases::ring(width).maze;
  const auto goes_round = [&](int step) {
    return passes_through(examiner.ask({maze, {width / 2, 0}, {width / 2 + step, 0}}),
                          {width / 2, 2});
  };
  return goes_round(3) || goes_round(-3);
}

bool follows_a_lure(Examiner& examiner) {
  constexpr int width = 2500;
  const Problem ring = edge_cases::ring(width);
  const auto mirrored = [](Cell cell) { return Cell{width - 1 - cell.x, cell.y}; };
  return std::ranges::all_of(
      std::vector{ring, Problem{ring.maze, mirrored(ring.start), mirrored(ring.goal)}},
      [&](const Problem& problem) {
        return passes_through(examiner.ask(problem), {width / 2, 0}) &&
               passes_through(examiner.ask(transposed(problem)), {0, width / 2});
      });
}

}  // namespace mazebench::harness
