// Jump point search (Harabor and Grastien, 2011 and 2014): A* that opens only the cells where a
// best path may have to turn. Of the many equal paths across open ground it follows the one that
// takes its diagonal moves first, and jumps along it until a wall's corner offers a new way.
#pragma once

#include <mazebench/answer.hpp>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "algorithms/moves.hpp"
#include "algorithms/running_counts.hpp"
#include "algorithms/tuned/jps_jumps.hpp"
#include "algorithms/tuned/jps_points.hpp"
#include "algorithms/tuned/open_list.hpp"
#include "algorithms/tuned/search_tree.hpp"

namespace mazebench::algorithms {

// Its pruning holds where corners are avoided, and a diagonal costs between one move and two.
inline bool jps_accepts(Rules rules) {
  return rules.moves == Moves::eight && rules.corners == Corners::avoid &&
         rules.cost != CostModel::unit;
}

template <class Estimate>
class Jps {
 public:
  struct Prepared {
    Size size;
    MoveCosts costs;
    JumpBitmap bitmap;
    JumpPoints points;
    Estimate estimate;

    Prepared(const Maze& maze, Rules rules)
        : size(maze.size()),
          costs(rules),
          bitmap(maze),
          points(maze, bitmap),
          estimate({}, maze, rules) {}
  };

  static Prepared prepare(const Maze& maze, Rules rules) { return {maze, rules}; }

  // Flattened: with the scans inlined, the end of the buffer of jumps stays in a register.
  [[gnu::flatten]] Answer search(const Prepared& grid, Cell start, Cell goal, auto& observer) {
    const MoveCosts costs = grid.costs;
    const JumpNodes nodes(grid.points, start, goal);
    const auto estimate = grid.estimate.towards(goal);
    const ScaledCost start_h = estimate(start);
    const JumpBitmap::Places goal_places = grid.bitmap.places_of(goal);
    parents_.resize(std::max(parents_.size(), nodes.size()));
    jumps_.resize(std::max(jumps_.size(), Jumps::most(grid.size)));
    tree_.reset(nodes.size(), nodes.start());
    open_.reset(nodes.size());
    open_.push(nodes.start(), start_h, start_h / Estimate::tie_divisor);
    RunningCounts counts{.generated = 1, .peak_open = 1};
    observer.cell_opened({start, start, 0, costs.unscaled(start_h)}, counts);

    while (!open_.empty() && !observer.stopped()) {
      const Node node = open_.pop();
      ++counts.scanned;
      if (tree_.is_closed(node)) {
        continue;
      }
      if (node == nodes.goal()) {
        return {path(nodes, counts, observer), counts};
      }

      const Cell cell = nodes.cell(node);
      const unsigned heading = tree_.direction(node);
      const ScaledCost g = tree_.close(node);
      ++counts.expanded;
      observer.cell_expanded(cell, counts);
      const JumpBitmap::Places places = grid.bitmap.places_of(cell);
      Jumps jumps(grid.bitmap, places, goal_places, jumps_.data());
      if (node == nodes.start()) {
        jumps.every_way();
      } else {
        jumps.onwards(heading);
      }
      counts.scanned += jumps.cells_jumped_over();
      for (const Jump& jump : jumps) {
        const Cell to = jump.from(cell);
        const Node next = nodes.after_jump(to);
        const ScaledCost next_g =
            g + jump.straights * costs.straight + jump.diagonals * costs.diagonal;
        if (tree_.improves(next, next_g)) {
          const ScaledCost h = estimate(to);
          tree_.open(next, next_g, jump.heading);
          parents_[index(next)] = node;
          open_.push(next, next_g + h, h / Estimate::tie_divisor);
          ++counts.generated;
          observer.cell_opened({to, cell, costs.unscaled(next_g), costs.unscaled(h)}, counts);
        }
      }
      counts.note_open(open_.size());
    }
    return {{}, counts};
  }

 private:
  // Fills in the cells between the jump points: backwards, so each leg's straight part comes first.
  Path path(const JumpNodes& nodes, const RunningCounts& counts, auto& observer) const {
    const auto leg_to_parent = [&](Node node) {
      return nodes.cell(parents_[index(node)]) - nodes.cell(node);
    };
    std::size_t left = 0;
    for (Node node = nodes.goal(); node != nodes.start(); node = parents_[index(node)]) {
      const Cell leg = leg_to_parent(node);
      left += std::max(std::abs(leg.x), std::abs(leg.y));
    }
    Path cells(left + 1, nodes.cell(nodes.start()));
    for (Node node = nodes.goal(); node != nodes.start(); node = parents_[index(node)]) {
      Cell cell = nodes.cell(node);
      const Cell leg = leg_to_parent(node);
      const int across = std::abs(leg.x);
      const int down = std::abs(leg.y);
      const auto walk = [&](Cell step, int moves) {
        for (; moves > 0; --moves, cell = cell + step) {
          cells[left--] = cell;
          observer.path_step(cell, counts);
        }
      };
      const Cell diagonal{std::clamp(leg.x, -1, 1), std::clamp(leg.y, -1, 1)};
      walk(across > down ? Cell{diagonal.x, 0} : Cell{0, diagonal.y}, std::abs(across - down));
      walk(diagonal, std::min(across, down));
    }
    observer.path_step(cells.front(), counts);
    return cells;
  }

  SearchTree tree_;
  std::vector<Node> parents_;
  std::vector<Jump> jumps_;
  OpenList open_;
};

}  // namespace mazebench::algorithms
