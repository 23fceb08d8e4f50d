#include "viewer/explore/recording.hpp"

#include <algorithm>
#include <utility>

#include "harness/verify/legal_moves.hpp"

namespace mazebench::viewer {
namespace {

std::uint32_t count_of(const auto& list) {
  return static_cast<std::uint32_t>(list.size());
}

void add_opening(Recording& recording, Recording::CellHistory& history, std::uint32_t parent,
                 double g, double h) {
  const std::uint32_t earlier = std::exchange(history.last_opening, count_of(recording.openings));
  history.first_opening = std::min(history.first_opening, history.last_opening);
  recording.openings.push_back({earlier, parent, static_cast<float>(g), static_cast<float>(h)});
}

struct RecordingObserver : Observer {
  RecordingObserver(Recording& target, const Maze& source, const std::function<bool()>& stop)
      : recording(target), maze(source), cancelled(stop) {}

  void cell_opened(const Opening& opening, const Counts& /*counts*/) override {
    const auto parent = static_cast<std::uint32_t>(maze.index(opening.parent));
    add_opening(recording, recording.cells[side][maze.index(opening.cell)],
                opening.parent == opening.cell ? Recording::never : parent, opening.g, opening.h);
  }

  void side_changed(SearchSide next, const Counts& /*counts*/) override {
    side = next == SearchSide::from_goal ? 1 : 0;
    recording.cells[side].resize(maze.size().cells());
  }

  void sides_met(Cell cell, double /*length*/, const Counts& /*counts*/) override {
    if (!recording.meeting) {
      recording.meeting = {cell, count_of(recording.openings) - 1};
    }
  }

  void cell_expanded(Cell cell, const Counts& counts) override {
    const std::uint32_t place = count_of(recording.expansions);
    const std::uint32_t opened = count_of(recording.openings);
    Recording::CellHistory& history = recording.cells[side][maze.index(cell)];
    history.expansion = std::min(history.expansion, place);
    const bool has_g = opened > 0 && history.last_opening == opened - 1;
    recording.expansions.push_back({cell, opened, has_g ? recording.openings.back().g : -1,
                                    counts.scanned.value_or(place + 1)});
  }

  bool stopped() override { return cancelled && cancelled(); }

  Recording& recording;
  const Maze& maze;
  const std::function<bool()>& cancelled;
  std::size_t side = 0;
};

// Records a program's expansions again, with the frontier that they imply.
void add_frontier(Recording& recording, const Maze& maze, Rules rules) {
  const harness::LegalMoves moves(maze, rules);
  recording.openings.clear();
  for (Recording::CellHistory& history : recording.cells[0]) {
    history = {.expansion = history.expansion};
  }
  const auto open = [&](std::size_t cell, bool /*is_diagonal*/) {
    if (recording.cells[0][cell].first_opening == Recording::never) {
      add_opening(recording, recording.cells[0][cell], Recording::never, 0, 0);
    }
  };
  for (Recording::Expanded& expansion : recording.expansions) {
    open(maze.index(expansion.cell), false);
    expansion.first_opening = count_of(recording.openings);
    moves.for_each(maze.index(expansion.cell), open);
  }
}

void find_waves(Recording& recording, const Maze& maze) {
  const std::vector<Recording::Expanded>& expansions = recording.expansions;
  for (std::uint32_t begin = 0, end = 0; begin < expansions.size(); begin = end) {
    const auto is_in_wave = [&](std::uint32_t i) {
      const auto& history = recording.cells[recording.side_of(i, maze)];
      return history[maze.index(expansions[i].cell)].last_opening < expansions[begin].first_opening;
    };
    for (++end; end < expansions.size() && is_in_wave(end);) {
      ++end;
    }
    recording.waves.push_back(end);
  }
}

}  // namespace

Moment Recording::at(TickUnit unit, Tick tick) const {
  Moment moment;
  std::size_t expanded = expansions.size();
  if (tick > search_ticks(unit)) {
    moment.phase = tick >= ticks(unit) ? SearchPhase::done : SearchPhase::recovery;
    moment.scanned = scanned;
    moment.path_steps =
        static_cast<std::size_t>(std::min<Tick>(tick - search_ticks(unit), path_steps.size()));
  } else {
    expanded = unit == TickUnit::expansions
                   ? static_cast<std::size_t>(tick)
                   : std::ranges::upper_bound(expansions, tick, {}, &Expanded::scanned) -
                         expansions.begin();
    const std::uint64_t last = expanded > 0 ? expansions[expanded - 1].scanned : 0;
    moment.scanned = unit == TickUnit::expansions ? last : tick;
    moment.is_expanding = expanded > 0 && moment.scanned == last;
  }
  moment.expanded = static_cast<std::uint32_t>(expanded);
  moment.generated =
      expanded < expansions.size() ? expansions[expanded].first_opening : count_of(openings);
  return moment;
}

Tick Recording::end_of_wave(TickUnit unit, Tick tick) const {
  const auto end_of = [&](std::uint32_t expanded) -> Tick {
    if (unit == TickUnit::expansions) {
      return expanded;
    }
    const Tick sweep = sweeps ? cells[0].size() : 1;
    return (expansions[expanded - 1].scanned + sweep - 1) / sweep * sweep;
  };
  const auto wave = std::ranges::upper_bound(waves, tick, {}, end_of);
  return wave == waves.end() ? 0 : end_of(*wave);
}

double Recording::priority(const Opened& opened) const {
  if (order == SearchOrder::f || order == SearchOrder::h) {
    return opened.h + (order == SearchOrder::f ? opened.g : 0);
  }
  return opened.g + (order == SearchOrder::wave ? 1.0 : 0);
}

const Recording::Opened* Recording::opening(std::size_t cell, const Moment& moment,
                                            std::size_t side) const {
  std::uint32_t place = cells[side].empty() ? never : cells[side][cell].last_opening;
  while (place != never && place >= moment.generated) {
    place = openings[place].earlier;
  }
  return place == never ? nullptr : &openings[place];
}

std::size_t Recording::side_of(std::size_t expansion, const Maze& maze) const {
  const bool is_from_goal = is_bidirectional() && expansion < expansions.size() &&
                            cells[1][maze.index(expansions[expansion].cell)].expansion == expansion;
  return is_from_goal ? 1 : 0;
}

Answer record(Recording& recording, const Solver& solver, const Problem& problem, Rules rules,
              const std::function<bool()>& cancelled) {
  const Maze& maze = *problem.maze;
  recording.cells[0].resize(maze.size().cells());
  RecordingObserver observer(recording, maze, cancelled);
  Answer answer = solver.solve(problem, rules, &observer);
  recording.order = solver.order.value_or(
      solver.promise == Promise::fewest_moves ? SearchOrder::wave : SearchOrder::f);
  recording.sweeps = solver.scans_every_cell;
  recording.is_detailed = answer.counts.scanned && !recording.openings.empty();
  recording.scanned = answer.counts.scanned.value_or(recording.expansions.size());
  recording.path_steps.assign(answer.path.rbegin(), answer.path.rend());
  std::erase_if(recording.path_steps, [&](Cell cell) { return !maze.contains(cell); });

  const std::uint64_t last = recording.expansions.empty() ? 0 : recording.expansions.back().scanned;
  recording.takes_goal = !answer.path.empty() && !recording.sweeps &&
                         !recording.is_bidirectional() && recording.scanned > last;
  if (recording.takes_goal) {
    recording.cells[0][maze.index(problem.goal)].expansion = count_of(recording.expansions);
  }
  if (!recording.is_detailed) {
    add_frontier(recording, maze, rules);
  }
  find_waves(recording, maze);
  return answer;
}

}  // namespace mazebench::viewer
