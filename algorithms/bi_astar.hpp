// Bidirectional A*: one search from the start and one from the goal. A cell that both have found
// gives a path, but the first such path need not be the cheapest.
//
// The estimates are balanced (Ikeda and others, 1994): each is the average of the usual estimate
// to the far end and of D less the one to the near end, where D is the estimate between the ends.
// Both are consistent, and at every cell they add up to D.
//
// It stops once the two lowest f add up to best + D, where best is the cheapest meeting so far.
// Proof: say that the cheapest path costs less than best. Let u be its first cell that the forward
// side has not expanded, and v its last that the backward side has not. Both are open with their
// true g, and u comes no later than v, or the sides would have met at u at the path's cost. Since h
// is consistent, f never falls along the path, so f(u) is at most the forward f of v. That and the
// backward f of v add up to the path's cost + D, which is less than best + D. So the search would
// not have stopped.
#pragma once

#include <functional>
#include <limits>
#include <queue>
#include <tuple>
#include <vector>

#include "algorithms/maze_graph.hpp"
#include "algorithms/search_log.hpp"

namespace mazebench::algorithms {

struct BiAStar {
  using Entry = std::tuple<ScaledCost, ScaledCost, CellId>;  // f; then h, for ties
  static constexpr ScaledCost infinity = std::numeric_limits<ScaledCost>::max() / 4;

  struct Half {
    Half(SearchSide from, std::size_t cells)
        : side(from), g(cells, infinity), parent(cells, nowhere), closed(cells) {}

    SearchSide side;
    std::vector<ScaledCost> g;  // the cost between a cell and this half's end
    std::vector<CellId> parent;
    std::vector<bool> closed;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;

    ScaledCost lowest_f() const { return std::get<0>(open.top()); }
  };

  static Answer run(const MazeGraph& graph, CellId start, CellId goal, auto log) {
    Half forward(SearchSide::from_start, graph.size());
    Half backward(SearchSide::from_goal, graph.size());
    const ScaledCost between_ends = graph.estimate(start, goal);  // D
    ScaledCost best = infinity;
    CellId meeting = nowhere;

    const auto push = [&](Half& own, CellId cell, CellId parent, ScaledCost g) {
      const ScaledCost forward_h =
          (graph.estimate(cell, goal) + between_ends - graph.estimate(start, cell)) / 2;
      const ScaledCost h = &own == &forward ? forward_h : between_ends - forward_h;
      own.g[cell] = g;
      own.parent[cell] = parent;
      own.open.emplace(g + h, h, cell);
      log.turn_of(own.side);
      log.pushed(cell, parent, g, h);
      if (forward.g[cell] + backward.g[cell] < best) {
        best = forward.g[cell] + backward.g[cell];
        meeting = cell;
        log.met(meeting, best);
      }
    };
    push(forward, start, start, 0);
    push(backward, goal, goal, 0);

    while (!forward.open.empty() && !backward.open.empty() &&
           forward.lowest_f() + backward.lowest_f() < best + between_ends) {
      if (log.stopped()) {
        return log.no_path();
      }
      const bool is_forward = forward.open.size() <= backward.open.size();  // the smaller one goes
      Half& own = is_forward ? forward : backward;
      const CellId current = std::get<CellId>(own.open.top());
      own.open.pop();
      log.popped();
      if (own.closed[current]) {
        continue;  // an old entry: the cell was pushed again with a lower g
      }
      own.closed[current] = true;
      log.turn_of(own.side);
      log.expanded(current);
      for (const CellId next : graph.neighbours(current)) {
        // The path takes a backward step the other way, which on terrain has another cost.
        const ScaledCost step = is_forward ? graph.cost(current, next) : graph.cost(next, current);
        if (own.g[current] + step < own.g[next]) {
          push(own, next, current, own.g[current] + step);
        }
      }
    }
    return meeting == nowhere ? log.no_path()
                              : log.path_through(meeting, forward.parent, backward.parent);
  }
};

}  // namespace mazebench::algorithms
