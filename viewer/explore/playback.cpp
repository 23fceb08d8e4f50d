#include "viewer/explore/playback.hpp"

#include <cmath>
#include <utility>

namespace mazebench::viewer {
namespace {

constexpr double search_seconds = 12;
constexpr double recovery_seconds = 1.5;
constexpr double calm_ticks_per_second = 3;

}  // namespace

Tick Playback::end() const {
  Tick longest = 0;
  for (const PaneSearch& pane : searches.panes) {
    longest = std::max(longest, pane.recording ? pane.recording->ticks(unit_) : 0);
  }
  return longest;
}

std::string Playback::speed_text() const {
  return (speed_ < 0 ? "speed 1/" : "speed ") + std::to_string(1 << std::abs(speed_)) + "×";
}

void Playback::restart(Searches next) {
  searches = std::move(next);
  now_ = 0;
}

void Playback::set_unit(TickUnit unit) {
  if (unit != unit_) {
    unit_ = unit;
    now_ = 0;
  }
}

void Playback::toggle_play() {
  if (is_at_end_) {
    seek(0);
  }
  is_playing_ = !is_playing_;
}

void Playback::seek(Tick tick) {
  now_ = std::min(tick, end());
  is_at_end_ = tick > 0 && tick >= end();
  is_playing_ = false;
}

// Each stop is where every pane has finished the wave that it was in. The last is the end.
void Playback::step_wave(int direction) {
  Tick stop = 0;
  Tick next = 0;
  while (next < end() && (direction > 0 ? next <= now() : next < now())) {
    stop = std::exchange(next, 0);
    for (const PaneSearch& pane : searches.panes) {
      next = std::max(next, pane.recording ? pane.recording->end_of_wave(unit_, stop) : 0);
    }
    next = next > 0 ? next : end();
  }
  seek(direction > 0 ? next : stop);
}

void Playback::advance(double seconds) {
  if (!is_playing_ || searches.is_pending()) {
    return;
  }
  // A recovery is a few ticks among millions, so the clock stops for it and then goes slowly.
  const double normal =
      std::max(static_cast<double>(end()) / search_seconds, calm_ticks_per_second);
  double rate = std::max(std::ldexp(normal, speed_), 0.5);
  Tick limit = end();
  for (const PaneSearch& pane : searches.panes) {
    if (!pane.recording) {
      continue;
    }
    if (const Tick begins = pane.recording->search_ticks(unit_); now_ < begins) {
      limit = std::min(limit, begins);
    } else if (now_ < pane.recording->ticks(unit_)) {
      const auto steps = static_cast<double>(pane.recording->path_steps.size());
      rate = std::min(rate, std::ldexp(std::max(steps / recovery_seconds, calm_ticks_per_second),
                                       std::max(speed_, 0)));
    }
  }
  double whole = 0;
  owed_ = std::modf(owed_ + rate * seconds, &whole);
  now_ = std::min(now_ + static_cast<Tick>(whole), limit);
  is_at_end_ = now_ == end();
  is_playing_ = !is_at_end_;
}

}  // namespace mazebench::viewer
