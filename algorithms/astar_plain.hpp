// A*: always expand the open cell with the lowest f = g + h, where g is the cost from the start
// and h estimates the cost to the goal. Since h is consistent, the path is a cheapest one.
#pragma once

#include <functional>
#include <limits>
#include <queue>
#include <tuple>
#include <vector>

#include "algorithms/board.hpp"
#include "algorithms/logbook.hpp"

namespace mazebench::algorithms {

struct AStarPlain {
  static Answer run(const Board& board, Place start, Place goal, auto log) {
    using Entry = std::tuple<Weight, Weight, Place>;  // f; then h, so ties go to the larger g
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<Weight> g(board.size(), std::numeric_limits<Weight>::max());
    std::vector<Place> parent(board.size(), nowhere);
    std::vector<bool> closed(board.size());
    const auto h = [&](Place place) { return board.estimate(place, goal); };
    g[start] = 0;
    parent[start] = start;
    open.emplace(h(start), h(start), start);
    log.pushed(start, start, 0, h(start));

    while (!open.empty() && !log.stopped()) {
      const Place current = std::get<Place>(open.top());
      open.pop();
      log.popped();
      if (closed[current]) {
        continue;  // an old entry: the cell was pushed again with a lower g
      }
      if (current == goal) {
        return log.path_to(goal, parent);
      }
      closed[current] = true;
      log.expanded(current);
      for (const Place next : board.neighbours(current)) {
        const Weight new_g = g[current] + board.cost(current, next);
        if (new_g < g[next]) {
          g[next] = new_g;
          parent[next] = current;
          open.emplace(new_g + h(next), h(next), next);
          log.pushed(next, current, new_g, h(next));
        }
      }
    }
    return log.no_path();
  }
};

}  // namespace mazebench::algorithms
