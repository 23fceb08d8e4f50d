// Counts the steps of a textbook solver and shows them to its observer, so that each takes one line
// of the solver. It plays no part in the search.
#pragma once

#include <mazebench/answer.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "algorithms/board.hpp"
#include "algorithms/tally.hpp"

namespace mazebench::algorithms {

template <class Watcher>
class Logbook {
 public:
  Logbook(const Board& board, Watcher& observer) : board_(&board), observer_(&observer) {}

  bool stopped() const { return observer_->stopped(); }

  void pushed(Place place, Place parent, Weight g, Weight h) {
    note_push({board_->cell(place), board_->cell(parent), board_->weights().cost(g),
               board_->weights().cost(h)});
  }
  void pushed(Place place, Place parent, int moves) {
    note_push({board_->cell(place), board_->cell(parent), static_cast<double>(moves), 0});
  }

  void popped() { ++tally_.scanned; }

  void expanded(Place place) {
    ++tally_.expanded;
    observer_->cell_expanded(board_->cell(place), tally_);
  }

  // Follows the parents from the goal to the start, which is its own.
  Answer path_to(Place goal, const std::vector<Place>& parent) const {
    Path path;
    for (Place place = goal, last = nowhere; place != last;
         last = std::exchange(place, parent[place])) {
      path.push_back(board_->cell(place));
      observer_->path_step(path.back(), tally_);
    }
    std::ranges::reverse(path);
    return {std::move(path), tally_};
  }

  Answer no_path() const { return {{}, tally_}; }

 private:
  void note_push(const Opening& opening) {
    ++tally_.generated;
    tally_.note_open(tally_.generated - tally_.scanned);
    observer_->cell_opened(opening, tally_);
  }

  const Board* board_;
  Watcher* observer_;
  Tally tally_;
};

// Makes a solver of one of the textbook's searches.
template <class Algorithm>
struct Textbook {
  static Board prepare(const Maze& maze, Rules rules) { return {maze, rules}; }

  static Answer search(const Board& board, Cell start, Cell goal, auto& observer) {
    return Algorithm::run(board, board.place(start), board.place(goal), Logbook(board, observer));
  }
};

}  // namespace mazebench::algorithms
