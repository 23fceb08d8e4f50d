#include "harness/workloads/random_pairs.hpp"

#include <algorithm>

#include "generators/random.hpp"
#include "harness/text/error.hpp"
#include "harness/verify/distance_field.hpp"

namespace mazebench::harness {

std::vector<Problem> random_pairs(std::string_view name, const std::shared_ptr<const Maze>& maze,
                                  std::uint64_t seed, std::size_t count) {
  // The cells that have a neighbour, region after region, and the place where each region begins.
  const LegalMoves moves(*maze, Rules{});
  std::vector<std::uint32_t> cells;
  std::vector<std::size_t> bounds{0};
  std::vector<bool> listed(moves.cells());
  const auto list = [&](std::size_t cell, bool /*is_diagonal*/) {
    if (!listed[cell]) {
      listed[cell] = true;
      cells.push_back(static_cast<std::uint32_t>(cell));
    }
  };
  for (std::size_t first = 0; first < moves.cells(); ++first) {
    moves.for_each(first, list);
    for (std::size_t next = bounds.back(); next < cells.size(); ++next) {
      moves.for_each(cells[next], list);
    }
    if (cells.size() > bounds.back()) {
      bounds.push_back(cells.size());
    }
  }
  if (cells.empty()) {
    throw InputError("{}: no start or goal, and no two free cells side by side to use", name);
  }

  std::vector<Problem> problems;
  for (std::size_t i = 0; i < count; ++i) {
    generation::Random random(seed + i);
    const std::size_t start = random.below(cells.size());
    const auto end = std::ranges::upper_bound(bounds, start);
    const std::size_t begin = *(end - 1);
    std::size_t goal = begin + random.below(*end - begin - 1);
    goal += goal >= start ? 1 : 0;
    problems.push_back({maze, moves.cell(cells[start]), moves.cell(cells[goal])});
  }
  return problems;
}

}  // namespace mazebench::harness
