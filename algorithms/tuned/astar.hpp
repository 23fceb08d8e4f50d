// A*, tuned. It expands the same cells as astar_plain.hpp, but for the order of ties.
#pragma once

#include <mazebench/answer.hpp>

#include "algorithms/moves.hpp"
#include "algorithms/padded_grid.hpp"
#include "algorithms/running_counts.hpp"
#include "algorithms/tuned/estimates.hpp"
#include "algorithms/tuned/open_list.hpp"
#include "algorithms/tuned/search_tree.hpp"

namespace mazebench::algorithms {

template <class Estimate>
class AStar {
 public:
  struct Prepared {
    PaddedGrid grid;
    Estimate estimate;
  };

  explicit AStar(AStarSettings settings) : settings_(settings) {}

  Prepared prepare(const Maze& maze, Rules rules) const {
    return {{maze, rules}, {settings_, maze, rules}};
  }

  // The loop is compiled apart for terrain, so that a plain maze pays nothing for it.
  Answer search(const Prepared& maze, Cell start, Cell goal, auto& observer) {
    return maze.grid.has_terrain() ? search_on<Ground::terrain>(maze, start, goal, observer)
                                   : search_on<Ground::plain>(maze, start, goal, observer);
  }

 private:
  // Flattened: with so many solvers in one file, the compiler stops inlining the open list.
  // Prefetching the cells round the heap's top gains nothing.
  template <Ground ground>
  [[gnu::flatten]] Answer search_on(const Prepared& maze, Cell start, Cell goal, auto& observer) {
    const PaddedGrid& grid = maze.grid;
    const auto estimate = maze.estimate.towards(goal);
    const MoveCosts costs = grid.costs();
    const ScaledCost start_h = estimate(start);
    tree_.reset(grid.node_count(), grid.node(start));
    open_.reset(grid.node_count());
    open_.push(grid.node(start), start_h, start_h / Estimate::tie_divisor);
    RunningCounts counts{.generated = 1, .peak_open = 1};
    observer.cell_opened({start, start, 0, costs.unscaled(start_h)}, counts);

    while (!open_.empty() && !observer.stopped()) {
      const Node node = open_.pop();
      ++counts.scanned;
      if (tree_.is_closed(node)) {
        continue;  // an old entry: the cell was pushed again with a lower g
      }
      const Cell cell = grid.cell(node);
      if (cell == goal) {
        return {tree_.path(grid, start, goal, counts, observer), counts};
      }

      const ScaledCost g = tree_.close(node);
      ++counts.expanded;
      observer.cell_expanded(cell, counts);
      // For each neighbour that is not closed, and has no way as cheap as the one through here:
      grid.for_each_move(node, tree_.improving_moves<ground>(grid, node, g), [&](const Move& move) {
        const Cell next = cell + move.step;
        const ScaledCost next_g = g + move.cost * grid.weight<ground>(move.to);
        const ScaledCost h = estimate(next);
        if constexpr (requires { maze.estimate.prefetch_neighbours(next); }) {
          maze.estimate.prefetch_neighbours(next);
        }
        const bool was_open = tree_.is_seen(move.to);
        tree_.open(move.to, next_g, move.direction);
        open_.push<ground>(move.to, next_g + h, h / Estimate::tie_divisor, was_open);
        ++counts.generated;
        observer.cell_opened({next, cell, costs.unscaled(next_g), costs.unscaled(h)}, counts);
      });
      counts.note_open(open_.size());
    }
    return {{}, counts};
  }

  AStarSettings settings_;
  SearchTree tree_;
  OpenList open_;
};

}  // namespace mazebench::algorithms
