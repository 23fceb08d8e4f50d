// What a pane says in words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <cstdint>
#include <string_view>
#include "viewer/explore/race.hpp"

namespace mazebench::viewer {

// A cost or an estimate: whole, or to one decimal.
std::string short_number(double value);

// The cell that the current step works on, if there is one.
std::optional<Cell> current_cell(const Recording& recording, const Maze& maze,
                                 const Moment& moment);

// What the current step did, until the stage is `done`.
std::string narrate(const Recording& recording, const Maze& maze, const Moment& moment);

// "(3, 4)": in brackets, or 33,410 would read as one of the counts beside it.
std::string bracketed(Cell cell);
// The cells that a text names in that way.
std::vector<Cell> cells_named_in(std::string_view text);

// The numbers that its cells show: of a program's, only g is known.
SearchOrder numbers_of(const Recording& recording);
std::string_view numbers_name(SearchOrder order);
// What the list of open cells is called, by its order.
std::string_view list_name(SearchOrder order);

// A solver is held to the moves if it promises the fewest, and else to the cost. The other is an
// aside.
enum class Mark : std::uint8_t { aside, best, worse };

struct Finding {
  std::string text;
  Mark mark = Mark::best;
};

// "h = 2 × octile, not admissible"
Finding heuristic_text(algorithms::AStarSettings settings, Rules rules);

// What is wrong with the lane's answer; or "No path"; or its moves and its cost, each beside the
// best possible.
std::vector<Finding> findings(const Lane& lane, const Race& race);

}  // namespace mazebench::viewer
