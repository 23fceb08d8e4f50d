// One pane at one moment of its search: what is painted, and told in words.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "viewer/explore/searches.hpp"

namespace mazebench::viewer {

struct OpenCell {
  std::size_t index;  // in the maze
  const Recording::Opened* opened;
};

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
  // As much of it as has been recovered.
  std::span<const Cell> path() const {
    return {recording == nullptr ? nullptr : recording->path_steps.data(), moment.path_steps};
  }
  std::size_t next_side() const { return recording->side_of(moment.expanded, maze); }

  // The cells that wait on that side, of which the first `sorted` are in order. The next cell leads
  // even where rounding says otherwise, and cells that tie stand as the solver went on to take
  // them.
  std::vector<OpenCell> open_cells(std::ptrdiff_t sorted) const {
    const std::size_t side = next_side();
    const std::vector<Recording::CellHistory>& cells = recording->cells[side];
    std::vector<OpenCell> list;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (cells[i].state(moment) == CellState::open) {
        list.push_back({i, recording->opening(i, moment, side)});
      }
    }
    const auto rank = [&](const OpenCell& each) {
      const std::uint32_t turn = cells[each.index].expansion;
      const std::int64_t key = recording->order == SearchOrder::newest
                                   ? recording->openings.data() - each.opened
                                   : std::llround(100 * recording->priority(*each.opened));
      return std::tuple(turn != moment.expanded, key, turn, each.opened->h, each.opened);
    };
    std::ranges::partial_sort(list, list.begin() + std::min(sorted, std::ssize(list)), {}, rank);
    return list;
  }
};

}  // namespace mazebench::viewer
