// A*, tuned. It expands the same cells as astar_plain.hpp, but for the order of ties.
#pragma once

#include <mazebench/answer.hpp>

#include "algorithms/grid.hpp"
#include "algorithms/tally.hpp"
#include "algorithms/tuned/estimates.hpp"
#include "algorithms/tuned/open_list.hpp"
#include "algorithms/tuned/search_tree.hpp"
#include "algorithms/weights.hpp"

namespace mazebench::algorithms {

template <class Estimate>
class AStar {
 public:
  struct Prepared {
    Grid grid;
    Estimate estimate;
  };

  explicit AStar(AStarSettings settings) : settings_(settings) {}

  Prepared prepare(const Maze& maze, Rules rules) const {
    return {{maze, rules}, {settings_, rules}};
  }

  // The loop is compiled apart for terrain, so that a plain maze pays nothing for it.
  Answer search(const Prepared& maze, Cell start, Cell goal, auto& observer) {
    return maze.grid.has_terrain()
               ? search_on<Ground::terrain>(maze.grid, maze.estimate, start, goal, observer)
               : search_on<Ground::plain>(maze.grid, maze.estimate, start, goal, observer);
  }

 private:
  // Flattened: with so many solvers in one file, the compiler stops inlining the open list.
  // Prefetching the cells round the heap's top gains nothing.
  template <Ground ground>
  [[gnu::flatten]] Answer search_on(const Grid& grid, const Estimate estimate, Cell start,
                                    Cell goal, auto& observer) {
    const Weights weights = grid.weights();
    const Weight start_h = estimate(start, goal);
    tree_.reset(grid.node_count(), grid.node(start));
    open_.reset(grid.node_count());
    open_.push(grid.node(start), start_h, start_h / Estimate::headroom);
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
      grid.for_each_move(node, tree_.improving_moves<ground>(grid, node, g), [&](const Move& move) {
        const Cell next = cell + move.step;
        const Weight next_g = g + move.weight * grid.toll<ground>(move.to);
        const Weight h = estimate(next, goal);
        const bool was_open = tree_.is_seen(move.to);
        tree_.open(move.to, next_g, move.direction);
        open_.push<ground>(move.to, next_g + h, h / Estimate::headroom, was_open);
        ++tally.generated;
        observer.cell_opened({next, cell, weights.cost(next_g), weights.cost(h)}, tally);
      });
      tally.note_open(open_.size());
    }
    return {{}, tally};
  }

  AStarSettings settings_;
  SearchTree tree_;
  OpenList open_;
};

}  // namespace mazebench::algorithms
