// Verifies and times in a second process of the viewer, which never starts Qt. The window's own
// process must not be forked for a solver: the copy could inherit a lock that another thread holds,
// and hang through no fault of the solver's.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/system/process.hpp"

namespace mazebench::viewer {

// As the viewer's first argument, it asks for `run_for_window`.
inline constexpr std::string_view run_for_window_flag = "--run-for-window";

// Takes the flags that choose workloads and solvers. Prints progress on standard error, and the
// results file on standard output.
void run_for_window(std::vector<std::string> flags);

// The window's end. The run stops when this object goes.
class BackgroundRun {
 public:
  explicit BackgroundRun(const harness::Command& command) : process_(command) {}

  // Never waits. Gives the results once the run has ended; throws InputError if it ended without.
  std::optional<harness::Results> poll();
  std::string last_error_line() const;  // "42% hard/256x256"

 private:
  harness::Process process_;
  std::string output_;
};

}  // namespace mazebench::viewer
