// One maze at one moment of a search: what the painters of a pane are given.
#pragma once

#include <optional>
#include <span>

#include "viewer/explore/narration.hpp"

namespace mazebench::viewer {

struct Snapshot {
  const Problem& problem;
  const Recording* recording;  // null for the bare maze
  Moment moment;
  Clock clock;
  bool is_paused;
  std::span<const Cell> named;  // by the caption

  std::optional<Cell> current() const {
    return recording == nullptr ? std::nullopt : current_cell(*recording, *problem.maze, moment);
  }
};

}  // namespace mazebench::viewer
