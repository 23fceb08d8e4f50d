// A copy of this process that answers requests, so that a crash or a hang costs only the copy, and
// whatever it learns goes with it.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "harness/system/process.hpp"

namespace mazebench::harness {

// Whether the system can copy a process.
bool can_fork();
// A copy has only the thread that made it, so work that needs another would wait for ever.
bool has_other_threads();

class Fork {
 public:
  // A number that the copy sets, and that this process can read, even after a crash.
  using SharedNumber = std::atomic<std::uint64_t>;
  // Runs in the copy, and must not throw. It is destroyed there when the copy ends normally.
  using Serve = std::function<std::string(std::string_view request, SharedNumber& shared_number)>;

  // The copy ends with this object, and with the thread that made it.
  explicit Fork(Serve serve);
  ~Fork();
  Fork(const Fork&) = delete;
  Fork& operator=(const Fork&) = delete;

  // Empty if the copy has ended. Calls `waiting` several times a second; to give up, that throws.
  std::optional<std::string> ask(std::string_view request, const std::function<void()>& waiting);

  std::uint64_t shared_number() const { return *shared_number_; }
  // Known once `ask` has come back empty.
  Exit exit() const { return *exit_; }

 private:
  bool has_ended();
  void wait_or_kill();

  std::shared_ptr<SharedNumber> shared_number_;
  int socket_ = -1;
  int id_ = -1;
  bool is_busy_ = false;
  std::optional<Exit> exit_;
};

}  // namespace mazebench::harness
