// What a pane says in words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "viewer/explore/race.hpp"

namespace mazebench::viewer {

// A cost or an estimate: whole, or to one decimal.
std::string short_number(double value);

// The cell that the current step works on, if there is one.
std::optional<Cell> current_cell(const Recording& recording, const Maze& maze,
                                 const Moment& moment);

// What the current step did, until the stage is `done`.
std::string narrate(const Recording& recording, const Maze& maze, const Moment& moment);

struct Finding {
  std::string text;
  bool is_best = true;
};

// "No path", or the moves and the cost, each beside the best possible.
std::vector<Finding> findings(const Recording& recording, const Race& race);

}  // namespace mazebench::viewer
