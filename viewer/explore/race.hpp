// Several solvers on one problem, and the worker thread that records them.
#pragma once

#include <mazebench/solver.hpp>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "algorithms/astar_variants.hpp"
#include "harness/verify/replay.hpp"
#include "viewer/explore/recording.hpp"
#include "viewer/explore/roster.hpp"

namespace mazebench::viewer {

inline constexpr std::size_t most_panes = 4;

struct Lane {
  std::string solver;
  std::optional<algorithms::AStarSettings> estimate{};  // of an A* whose heuristic can be changed
  std::shared_ptr<const Recording> recording{};
  Promise promise = Promise::any;
  harness::Length length{};  // of the recorded answer
  std::string excuse{};      // why it was not run
  std::string fault{};       // why it gave no answer, or what is wrong with the one that it gave
  std::string errors{};      // a program's standard error

  bool is_pending() const { return !recording && excuse.empty() && fault.empty(); }
};

struct Race {
  Problem problem;
  Rules rules{};
  std::vector<Lane> lanes{};
  // The best possible, from the harness's reference. They are there before any recording is.
  std::uint64_t fewest_moves = 0;
  Cost cheapest{};

  bool is_pending() const;
  Tick ticks(Clock clock) const;
};

// Solvers that all sweep are best seen on the clock that shows their sweeps.
Clock first_clock(const Registry& registry, const std::vector<std::string>& solvers);

class Recorder {
 public:
  Recorder();
  ~Recorder();

  // Cancels the race before it, without waiting for that to stop.
  void start(const Problem& problem, Rules rules, const Roster& roster,
             const std::vector<std::string>& solvers);

  // The latest race as it stands, after waiting at most so long for all its lanes.
  Race race(std::chrono::milliseconds patience = {});
  Race finished_race();

 private:
  void work();
  void run(Race race, const Roster& roster, std::uint64_t number);

  std::mutex mutex_;
  std::condition_variable changed_;
  Race race_;
  std::optional<Roster> roster_;
  std::atomic<std::uint64_t> latest_ = 0;  // a race with any other number is cancelled
  bool is_closing_ = false;
  std::thread thread_;
};

}  // namespace mazebench::viewer
