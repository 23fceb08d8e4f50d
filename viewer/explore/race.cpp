#include "viewer/explore/race.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "harness/run/skip.hpp"
#include "harness/verify/checked_answer.hpp"
#include "viewer/explore/saved_answer.hpp"

namespace mazebench::viewer {
namespace {

using namespace harness;

bool sweeps(const Registry& registry, const std::string& name) {
  const Solver* const solver = registry.find(name);
  return solver != nullptr && solver->scans_every_cell;
}

bool may_be_slow(const Lane& lane, const Roster& roster) {
  return roster.is_guest(lane.solver) || sweeps(roster.registry(), lane.solver);
}

std::optional<algorithms::AStarSettings> estimate_of(const Registry& registry,
                                                     const std::string& name) {
  return registry.find(name) == nullptr ? std::nullopt : algorithms::astar_settings(name);
}

std::string excuse_for(const Solver& solver, const Race& race) {
  if (!solver.accepts(race.rules)) {
    return "Not for these rules: " + solver.summary + ".";
  }
  if (!solver.runs_on(ground_of(*race.problem.maze), race.rules)) {
    return "It does not run on terrain.";
  }
  return is_too_slow(solver, race.problem, race.rules)
             ? "Skipped: it would scan this maze for too long."
             : "";
}

void fill(Lane& lane, const Race& race, const Solver& solver, const Reference& reference,
          const std::function<bool()>& cancelled) {
  lane.excuse = excuse_for(solver, race);
  if (!lane.excuse.empty()) {
    return;
  }
  const auto ask = [&](std::size_t /*solver*/) {
    lane.recording =
        std::make_shared<const Recording>(record(solver, race.problem, race.rules, cancelled));
    return lane.recording->answer;
  };
  const CheckedAnswer checked =
      ask_and_judge(std::array{&solver}, race.problem, race.rules, reference, ask).front();
  lane.promise = checked.promise;
  lane.errors = checked.errors;
  lane.length = checked.length();
  lane.fault = checked.failed() ? "It " + checked.what + "." : "";
}

// Whatever goes wrong costs this lane only.
void try_to_fill(Lane& lane, const Race& race, const Roster& roster, const Reference& reference,
                 const std::function<bool()>& cancelled) {
  try {
    fill(lane, race, roster.solver(lane.solver, race.rules), reference, cancelled);
  } catch (const Excused& excuse) {
    lane.excuse = excuse.what();
  } catch (const std::bad_alloc&) {
    lane.excuse = "Out of memory.";
  } catch (const std::exception& error) {
    lane.fault = error.what();
  }
}

}  // namespace

bool Race::is_pending() const {
  return std::ranges::any_of(lanes, &Lane::is_pending);
}

Tick Race::ticks(Clock clock) const {
  Tick longest = 0;
  for (const Lane& lane : lanes) {
    longest = std::max(longest, lane.recording ? lane.recording->ticks(clock) : 0);
  }
  return longest;
}

Clock first_clock(const Registry& registry, const std::vector<std::string>& solvers) {
  return std::ranges::all_of(solvers, [&](const auto& name) { return sweeps(registry, name); })
             ? Clock::scanned
             : Clock::expansions;
}

Recorder::Recorder() : thread_([this] { work(); }) {}

Recorder::~Recorder() {
  {
    const std::scoped_lock lock(mutex_);
    is_closing_ = true;
    ++latest_;
  }
  changed_.notify_all();
  thread_.join();
}

void Recorder::start(const Problem& problem, Rules rules, const Roster& roster,
                     const std::vector<std::string>& solvers) {
  const std::scoped_lock lock(mutex_);
  race_ = {problem, rules};
  roster_ = roster;
  for (const std::string& solver : solvers) {
    race_.lanes.push_back(
        {solver, roster.is_guest(solver) ? std::nullopt : estimate_of(roster.registry(), solver)});
  }
  ++latest_;
  changed_.notify_all();
}

Race Recorder::race(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, patience, [this] { return !race_.is_pending(); });
  return race_;
}

Race Recorder::finished_race() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !race_.is_pending(); });
  return race_;
}

void Recorder::work() {
  for (std::uint64_t number = 0;;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return latest_ != number; });
    if (is_closing_) {
      return;
    }
    number = latest_;
    Race race = race_;
    const Roster roster = *roster_;
    lock.unlock();
    run(std::move(race), roster, number);
  }
}

void Recorder::run(Race race, const Roster& roster, std::uint64_t number) {
  const std::function<bool()> cancelled = [&] { return latest_ != number; };
  const auto publish = [&] {
    const std::scoped_lock lock(mutex_);
    if (!cancelled()) {
      race_ = race;
      changed_.notify_all();
    }
  };
  try {
    const Reference best = ReferenceSolver(*race.problem.maze, race.rules)
                               .reference(race.problem.start, race.problem.goal);
    race.fewest_moves = length_of(*race.problem.maze, best.fewest_moves, race.rules).moves;
    race.cheapest = length_of(*race.problem.maze, best.cheapest, race.rules).cost;
    for (const bool slow_ones : {false, true}) {
      for (Lane& lane : race.lanes) {
        if (may_be_slow(lane, roster) == slow_ones && !cancelled()) {
          try_to_fill(lane, race, roster, best, cancelled);
          publish();
        }
      }
    }
  } catch (const std::bad_alloc&) {
    for (Lane& lane : race.lanes) {
      lane.excuse = lane.is_pending() ? "Out of memory." : lane.excuse;
    }
    publish();
  }
}

}  // namespace mazebench::viewer
