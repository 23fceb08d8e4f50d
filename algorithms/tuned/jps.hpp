// Jump point search (Harabor and Grastien, 2011 and 2014): A* that opens only the cells where a
// best path may have to turn. Of the many equal paths across open ground it follows the one that
// takes its diagonal moves first, and jumps along it until a wall's corner offers a new way.
#pragma once

#include <mazebench/answer.hpp>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "algorithms/tally.hpp"
#include "algorithms/tuned/jps_jumps.hpp"
#include "algorithms/tuned/open_list.hpp"
#include "algorithms/tuned/search_tree.hpp"
#include "algorithms/weights.hpp"

namespace mazebench::algorithms {

class Jps {
 public:
  // Its pruning holds where corners are avoided, and a diagonal costs between one move and two.
  static bool accepts(Rules rules) {
    return rules.moves == Moves::eight && rules.corners == Corners::avoid &&
           rules.cost != CostModel::unit;
  }

  static JumpGrid prepare(const Maze& maze, Rules rules) { return {maze, rules}; }

  // Flattened: with the scans inlined, the end of the buffer of jumps stays in a register.
  [[gnu::flatten]] Answer search(const JumpGrid& grid, Cell start, Cell goal, auto& observer) {
    const Weights weights = grid.weights();
    const Weight start_h = weights.on_empty_grid(start, goal);
    parents_.resize(std::max(parents_.size(), grid.node_count()));
    jumps_.resize(std::max(jumps_.size(), grid.most_jumps()));
    tree_.reset(grid.node_count(), grid.node(start));
    open_.reset(grid.node_count());
    open_.push(grid.node(start), start_h, start_h);
    Tally tally{.generated = 1, .peak_open = 1};
    observer.cell_opened({start, start, 0, weights.cost(start_h)}, tally);

    while (!open_.empty() && !observer.stopped()) {
      const Node node = open_.pop();
      ++tally.scanned;
      if (tree_.is_closed(node)) {
        continue;
      }
      const Cell cell = grid.cell(node);
      if (cell == goal) {
        return {path(grid, start, goal, tally, observer), tally};
      }

      const unsigned heading = tree_.direction(node);
      const Weight g = tree_.close(node);
      ++tally.expanded;
      observer.cell_expanded(cell, tally);
      Jumps jumps(grid, goal, jumps_.data());
      if (cell == start) {
        jumps.every_way(cell);
      } else {
        jumps.onwards(cell, heading);
      }
      tally.scanned += jumps.cells_jumped_over();
      for (const Jump& jump : jumps) {
        const Node next = grid.node(jump.to);
        const Weight next_g =
            g + jump.straights * weights.straight + jump.diagonals * weights.diagonal;
        if (tree_.improves(next, next_g)) {
          const Weight h = weights.on_empty_grid(jump.to, goal);
          tree_.open(next, next_g, jump.direction);
          parents_[index(next)] = node;
          open_.push(next, next_g + h, h);
          ++tally.generated;
          observer.cell_opened({jump.to, cell, weights.cost(next_g), weights.cost(h)}, tally);
        }
      }
      tally.note_open(open_.size());
    }
    return {{}, tally};
  }

 private:
  // Fills in the cells between the jump points: backwards, so each leg's straight part comes first.
  Path path(const JumpGrid& grid, Cell start, Cell goal, const Tally& tally, auto& observer) const {
    const auto parent_of = [&](Cell cell) { return grid.cell(parents_[index(grid.node(cell))]); };
    std::size_t left = 0;
    for (Cell cell = goal; cell != start; cell = parent_of(cell)) {
      const Cell leg = parent_of(cell) - cell;
      left += std::max(std::abs(leg.x), std::abs(leg.y));
    }
    Path cells(left + 1, start);
    for (Cell cell = goal; cell != start;) {
      const Cell leg = parent_of(cell) - cell;
      const int across = std::abs(leg.x);
      const int down = std::abs(leg.y);
      const auto walk = [&](Cell step, int moves) {
        for (; moves > 0; --moves, cell = cell + step) {
          cells[left--] = cell;
          observer.path_step(cell, tally);
        }
      };
      const Cell diagonal{std::clamp(leg.x, -1, 1), std::clamp(leg.y, -1, 1)};
      walk(across > down ? Cell{diagonal.x, 0} : Cell{0, diagonal.y}, std::abs(across - down));
      walk(diagonal, std::min(across, down));
    }
    observer.path_step(start, tally);
    return cells;
  }

  SearchTree tree_;
  std::vector<Node> parents_;
  std::vector<Jump> jumps_;
  OpenList open_;
};

}  // namespace mazebench::algorithms
