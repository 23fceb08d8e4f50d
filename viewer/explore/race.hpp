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

#include "viewer/explore/recording.hpp"

namespace mazebench::viewer {

struct Lane {
  std::string solver;
  std::shared_ptr<const Recording> recording{};
  std::string excuse{};  // why there will be no recording

  bool is_pending() const { return !recording && excuse.empty(); }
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

class Recorder {
 public:
  Recorder();
  ~Recorder();

  // Cancels the race before it, without waiting for that to stop.
  void start(const Problem& problem, Rules rules, const std::vector<std::string>& solvers);

  // The latest race as it stands, after waiting at most so long for all its lanes.
  Race race(std::chrono::milliseconds patience = {});
  Race finished_race();

 private:
  void work();
  void run(Race race, std::uint64_t number);

  std::mutex mutex_;
  std::condition_variable changed_;
  Race race_;
  std::atomic<std::uint64_t> latest_ = 0;  // a race with any other number is cancelled
  bool is_closing_ = false;
  std::thread thread_;
};

}  // namespace mazebench::viewer
