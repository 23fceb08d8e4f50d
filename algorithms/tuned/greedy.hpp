// Greedy best-first search: always expand the open cell that looks nearest to the goal, whatever
// it cost to get there. A cell is opened once, and keeps the first parent that found it.
#pragma once

#include <mazebench/answer.hpp>

#include "algorithms/grid.hpp"
#include "algorithms/tally.hpp"
#include "algorithms/tuned/open_list.hpp"
#include "algorithms/tuned/search_tree.hpp"
#include "algorithms/weights.hpp"

namespace mazebench::algorithms {

class Greedy {
 public:
  static Grid prepare(const Maze& maze, Rules rules) { return {maze, rules}; }

  Answer search(const Grid& grid, Cell start, Cell goal, auto& observer) {
    const Weights weights = grid.weights();
    const Weight start_h = weights.on_empty_grid(start, goal);
    tree_.reset(grid.node_count(), grid.node(start));
    open_.reset(grid.node_count());
    open_.push(grid.node(start), start_h, start_h);
    Tally tally{.generated = 1, .peak_open = 1};
    observer.cell_opened({start, start, 0, weights.cost(start_h)}, tally);

    while (!open_.empty() && !observer.stopped()) {
      const Node node = open_.pop();
      ++tally.scanned;
      const Cell cell = grid.cell(node);
      if (cell == goal) {
        return {tree_.path(grid, start, goal, tally, observer), tally};
      }

      const Weight g = tree_.close(node);
      ++tally.expanded;
      observer.cell_expanded(cell, tally);
      grid.for_each_move(node, grid.legal_moves(node), [&](const Move& move) {
        if (!tree_.is_seen(move.to)) {
          const Cell next = cell + move.step;
          const Weight h = weights.on_empty_grid(next, goal);
          const Weight toll = grid.has_terrain() ? grid.toll<Ground::terrain>(move.to) : 1;
          const Weight next_g = g + move.weight * toll;
          tree_.open(move.to, next_g, move.direction);
          open_.push(move.to, h, h);
          ++tally.generated;
          observer.cell_opened({next, cell, weights.cost(next_g), weights.cost(h)}, tally);
        }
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
