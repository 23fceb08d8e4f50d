// Breadth-first search: expand the cells in the order in which they were found. That is in order of
// their moves from the start, so the path has the fewest moves.
#pragma once

#include <queue>
#include <vector>

#include "algorithms/maze_graph.hpp"
#include "algorithms/search_log.hpp"

namespace mazebench::algorithms {

struct Bfs {
  static Answer run(const MazeGraph& graph, CellId start, CellId goal, auto log) {
    std::vector<CellId> parent(graph.size(), nowhere);
    std::vector<int> moves(graph.size());
    std::queue<CellId> queue;
    parent[start] = start;
    queue.push(start);
    log.pushed(start, start, 0);

    while (!queue.empty() && !log.stopped()) {
      const CellId current = queue.front();
      queue.pop();
      log.popped();
      if (current == goal) {
        return log.path_to(goal, parent);
      }
      log.expanded(current);
      for (const CellId next : graph.neighbours(current)) {
        if (parent[next] == nowhere) {
          parent[next] = current;
          moves[next] = moves[current] + 1;
          queue.push(next);
          log.pushed(next, current, moves[next]);
        }
      }
    }
    return log.no_path();
  }
};

}  // namespace mazebench::algorithms
