#include "harness/verify/distance_field.hpp"

#include <algorithm>
#include <queue>

#include "harness/verify/replay.hpp"

namespace mazebench::harness {

LegalMoves::LegalMoves(const Maze& maze, Rules rules)
    : width_(maze.width()), allowed_(maze.size().cells()) {
  // Clockwise from the top, so the odd ones are the diagonals.
  constexpr std::array<Cell, 8> steps{
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
  for (std::size_t step = 0; step < steps.size(); ++step) {
    strides_[step] = steps[step].x + std::ptrdiff_t{steps[step].y} * maze.width();
  }
  const std::size_t skip = rules.moves == Moves::four ? 2 : 1;
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      const Cell from{x, y};
      for (std::size_t step = 0; step < steps.size() && maze.is_free(from); step += skip) {
        if (!foul_of(maze, rules, from, from + steps[step])) {
          allowed_[maze.index(from)] |= static_cast<std::uint8_t>(1U << step);
        }
      }
    }
  }
}

StepLengths::StepLengths(CostModel model) {
  if (model == CostModel::ten_fourteen) {
    straight = 10;
    diagonal = 14;
  } else if (model == CostModel::octile) {
    // A convergent of √2, so no fraction with a denominator up to max_side² lies between the two.
    // It is the one after the solvers', so that they do not share even this.
    straight = 1311738121;
    diagonal = 1855077841;
  }
}

// Dijkstra's algorithm without a heap. Cells are settled in order of distance, so those reached by
// a straight move queue up in order, as do those reached by a diagonal; the next is at a front.
DistanceField distances_from(std::size_t source, const LegalMoves& moves, StepLengths lengths) {
  struct Arrival {
    Distance distance;
    std::size_t cell;
  };
  DistanceField field(moves.cells(), unreached);
  std::queue<Arrival> straight;
  std::queue<Arrival> diagonal;
  field[source] = 0;
  straight.push({0, source});
  while (!straight.empty() || !diagonal.empty()) {
    const bool take_straight =
        diagonal.empty() ||
        (!straight.empty() && straight.front().distance <= diagonal.front().distance);
    std::queue<Arrival>& nearest = take_straight ? straight : diagonal;
    const Arrival here = nearest.front();
    nearest.pop();
    if (here.distance != field[here.cell]) {
      continue;
    }
    moves.for_each(here.cell, [&](std::size_t to, bool is_diagonal) {
      const Distance distance = here.distance + lengths.of(is_diagonal);
      if (distance < field[to]) {
        field[to] = distance;
        (is_diagonal ? diagonal : straight).push({distance, to});
      }
    });
  }
  return field;
}

bool is_exact(const DistanceField& field, std::size_t source, const LegalMoves& moves,
              StepLengths lengths) {
  for (std::size_t cell = 0; cell < field.size(); ++cell) {
    Distance best = cell == source ? 0 : unreached;
    moves.for_each(cell, [&](std::size_t from, bool is_diagonal) {
      if (field[from] != unreached) {
        best = std::min(best, field[from] + lengths.of(is_diagonal));
      }
    });
    if (field[cell] != best) {
      return false;
    }
  }
  return true;
}

Path path_to(std::size_t target, const DistanceField& field, const LegalMoves& moves,
             StepLengths lengths) {
  if (field[target] == unreached) {
    return {};
  }
  Path path{moves.cell(target)};
  for (std::size_t cell = target; field[cell] != 0; path.push_back(moves.cell(cell))) {
    const Distance distance = field[cell];
    moves.for_each(cell, [&](std::size_t from, bool is_diagonal) {
      if (field[from] + lengths.of(is_diagonal) == distance) {
        cell = from;
      }
    });
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace mazebench::harness
