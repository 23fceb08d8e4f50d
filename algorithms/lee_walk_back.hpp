// The last stage of both Lee solvers: from the marks to a path.
#pragma once

#include <mazebench/maze.hpp>

#include <cstdint>

#include "algorithms/padded_grid.hpp"
#include "algorithms/running_counts.hpp"

namespace mazebench::algorithms {

// Walks from the goal, marked `goal_mark`, to the start, each time to the first neighbour whose
// mark is one less. An unmarked goal, at 0, gives no path.
Path walk_back(const auto& graph, Node goal, std::uint32_t goal_mark, auto has_mark,
               const RunningCounts& counts, auto& observer) {
  Path path(goal_mark);
  Node node = goal;
  for (std::uint32_t mark = goal_mark; mark > 0; --mark) {
    path[mark - 1] = graph.cell(node);
    observer.path_step(path[mark - 1], counts);
    const Node here = node;
    graph.for_each_neighbour(here, [&](Node next) {
      if (node == here && has_mark(next, mark - 1)) {
        node = next;
      }
    });
  }
  return path;
}

}  // namespace mazebench::algorithms
