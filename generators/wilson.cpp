// Wilson's algorithm: from each junction, walk at random until the tree is met, and add the walk
// without its loops. Every perfect maze is equally likely.
#include <cstddef>
#include <cstdint>
#include <vector>

#include "generators/generators.hpp"

namespace mazebench::generation {

Draft wilson(Size size, Random& random, const GeneratorOptions& /*options*/) {
  Draft draft = Draft::of_corridors(size);
  // Keeping only the side by which a walk last left each junction erases its loops.
  std::vector<std::uint8_t> exits(junctions(size).cells());
  const auto exit_of = [&](Cell at) -> std::uint8_t& { return exits[junction_number(size, at)]; };
  constexpr std::uint8_t in_tree = sides.size();
  // Any root gives the same distribution, and the middle is found soonest.
  exit_of(junction_at(junctions(size).width / 2, junctions(size).height / 2)) = in_tree;

  for_each_cell(junctions(size), [&](Cell place) {
    const Cell first = junction_at(place.x, place.y);
    for (Cell here = first; exit_of(here) != in_tree;) {
      const std::size_t side = random.below(sides.size());
      if (const Cell next = here + sides[side] + sides[side]; is_inside(size, next)) {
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
