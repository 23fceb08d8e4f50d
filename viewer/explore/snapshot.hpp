// One pane at one moment of its search: what is painted, and told in words.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "viewer/explore/searches.hpp"

namespace mazebench::viewer {

struct Snapshot {
  const Problem& problem;
  const PaneSearch& search;
  TickUnit unit = TickUnit::expansions;
  Tick now = 0;
  bool is_paused = true;
  std::span<const Cell> named{};  // by the caption

  const Maze& maze = *problem.maze;
  const Recording* recording = search.recording.get();  // null for the bare maze
  Moment moment = recording == nullptr ? Moment{} : recording->at(unit, now);

  // The cell that this step works on, and the one that the search takes next.
  std::optional<Cell> current() const {
    if (moment.phase == SearchPhase::recovery) {
      return recording->path_steps[moment.path_steps - 1];
    }
    if (moment.is_expanding) {
      return recording->expansions[moment.expanded - 1].cell;
    }
    if (moment.phase == SearchPhase::search && moment.scanned > 0 && recording->sweeps) {
      return cell_at(maze, (moment.scanned - 1) % maze.size().cells());
    }
    return std::nullopt;
  }
  std::optional<Cell> next() const {
    if (recording == nullptr || moment.phase != SearchPhase::search) {
      return std::nullopt;
    }
    if (moment.expanded < recording->expansions.size()) {
      return recording->expansions[moment.expanded].cell;
    }
    return recording->takes_goal ? std::optional(problem.goal) : std::nullopt;
  }
};

struct OpenCell {
  Cell cell;
  Recording::Opened opened;
};

// The cells that wait to be expanded, in their order.
struct OpenListFront {
  std::size_t side = 0;  // the one that takes the next cell
  std::size_t size = 0;
  std::vector<OpenCell> front{};
};

// With at most so many cells in `front`. Cells that tie stand as the solver went on to take them.
OpenListFront open_cells(const Snapshot& snapshot, std::size_t most);

// The number by which the solver orders a cell, and that the cell shows.
double priority(SearchOrder order, const Recording::Opened& opened);

}  // namespace mazebench::viewer
