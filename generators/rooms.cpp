// A dungeon: the ground is cut in two again and again, a corridor joins the middles of each two
// halves, and each last plot gets a room round its middle.
#include <vector>

#include "generators/area.hpp"
#include "generators/generators.hpp"

namespace mazebench::generation {
namespace {

constexpr int min_plot_side = 7;

// At least 3×3, and always over the middle of the plot.
Area room_in(const Area& plot, Random& random) {
  Area room = plot;
  for (const Cell direction : {right, down}) {
    if (const int spare = (plot.length(direction) - 3) / 2; spare > 0) {
      room.first = room.first + random.below(spare) * direction;
      room.last = room.last - random.below(spare) * direction;
    }
  }
  return room;
}

}  // namespace

void rooms(Draft& draft, Random& random) {
  const Area ground{{1, 1}, {draft.maze.width() - 2, draft.maze.height() - 2}};
  std::vector<Area> plots{ground};
  while (!plots.empty()) {
    const Area plot = plots.back();
    plots.pop_back();
    const Cell across = plot.length(right) >= plot.length(down) ? right : down;
    if (const int places = plot.length(across) - 2 * min_plot_side; places > 0) {
      const auto [before, after] = plot.cut(across, min_plot_side + random.below(places));
      // The plot's own middle lies on this corridor, which joins it to the corridor of its parent.
      Area{before.middle(), after.middle()}.fill(draft.maze, Tile::free);
      plots.insert(plots.end(), {before, after});
    } else {
      const Area room = room_in(plot, random);
      room.fill(draft.maze, Tile::free);
      draft.start = plot.first == ground.first ? room.first : draft.start;
      draft.goal = plot.last == ground.last ? room.last : draft.goal;
    }
  }
}

}  // namespace mazebench::generation
