// Bidirectional breadth-first search: a wave from each end, until the two meet.
//
// The sides take turns by whole waves, so the first meeting has the fewest moves. Say that they
// have found all cells within a and b moves of their ends, and none in common. Then every path has
// more than a + b moves, and a meeting in the next wave gives one of at most a + b + 1. With turns
// of one cell each, this would not hold.
#pragma once

#include <utility>
#include <vector>

#include "algorithms/maze_graph.hpp"
#include "algorithms/search_log.hpp"

namespace mazebench::algorithms {

struct BiBfs {
  struct Half {
    SearchSide side;
    std::vector<CellId> parent;
    std::vector<CellId> wave;
    int moves = 0;  // from its end to its wave
  };

  static Answer run(const MazeGraph& graph, CellId start, CellId goal, auto log) {
    const auto begin_at = [&](CellId root, SearchSide side) {
      Half half{side, std::vector<CellId>(graph.size(), nowhere), {root}};
      half.parent[root] = root;
      log.turn_of(side);
      log.pushed(root, root, 0);
      return half;
    };
    Half forward = begin_at(start, SearchSide::from_start);
    Half backward = begin_at(goal, SearchSide::from_goal);
    if (start == goal) {
      log.met(start, 0);
      return log.path_through(start, forward.parent, backward.parent);
    }

    while (!forward.wave.empty() && !backward.wave.empty() && !log.stopped()) {
      const bool is_forward = forward.wave.size() <= backward.wave.size();  // the smaller one goes
      Half& own = is_forward ? forward : backward;
      const Half& other = is_forward ? backward : forward;
      log.turn_of(own.side);
      ++own.moves;
      for (const CellId current : std::exchange(own.wave, {})) {
        log.popped();
        log.expanded(current);
        for (const CellId next : graph.neighbours(current)) {
          if (own.parent[next] == nowhere) {
            own.parent[next] = current;
            own.wave.push_back(next);
            log.pushed(next, current, own.moves);
            if (other.parent[next] != nowhere) {
              log.met(next, own.moves + other.moves);
              return log.path_through(next, forward.parent, backward.parent);
            }
          }
        }
      }
    }
    return log.no_path();
  }
};

}  // namespace mazebench::algorithms
