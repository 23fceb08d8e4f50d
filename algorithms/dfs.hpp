// Depth-first search: always go on from the cell that was found last, and turn back only at a dead
// end. It finds a path if there is one, but seldom a short one.
#pragma once

#include <stack>
#include <vector>

#include "algorithms/maze_graph.hpp"
#include "algorithms/search_log.hpp"

namespace mazebench::algorithms {

struct Dfs {
  static Answer run(const MazeGraph& graph, CellId start, CellId goal, auto log) {
    std::vector<CellId> parent(graph.size(), nowhere);
    std::vector<int> depth(graph.size());
    std::vector<bool> visited(graph.size());
    std::stack<CellId> stack;
    parent[start] = start;
    stack.push(start);
    log.pushed(start, start, 0);

    while (!stack.empty() && !log.stopped()) {
      const CellId current = stack.top();
      stack.pop();
      log.popped();
      if (visited[current]) {
        continue;  // it was pushed again, and has been reached that way
      }
      if (current == goal) {
        return log.path_to(goal, parent);
      }
      visited[current] = true;
      log.expanded(current);
      for (const CellId next : graph.neighbours(current)) {
        if (!visited[next]) {
          parent[next] = current;
          depth[next] = depth[current] + 1;
          stack.push(next);
          log.pushed(next, current, depth[next]);
        }
      }
    }
    return log.no_path();
  }
};

}  // namespace mazebench::algorithms
