// A*: always expand the open cell with the lowest f = g + h, where g is the cost from the start
// and h estimates the cost to the goal. Since h is consistent, the path is a cheapest one.
#pragma once

#include <functional>
#include <limits>
#include <queue>
#include <tuple>
#include <vector>

#include "algorithms/maze_graph.hpp"
#include "algorithms/search_log.hpp"

namespace mazebench::algorithms {

struct AStarPlain {
  static Answer run(const MazeGraph& graph, CellId start, CellId goal, auto log) {
    using Entry =
        std::tuple<ScaledCost, ScaledCost, CellId>;  // f; then h, so ties go to the larger g
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<ScaledCost> g(graph.size(), std::numeric_limits<ScaledCost>::max());
    std::vector<CellId> parent(graph.size(), nowhere);
    std::vector<bool> closed(graph.size());
    const auto h = [&](CellId cell) { return graph.estimate(cell, goal); };
    g[start] = 0;
    parent[start] = start;
    open.emplace(h(start), h(start), start);
    log.pushed(start, start, 0, h(start));

    while (!open.empty() && !log.stopped()) {
      const CellId current = std::get<CellId>(open.top());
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
      for (const CellId next : graph.neighbours(current)) {
        const ScaledCost new_g = g[current] + graph.cost(current, next);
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
