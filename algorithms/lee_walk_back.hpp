// The last stage of both Lee solvers: from the marks to a path.
#pragma once

#include <mazebench/maze.hpp>

#include <cstdint>

#include "algorithms/grid.hpp"
#include "algorithms/tally.hpp"

namespace mazebench::algorithms {

// Walks from the goal to the start, each time to the first neighbour whose mark is one less.
// `mark_of` gives a node's wave number, or 0 if it has none; an unmarked goal gives no path.
Path walk_back(const auto& graph, Node goal, auto mark_of, const Tally& tally, auto& observer) {
  Path path(mark_of(goal));
  Node node = goal;
  for (std::uint32_t mark = mark_of(goal); mark > 0; --mark) {
    path[mark - 1] = graph.cell(node);
    observer.path_step(path[mark - 1], tally);
    const Node here = node;
    graph.for_each_neighbour(here, [&](Node next) {
      if (node == here && mark_of(next) == mark - 1) {
        node = next;
      }
    });
  }
  return path;
}

}  // namespace mazebench::algorithms
