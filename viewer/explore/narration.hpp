// What a pane says in words.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "viewer/explore/snapshot.hpp"

namespace mazebench::viewer {

// A cost or an estimate: whole, or to one decimal.
std::string short_number(double value);

// "(3, 4)": in brackets, or 33,410 would read as one of the counts beside it.
std::string bracketed(Cell cell);
// The cells that a text names in that way.
std::vector<Cell> cells_named_in(std::string_view text);

// What is said about a solver that takes its cells in some order.
struct OrderWords {
  std::string_view list;     // the name of its open list
  std::string_view prefix;   // of a cell's number, in a sentence
  std::string_view meaning;  // of that number, in the legend
};

// `side` is the one whose list is shown, of a bidirectional search.
OrderWords order_words(const Recording& recording, std::size_t side = 0);

// These need a recording. `narrate` tells what the current step did, until the phase is `done`.
std::string narrate(const Snapshot& snapshot);
std::vector<std::string> counts_of(const Snapshot& snapshot);  // "21 expanded", ...

// A solver is held to the moves if it promises the fewest, and else to the cost. The other is an
// aside.
enum class Emphasis : std::uint8_t { aside, best, worse };

struct Remark {
  std::string text;
  Emphasis emphasis = Emphasis::best;
};

// "h = 2 × octile, not admissible"
Remark heuristic_text(algorithms::AStarSettings settings, Rules rules);

// What is wrong with an answer; or "No path"; or its moves and its cost, each beside the best
// possible.
std::vector<Remark> result_of(const RecordedSearch& search);

// All that a pane says, on one line.
std::string pane_text(const Snapshot& snapshot);

}  // namespace mazebench::viewer
