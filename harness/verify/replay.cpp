#include "harness/verify/replay.hpp"

#include <fmt/format.h>
#include <cstdlib>

#include "harness/text/notation.hpp"

namespace mazebench::harness {
namespace {

std::string describe(Violation violation, Cell from, Cell to) {
  switch (violation) {
    case Violation::wrong_start:
      return fmt::format("begins at {}, not at the start {}", to_text(to), to_text(from));
    case Violation::wrong_goal:
      return fmt::format("ends at {}, not at the goal {}", to_text(to), to_text(from));
    case Violation::outside:
      return fmt::format("leaves the maze at {}", to_text(to));
    case Violation::wall:
      return fmt::format("steps on the wall at {}", to_text(to));
    case Violation::jump:
      return from == to ? fmt::format("repeats the cell {}", to_text(to))
                        : fmt::format("jumps from {} to {}", to_text(from), to_text(to));
    case Violation::diagonal:
      return fmt::format("moves diagonally from {} to {}, with 4 moves", to_text(from),
                         to_text(to));
    case Violation::corner:
      break;
  }
  return fmt::format("cuts a corner from {} to {}", to_text(from), to_text(to));
}

}  // namespace

std::optional<Violation> violation_of(const Maze& maze, Rules rules, Cell from, Cell to) {
  if (!maze.is_free(to)) {
    return maze.contains(to) ? Violation::wall : Violation::outside;
  }
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  if (across + down == 1) {
    return std::nullopt;
  }
  if (across != 1 || down != 1) {
    return Violation::jump;
  }
  if (rules.moves == Moves::four) {
    return Violation::diagonal;
  }
  const bool one_side = maze.is_free({to.x, from.y});
  const bool other_side = maze.is_free({from.x, to.y});
  const bool allowed = rules.corners == Corners::squeeze || (one_side && other_side) ||
                       (rules.corners == Corners::cut && (one_side || other_side));
  return allowed ? std::nullopt : std::optional(Violation::corner);
}

std::optional<IllegalStep> first_illegal_step(const Problem& problem, Rules rules,
                                              const Path& path) {
  const auto illegal = [&](Violation violation, std::size_t index, Cell other) {
    return IllegalStep{violation, index, describe(violation, other, path[index])};
  };
  if (path.front() != problem.start) {
    return illegal(Violation::wrong_start, 0, problem.start);
  }
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (const std::optional<Violation> violation =
            violation_of(*problem.maze, rules, path[i - 1], path[i])) {
      return illegal(*violation, i, path[i - 1]);
    }
  }
  if (path.back() != problem.goal) {
    return illegal(Violation::wrong_goal, path.size() - 1, problem.goal);
  }
  return std::nullopt;
}

Length length_of(const Maze& maze, const Path& path, Rules rules) {
  std::int64_t straight = 0;
  std::int64_t diagonal = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    (path[i].x != path[i - 1].x && path[i].y != path[i - 1].y ? diagonal : straight) +=
        maze.contains(path[i]) ? maze.weight(path[i]) : 1;
  }
  return {path.empty() ? 0 : path.size() - 1, cost_of(rules.cost, straight, diagonal)};
}

}  // namespace mazebench::harness
