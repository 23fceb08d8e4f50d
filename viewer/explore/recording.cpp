#include "viewer/explore/recording.hpp"

#include <algorithm>
#include <iterator>

namespace mazebench::viewer {
namespace {

struct Scribe : Observer {
  Scribe(const Maze& source, const std::function<bool()>& stop) : maze(source), cancelled(stop) {
    recording.cells.resize(maze.size().cells());
  }

  void cell_opened(const Opening& opening, const Counts& /*counts*/) override {
    Recording::History& history = recording.cells[maze.index(opening.cell)];
    const auto place = static_cast<std::uint32_t>(recording.openings.size());
    const std::uint32_t parent = opening.parent == opening.cell
                                     ? Recording::never
                                     : static_cast<std::uint32_t>(maze.index(opening.parent));
    recording.openings.push_back({history.last_opening, parent, static_cast<float>(opening.g),
                                  static_cast<float>(opening.h)});
    history.first_opening = std::min(history.first_opening, place);
    history.last_opening = place;
  }

  void cell_expanded(Cell cell, const Counts& counts) override {
    const auto place = static_cast<std::uint32_t>(recording.expansions.size());
    std::uint32_t& first = recording.cells[maze.index(cell)].expansion;
    first = std::min(first, place);
    recording.expansions.push_back({cell, static_cast<std::uint32_t>(recording.openings.size()),
                                    counts.scanned.value_or(place + 1)});
  }

  bool stopped() override { return cancelled(); }

  const Maze& maze;
  const std::function<bool()>& cancelled;
  Recording recording;
};

}  // namespace

Tick Recording::search_ticks(Clock clock) const {
  return clock == Clock::expansions ? expansions.size() : scanned;
}

Tick Recording::ticks(Clock clock) const {
  return search_ticks(clock) + path_steps.size() + 1;  // the last one gives the verdict
}

Moment Recording::at(Clock clock, Tick tick) const {
  Moment moment;
  std::size_t expanded = expansions.size();
  if (tick > search_ticks(clock)) {
    moment.stage = tick >= ticks(clock) ? Stage::done : Stage::recovery;
    moment.scanned = scanned;
    moment.path_steps = std::min<Tick>(tick - search_ticks(clock), path_steps.size());
  } else {
    expanded = clock == Clock::expansions
                   ? tick
                   : std::ranges::upper_bound(expansions, tick, {}, &Expanded::scanned) -
                         expansions.begin();
    const std::uint64_t last = expanded > 0 ? expansions[expanded - 1].scanned : 0;
    moment.scanned = clock == Clock::expansions ? last : tick;
    moment.is_expanding = expanded > 0 && moment.scanned == last;
  }
  moment.expanded = static_cast<std::uint32_t>(expanded);
  moment.generated = expanded < expansions.size() ? expansions[expanded].first_opening
                                                  : static_cast<std::uint32_t>(openings.size());
  return moment;
}

const Recording::Opened* Recording::opening(std::size_t cell, const Moment& moment) const {
  std::uint32_t place = cells[cell].last_opening;
  while (place != never && place >= moment.generated) {
    place = openings[place].earlier;
  }
  return place == never ? nullptr : &openings[place];
}

Recording record(const Solver& solver, const Problem& problem, Rules rules,
                 const std::function<bool()>& cancelled) {
  Scribe scribe(*problem.maze, cancelled);
  Answer answer = solver.solve(problem, rules, &scribe);
  Recording recording = std::move(scribe.recording);
  const Maze& maze = *problem.maze;
  recording.order = solver.order.value_or(
      solver.promise == Promise::fewest_moves ? SearchOrder::wave : SearchOrder::f);
  recording.sweeps = solver.scans_every_cell;
  recording.is_detailed = answer.counts.scanned && !recording.openings.empty();
  recording.scanned = answer.counts.scanned.value_or(recording.expansions.size());
  std::ranges::copy_if(answer.path, std::back_inserter(recording.path_steps),
                       [&](Cell cell) { return maze.contains(cell); });
  std::ranges::reverse(recording.path_steps);

  const std::uint64_t last = recording.expansions.empty() ? 0 : recording.expansions.back().scanned;
  recording.takes_goal = !answer.path.empty() && !recording.sweeps && recording.scanned > last;
  if (recording.takes_goal) {
    recording.cells[maze.index(problem.goal)].expansion =
        static_cast<std::uint32_t>(recording.expansions.size());
  }
  recording.answer = std::move(answer);
  return recording;
}

}  // namespace mazebench::viewer
