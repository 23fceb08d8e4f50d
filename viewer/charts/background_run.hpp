// Verifies and times on a thread of its own.
#pragma once

#include <atomic>
#include <future>
#include <mutex>
#include <optional>
#include <string>

#include "harness/results/results.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::viewer {

class BackgroundRun {
 public:
  struct Status {
    double done = 0;
    std::string what{};
  };

  BackgroundRun(const Registry& registry, const harness::Plan& plan);
  ~BackgroundRun() { cancel(); }

  // It stops when the row that it is timing is done.
  void cancel() { is_cancelled_ = true; }
  Status status() const;
  bool has_ended() const;

  // Waits for the end. Empty if it was cancelled; throws what the run threw.
  std::optional<harness::Results> take();

 private:
  std::optional<harness::Results> run(const Registry& registry, const harness::Plan& plan);

  mutable std::mutex mutex_;
  Status status_;
  std::atomic<bool> is_cancelled_ = false;
  std::future<std::optional<harness::Results>> results_;  // last: its destructor waits
};

}  // namespace mazebench::viewer
