#include "viewer/explore/recording.hpp"

#include <algorithm>

namespace mazebench::viewer {
namespace {

struct Scribe : Observer {
  Scribe(const Maze& source, const std::function<bool()>& stop) : maze(source), cancelled(stop) {
    recording.cells.resize(maze.size().cells());
  }

  void wave_begun(std::uint32_t wave, const Counts& /*counts*/) override { waves = wave; }

  void cell_opened(const Opening& opening, const Counts& /*counts*/) override {
    Recording::History& history = recording.cells[maze.index(opening.cell)];
    const auto place = static_cast<std::uint32_t>(recording.openings.size());
    recording.openings.push_back(
        {history.last_opening, static_cast<float>(opening.g), static_cast<float>(opening.h)});
    history.first_opening = std::min(history.first_opening, place);
    history.last_opening = place;
  }

  void cell_expanded(Cell cell, const Counts& counts) override {
    recording.cells[maze.index(cell)].expansion =
        static_cast<std::uint32_t>(recording.expansions.size());
    recording.expansions.push_back(
        {cell, static_cast<std::uint32_t>(recording.openings.size()), counts.scanned.value_or(0)});
  }

  void path_step(Cell cell, const Counts& /*counts*/) override {
    recording.path_steps.push_back(cell);
  }

  bool stopped() override { return cancelled(); }

  const Maze& maze;
  const std::function<bool()>& cancelled;
  Recording recording;
  std::uint64_t waves = 0;
};

Numbers numbers_of(const Solver& solver) {
  if (solver.promise == Promise::fewest_moves) {
    return Numbers::wave;
  }
  if (solver.name == "greedy") {
    return Numbers::h;
  }
  return solver.name == "dijkstra" ? Numbers::g : Numbers::f;
}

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
  const Answer answer = solver.solve(problem, rules, &scribe);
  Recording recording = std::move(scribe.recording);
  recording.numbers = numbers_of(solver);
  recording.scanned = answer.counts.scanned.value_or(0);
  recording.sweeps =
      scribe.waves > 0 && recording.scanned == scribe.waves * problem.maze->size().cells();
  recording.length = harness::length_of(*problem.maze, answer.path, rules);
  return recording;
}

}  // namespace mazebench::viewer
