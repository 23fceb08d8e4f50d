// Counts the steps of a textbook solver and shows them to its observer, so that each takes one line
// of the solver. It plays no part in the search.
#pragma once

#include <mazebench/answer.hpp>

#include <algorithm>
#include <utility>
#include <vector>

#include "algorithms/maze_graph.hpp"
#include "algorithms/running_counts.hpp"

namespace mazebench::algorithms {

template <class AnyObserver>
class SearchLog {
 public:
  SearchLog(const MazeGraph& graph, AnyObserver& observer) : graph_(&graph), observer_(&observer) {}

  bool stopped() const { return observer_->stopped(); }

  // Here and in `met`, a length is a ScaledCost, or an int that counts moves.
  void pushed(CellId cell, CellId parent, auto g, ScaledCost h = 0) {
    ++counts_.generated;
    counts_.note_open(counts_.generated - counts_.scanned);
    observer_->cell_opened({graph_->cell(cell), graph_->cell(parent), shown(g), shown(h)}, counts_);
  }

  void popped() { ++counts_.scanned; }

  void expanded(CellId cell) {
    ++counts_.expanded;
    observer_->cell_expanded(graph_->cell(cell), counts_);
  }

  void turn_of(SearchSide side) {
    if (std::exchange(side_, side) != side) {
      observer_->side_changed(side, counts_);
    }
  }

  void met(CellId cell, auto length) {
    observer_->sides_met(graph_->cell(cell), shown(length), counts_);
  }

  // Follows the parents from a cell to the start, which is its own. `path` holds the cells from the
  // goal to just before that one.
  Answer path_to(CellId cell, const std::vector<CellId>& parent, Path path = {}) const {
    for (CellId last = nowhere; cell != last; last = std::exchange(cell, parent[cell])) {
      path.push_back(graph_->cell(cell));
    }
    for (const Cell step : path) {
      observer_->path_step(step, counts_);
    }
    std::ranges::reverse(path);
    return {std::move(path), counts_};
  }

  // Joins the ways from a cell to the start and to the goal.
  Answer path_through(CellId meeting, const std::vector<CellId>& to_start,
                      const std::vector<CellId>& to_goal) const {
    Path from_goal;
    for (CellId cell = meeting; cell != to_goal[cell]; cell = to_goal[cell]) {
      from_goal.push_back(graph_->cell(to_goal[cell]));
    }
    std::ranges::reverse(from_goal);
    return path_to(meeting, to_start, std::move(from_goal));
  }

  Answer no_path() const { return {{}, counts_}; }

 private:
  static double shown(int moves) { return moves; }
  double shown(ScaledCost cost) const { return graph_->costs().unscaled(cost); }

  const MazeGraph* graph_;
  AnyObserver* observer_;
  RunningCounts counts_;
  SearchSide side_ = SearchSide::from_start;
};

// Makes a solver of one of the textbook's searches.
template <class Algorithm>
struct Textbook {
  static MazeGraph prepare(const Maze& maze, Rules rules) { return {maze, rules}; }

  static Answer search(const MazeGraph& graph, Cell start, Cell goal, auto& observer) {
    return Algorithm::run(graph, graph.id(start), graph.id(goal), SearchLog(graph, observer));
  }
};

}  // namespace mazebench::algorithms
