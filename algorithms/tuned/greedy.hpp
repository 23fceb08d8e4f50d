// Greedy best-first search: always expand the open cell that looks nearest to the goal, whatever
// it cost to get there. A cell is opened once, and keeps the first parent that found it.
#pragma once

#include <mazebench/answer.hpp>

#include "algorithms/moves.hpp"
#include "algorithms/padded_grid.hpp"
#include "algorithms/running_counts.hpp"
#include "algorithms/tuned/open_list.hpp"
#include "algorithms/tuned/search_tree.hpp"

namespace mazebench::algorithms {

class Greedy {
 public:
  static PaddedGrid prepare(const Maze& maze, Rules rules) { return {maze, rules}; }

  Answer search(const PaddedGrid& grid, Cell start, Cell goal, auto& observer) {
    const MoveCosts costs = grid.costs();
    const ScaledCost start_h = costs.on_empty_grid(start, goal);
    tree_.reset(grid.node_count(), grid.node(start));
    open_.reset(grid.node_count());
    open_.push(grid.node(start), start_h, start_h);
    RunningCounts counts{.generated = 1, .peak_open = 1};
    observer.cell_opened({start, start, 0, costs.unscaled(start_h)}, counts);

    while (!open_.empty() && !observer.stopped()) {
      const Node node = open_.pop();
      ++counts.scanned;
      const Cell cell = grid.cell(node);
      if (cell == goal) {
        return {tree_.path(grid, start, goal, counts, observer), counts};
      }

      const ScaledCost g = tree_.close(node);
      ++counts.expanded;
      observer.cell_expanded(cell, counts);
      grid.for_each_move(node, grid.legal_moves(node), [&](const Move& move) {
        if (!tree_.is_seen(move.to)) {
          const Cell next = cell + move.step;
          const ScaledCost h = costs.on_empty_grid(next, goal);
          const ScaledCost next_g = g + move.cost * grid.weight(move.to);
          tree_.open(move.to, next_g, move.direction);
          open_.push(move.to, h, h);
          ++counts.generated;
          observer.cell_opened({next, cell, costs.unscaled(next_g), costs.unscaled(h)}, counts);
        }
      });
      counts.note_open(open_.size());
    }
    return {{}, counts};
  }

 private:
  SearchTree tree_;
  OpenList open_;
};

}  // namespace mazebench::algorithms
