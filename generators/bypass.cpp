// A maze with one route cannot test optimality, and a wall opened at random seldom adds a second.
// A bypass does: it joins two branches that leave the solution at different places.
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <deque>
#include <limits>
#include <optional>
#include <vector>

#include "generators/generators.hpp"

namespace mazebench::generation {
namespace {

// Loops up to this length are equally good, so that the choice among them is random.
constexpr int short_loop = 24;

// Where a junction hangs off the solution, in moves.
struct Branch {
  int leaves_at = -1;
  int depth = 0;
};

// For each junction, by its number.
std::vector<Branch> branches_of(const Draft& draft) {
  std::vector<Branch> branches(draft.lattice().cells());
  std::deque<Cell> flood;
  const auto reach = [&](Cell junction, Branch branch) {
    branches[draft.number(junction)] = branch;
    flood.push_back(junction);
  };
  const Path solution = easiest_route(draft);
  for (std::size_t moves = 0; moves < solution.size(); moves += 2) {
    reach(solution[moves], {static_cast<int>(moves), 0});
  }
  for (; !flood.empty(); flood.pop_front()) {
    const Cell here = flood.front();
    const Branch branch = branches[draft.number(here)];
    for (const Cell side : sides) {
      if (draft.maze.is_free(here + side) &&
          branches[draft.number(here + 2 * side)].leaves_at < 0) {
        reach(here + 2 * side, {branch.leaves_at, branch.depth + 2});
      }
    }
  }
  return branches;
}

// How well a passage between two junctions would serve: lower is better, and none if it would not.
std::optional<int> rank(Branch a, Branch b) {
  const int old_way = std::abs(a.leaves_at - b.leaves_at);
  const int new_way = a.depth + 2 + b.depth;
  if (old_way == 0) {
    return std::nullopt;
  }
  // Two ways of one length cannot tell a good solver from a bad one, so they come last.
  return old_way == new_way ? std::numeric_limits<int>::max()
                            : std::max(old_way + new_way, short_loop);
}

}  // namespace

void bypass(Draft& draft, Random& random) {
  const std::vector<Branch> branches = branches_of(draft);
  std::vector<Cell> best_walls;
  int best_rank = std::numeric_limits<int>::max();
  draft.for_each_junction([&](Cell here) {
    for (const Cell side : {right, down}) {
      if (const Cell next = here + 2 * side; draft.has(next) && !draft.maze.is_free(here + side)) {
        const auto merit = rank(branches[draft.number(here)], branches[draft.number(next)]);
        if (merit && *merit < best_rank) {
          best_rank = *merit;
          best_walls.clear();
        }
        if (merit == best_rank) {
          best_walls.push_back(here + side);
        }
      }
    }
  });
  if (!best_walls.empty()) {
    draft.maze.set(best_walls[random.below(best_walls.size())], Tile::free);
  }
}

}  // namespace mazebench::generation
