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

class Branches {
 public:
  explicit Branches(const Draft& draft)
      : size_(draft.maze.size()), branches_(junctions(size_).cells()) {
    const Path solution = easiest_route(draft);
    std::deque<Cell> flood;
    for (std::size_t moves = 0; moves < solution.size(); moves += 2) {
      at(solution[moves]) = {static_cast<int>(moves), 0};
      flood.push_back(solution[moves]);
    }
    for (; !flood.empty(); flood.pop_front()) {
      const Cell here = flood.front();
      for (const Cell side : sides) {
        const Cell next = here + side + side;
        if (draft.maze.is_free(here + side) && at(next).leaves_at < 0) {
          at(next) = {at(here).leaves_at, at(here).depth + 2};
          flood.push_back(next);
        }
      }
    }
  }

  Branch& at(Cell junction) { return branches_[junction_number(size_, junction)]; }

 private:
  Size size_;
  std::vector<Branch> branches_;
};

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
  Branches branches(draft);
  std::vector<Cell> best_walls;
  int best_rank = std::numeric_limits<int>::max();
  const Cell last = last_junction(draft.maze.size());
  for (int y = 1; y <= last.y; y += 2) {
    for (int x = 1; x <= last.x; x += 2) {
      for (const Cell side : {right, down}) {
        const Cell wall = Cell{x, y} + side;
        if (!is_inside(draft.maze.size(), wall) || draft.maze.is_free(wall)) {
          continue;
        }
        const std::optional<int> merit = rank(branches.at({x, y}), branches.at(wall + side));
        if (merit && *merit < best_rank) {
          best_rank = *merit;
          best_walls.clear();
        }
        if (merit == best_rank) {
          best_walls.push_back(wall);
        }
      }
    }
  }
  if (!best_walls.empty()) {
    draft.maze.set(best_walls[random.below(best_walls.size())], Tile::free);
  }
}

}  // namespace mazebench::generation
