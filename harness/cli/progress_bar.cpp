#include "harness/cli/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "harness/system/interrupt.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
ProgressBar::~ProgressBar() {
  if (on_terminal_) {
    std::fputs("\r\x1b[K", stderr);
  }
}

void ProgressBar::show(double done, std::string_view what) {
  stop_if_interrupted();
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_) {
    return;
  }
  if (!on_terminal_) {
    next_draw_ = now + between_lines;
    tell(fmt::format("{:3.0f}% {}", 100 * done, what));
    return;
  }
  next_draw_ = now + std::chrono::milliseconds(50);
  constexpr std::size_t width = 24;
  const auto filled = static_cast<std::size_t>(std::clamp(done, 0.0, 1.0) * width);
  fmt::print(stderr, "\r[{:<{}}] {:3.0f}% {:.46}\x1b[K", std::string(filled, '#'), width,
             100 * done, one_line(what));
}

}  // namespace mazebench::harness
