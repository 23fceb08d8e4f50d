#include "harness/verify/certificate.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace mazebench::harness {
namespace {

// Empty unless the path leads from the start to the goal by legal moves.
std::optional<Distance> length_if_legal(const Path& path, Cell start, Cell goal,
                                        const LegalMoves& moves, StepLengths lengths) {
  if (path.front() != start || path.back() != goal) {
    return std::nullopt;
  }
  Distance length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Distance before = length;
    moves.for_each(moves.index(path[i - 1]), [&](std::size_t to, bool is_diagonal) {
      if (to == moves.index(path[i]) && moves.cell(to) == path[i]) {
        length += moves.length(to, is_diagonal, lengths);
      }
    });
    if (length == before) {
      return std::nullopt;
    }
  }
  return length;
}

}  // namespace

// Suppose that a shorter path exists, and follow it from the start. A cell's distance is at most
// what the path has paid so far, and `at_least` at most what it has left to pay, so the sum is
// below the claim. Then the loop checks the cell's moves, which makes the same true of the next
// cell, and so of the goal. But the loop refuses the goal.
bool proves_shortest(const Path& path, const DistanceField& distances, Cell start, Cell goal,
                     const LegalMoves& moves, StepLengths lengths) {
  const std::optional<Distance> claim =
      path.empty() ? unreached : length_if_legal(path, start, goal, moves, lengths);
  if (!claim || distances.size() != moves.cells() || distances[moves.index(start)] != 0) {
    return false;
  }

  std::vector<bool> listed(moves.cells());
  std::vector<std::uint32_t> to_check{static_cast<std::uint32_t>(moves.index(start))};
  listed[moves.index(start)] = true;
  bool holds = true;
  while (holds && !to_check.empty()) {
    const std::size_t from = to_check.back();
    to_check.pop_back();
    const Distance distance = distances[from];
    if (distance + moves.at_least(moves.cell(from), goal, lengths) >= *claim) {
      continue;
    }
    holds = from != moves.index(goal);
    moves.for_each(from, [&](std::size_t to, bool is_diagonal) {
      holds &= distances[to] <= distance + moves.length(to, is_diagonal, lengths);
      if (!listed[to]) {
        listed[to] = true;
        to_check.push_back(static_cast<std::uint32_t>(to));
      }
    });
  }
  return holds;
}

}  // namespace mazebench::harness
