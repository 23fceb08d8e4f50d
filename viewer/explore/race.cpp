#include "viewer/explore/race.hpp"

#include <algorithm>
#include <new>

#include "harness/text/numbers.hpp"
#include "harness/verify/referee.hpp"

namespace mazebench::viewer {
namespace {

// Ten times the limit of `run`, so that no maze of 512×512 reaches it. Beyond it lie hours.
constexpr std::uint64_t most_scanned = 100'000'000'000;

bool is_slow(const Lane& lane) {
  return lane.solver == "lee-naive";
}

void fill(Lane& lane, const Race& race, std::uint64_t waves,
          const std::function<bool()>& cancelled) {
  const Registry registry = builtin_solvers();
  const Solver& solver = registry.at(lane.solver);
  const std::uint64_t sweeps = waves * race.problem.maze->size().cells();
  if (!solver.accepts(race.rules)) {
    lane.excuse = "Not for these rules: " + solver.summary + ".";
  } else if (is_slow(lane) && sweeps > most_scanned) {
    lane.excuse = fmt::format("Skipped: it would scan {} cells.", harness::grouped(sweeps));
  } else {
    lane.recording =
        std::make_shared<const Recording>(record(solver, race.problem, race.rules, cancelled));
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

void Recorder::start(const Problem& problem, Rules rules, const std::vector<std::string>& solvers) {
  const std::scoped_lock lock(mutex_);
  race_ = {problem, rules};
  for (const std::string& solver : solvers) {
    race_.lanes.push_back({solver});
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
    lock.unlock();
    run(std::move(race), number);
  }
}

void Recorder::run(Race race, std::uint64_t number) {
  const std::function<bool()> cancelled = [&] { return latest_ != number; };
  const auto publish = [&] {
    const std::scoped_lock lock(mutex_);
    if (!cancelled()) {
      race_ = race;
      changed_.notify_all();
    }
  };
  try {
    harness::Referee referee(*race.problem.maze, race.rules);
    const harness::Reference best = referee.reference(race.problem.start, race.problem.goal);
    const std::uint64_t waves = referee.waves(race.problem.start, race.problem.goal);
    race.fewest_moves = harness::length_of(*race.problem.maze, best.fewest_moves, race.rules).moves;
    race.cheapest = harness::length_of(*race.problem.maze, best.cheapest, race.rules).cost;
    for (const bool slow_ones : {false, true}) {
      for (Lane& lane : race.lanes) {
        if (is_slow(lane) == slow_ones && !cancelled()) {
          fill(lane, race, waves, cancelled);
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
