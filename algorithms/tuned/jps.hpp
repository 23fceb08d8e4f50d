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
#include "algorithms/tuned/jps_points.hpp"
#include "algorithms/tuned/open_list.hpp"
#include "algorithms/tuned/search_tree.hpp"
#include "algorithms/weights.hpp"

namespace mazebench::algorithms {

// All that `jps` prepares.
struct JumpGrid {
  Size size;
  Weights weights;
  Bitmap bitmap;
  JumpPoints points;

  JumpGrid(const Maze& maze, Rules rules)
      : size(maze.size()), weights(rules), bitmap(maze), points(maze, bitmap) {}
};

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
    const Weights weights = grid.weights;
    const JumpNodes nodes(grid.points, start, goal);
    const Weight start_h = weights.on_empty_grid(start, goal);
    const Bitmap::Places goal_places = grid.bitmap.places_of(goal);
    parents_.resize(std::max(parents_.size(), nodes.size()));
    jumps_.resize(std::max(jumps_.size(), Jumps::most(grid.size)));
    tree_.reset(nodes.size(), nodes.start());
    open_.reset(nodes.size());
    open_.push(nodes.start(), start_h, start_h);
    Tally tally{.generated = 1, .peak_open = 1};
    observer.cell_opened({start, start, 0, weights.cost(start_h)}, tally);

    while (!open_.empty() && !observer.stopped()) {
      const Node node = open_.pop();
      ++tally.scanned;
      if (tree_.is_closed(node)) {
        continue;
      }
      if (node == nodes.goal()) {
        return {path(nodes, tally, observer), tally};
      }

      const Cell cell = nodes.cell(node);
      const unsigned heading = tree_.direction(node);
      const Weight g = tree_.close(node);
      ++tally.expanded;
      observer.cell_expanded(cell, tally);
      const Bitmap::Places places = grid.bitmap.places_of(cell);
      Jumps jumps(grid.bitmap, places, goal_places, jumps_.data());
      if (node == nodes.start()) {
        jumps.every_way();
      } else {
        jumps.onwards(heading);
      }
      tally.scanned += jumps.cells_jumped_over();
      for (const Jump& jump : jumps) {
        const Cell to = jump.from(cell);
        const Node next = nodes.after_jump(to);
        const Weight next_g =
            g + jump.straights * weights.straight + jump.diagonals * weights.diagonal;
        if (tree_.improves(next, next_g)) {
          const Weight h = weights.on_empty_grid(to, goal);
          tree_.open(next, next_g, jump.heading);
          parents_[index(next)] = node;
          open_.push(next, next_g + h, h);
          ++tally.generated;
          observer.cell_opened({to, cell, weights.cost(next_g), weights.cost(h)}, tally);
        }
      }
      tally.note_open(open_.size());
    }
    return {{}, tally};
  }

 private:
  // Fills in the cells between the jump points: backwards, so each leg's straight part comes first.
  Path path(const JumpNodes& nodes, const Tally& tally, auto& observer) const {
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
          observer.path_step(cell, tally);
        }
      };
      const Cell diagonal{std::clamp(leg.x, -1, 1), std::clamp(leg.y, -1, 1)};
      walk(across > down ? Cell{diagonal.x, 0} : Cell{0, diagonal.y}, std::abs(across - down));
      walk(diagonal, std::min(across, down));
    }
    observer.path_step(cells.front(), tally);
    return cells;
  }

  SearchTree tree_;
  std::vector<Node> parents_;
  std::vector<Jump> jumps_;
  OpenList open_;
};

}  // namespace mazebench::algorithms
