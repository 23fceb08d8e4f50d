// Wilson's algorithm: from each junction, walk at random until the tree is met, and add the walk
// without its loops. Every perfect maze is equally likely.
#include <cstddef>
#include <cstdint>
#include <vector>

#include "generators/generators.hpp"

namespace mazebench::generation {

Draft wilson(Region region, Random& random, const GeneratorOptions& /*options*/) {
  const Size size = region.size;
  Draft draft = Draft::of_corridors(region);
  // Keeping only the side by which a walk last left each junction erases its loops.
  std::vector<std::uint8_t> exits(junctions(size).cells());
  const auto exit_of = [&](Cell at) -> std::uint8_t& { return exits[junction_number(size, at)]; };
  constexpr std::uint8_t in_tree = sides.size();
  // Any root gives the same distribution, and the middle is found soonest.
  const Cell middle = junction_at(junctions(size).width / 2, junctions(size).height / 2);
  exit_of(region.has(middle) ? middle : draft.start) = in_tree;

  region.for_each_junction([&](Cell first) {
    for (Cell here = first; exit_of(here) != in_tree;) {
      const std::size_t side = random.below(sides.size());
      if (const Cell next = here + sides[side] + sides[side]; region.has(next)) {
        exit_of(here) = static_cast<std::uint8_t>(side);
        here = next;
      }
    }
    for (Cell here = first; exit_of(here) != in_tree;) {
      const Cell side = sides[exit_of(here)];
      exit_of(here) = in_tree;
      carve(draft.maze, here, side);
      here = here + side + side;
    }
  });
  return draft;
}

}  // namespace mazebench::generation
