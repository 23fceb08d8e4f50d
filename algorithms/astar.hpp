// A*: always expand the open cell with the lowest f = g + h, where g is the cost from the start
// and h estimates the cost to the goal. If h never overestimates, the path is a cheapest one.
#pragma once

#include <mazebench/answer.hpp>

#include "algorithms/grid.hpp"
#include "algorithms/open_list.hpp"
#include "algorithms/search_tree.hpp"
#include "algorithms/tally.hpp"
#include "algorithms/weights.hpp"

namespace mazebench::algorithms {

// The heuristic of `astar`. Walls only make a way dearer, so it never overestimates.
struct EmptyGridCost {
  static Weight estimate(const Weights& weights, Cell from, Cell goal) {
    return weights.on_empty_grid(from, goal);
  }
};

template <class Heuristic>
class AStar {
 public:
  static Grid prepare(const Maze& maze, Rules rules) { return {maze, rules}; }

  Answer search(const Grid& grid, Cell start, Cell goal, auto& observer) {
    const Weights weights = grid.weights();
    const Weight start_h = Heuristic::estimate(weights, start, goal);
    tree_.reset(grid.node_count(), grid.node(start));
    open_.reset(grid.node_count());
    open_.push(grid.node(start), start_h, start_h);
    Tally tally{.generated = 1, .peak_open = 1};
    observer.cell_opened({start, start, 0, weights.cost(start_h)}, tally);

    while (!open_.empty() && !observer.stopped()) {
      const Node node = open_.pop();
      ++tally.scanned;
      if (tree_.is_closed(node)) {
        continue;  // an old entry: the cell was pushed again with a lower g
      }
      const Cell cell = grid.cell(node);
      if (cell == goal) {
        return {tree_.path(grid, start, goal, tally, observer), tally};
      }

      const Weight g = tree_.close(node);
      ++tally.expanded;
      observer.cell_expanded(cell, tally);
      // For each neighbour that is not closed, and has no way as cheap as the one through here:
      grid.for_each_move(node, tree_.improving_moves(grid, node, g), [&](const Move& move) {
        const Cell next = cell + move.step;
        const Weight next_g = g + move.weight;
        const Weight h = Heuristic::estimate(weights, next, goal);
        const bool was_open = tree_.is_seen(move.to);
        tree_.open(move.to, next_g, move.direction);
        open_.push(move.to, next_g + h, h, was_open);
        ++tally.generated;
        observer.cell_opened({next, cell, weights.cost(next_g), weights.cost(h)}, tally);
      });
      tally.note_open(open_.size());
    }
    return {{}, tally};
  }

 private:
  SearchTree tree_;
  OpenList open_;
};

}  // namespace mazebench::algorithms
