// Progress on standard error: on a terminal a bar, wiped when it is destroyed, and elsewhere a line
// now and then.
#pragma once

#include <chrono>
#include <string_view>

#include "harness/system/terminal.hpp"
#include "harness/text/progress.hpp"

namespace mazebench::harness {

class ProgressBar {
 public:
  ProgressBar() = default;
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(double done, std::string_view what);

  // So that `job(ProgressBar().progress())` shows a bar for just as long as the job runs.
  Progress progress() {
    return [this](double done, std::string_view what) { show(done, what); };
  }

 private:
  static constexpr std::chrono::seconds between_lines{10};

  bool on_terminal_ = is_terminal(stderr);
  std::chrono::steady_clock::time_point next_draw_ =
      std::chrono::steady_clock::now() + (on_terminal_ ? std::chrono::seconds() : between_lines);
};

}  // namespace mazebench::harness
