// Wilson's algorithm: from each junction, walk at random until the tree is met, and add the walk
// without its loops. Every perfect maze is equally likely.
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "generators/generators.hpp"

namespace mazebench::generation {

void wilson(Draft& draft, Random& random) {
  // Keeping only the side by which a walk last left each junction erases its loops.
  std::vector<std::uint8_t> exits(draft.lattice().cells());
  const auto exit_of = [&](Cell at) -> std::uint8_t& { return exits[draft.number(at)]; };
  constexpr std::uint8_t in_tree = sides.size();
  // Any root gives the same distribution, and the middle is found soonest.
  const Cell middle = junction_at(draft.lattice().width / 2, draft.lattice().height / 2);
  exit_of(draft.has(middle) ? middle : draft.start) = in_tree;

  draft.for_each_junction([&](Cell first) {
    for (Cell here = first; exit_of(here) != in_tree;) {
      const std::size_t side = random.below(sides.size());
      if (const Cell next = here + 2 * sides[side]; draft.has(next)) {
        exit_of(here) = static_cast<std::uint8_t>(side);
        here = next;
      }
    }
    for (Cell here = first; exit_of(here) != in_tree;) {
      here = draft.carve(here, sides[std::exchange(exit_of(here), in_tree)]);
    }
  });
}

}  // namespace mazebench::generation
