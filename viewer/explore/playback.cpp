#include "viewer/explore/playback.hpp"

#include <algorithm>
#include <cmath>

namespace mazebench::viewer {
namespace {

constexpr double race_seconds = 12;
constexpr double recovery_seconds = 1.5;
constexpr double calm_ticks_per_second = 3;

}  // namespace

double Playback::ticks_per_second() const {
  const double normal = std::max(static_cast<double>(end()) / race_seconds, calm_ticks_per_second);
  return std::max(std::ldexp(normal, speed_), 0.5);
}

void Playback::restart(Race race) {
  race_ = std::move(race);
  now_ = 0;
}

void Playback::set_clock(Clock clock) {
  if (clock != clock_) {
    clock_ = clock;
    now_ = 0;
  }
}

void Playback::set_speed(int speed) {
  speed_ = std::clamp(speed, slowest, fastest);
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

void Playback::step(std::int64_t ticks) {
  seek(std::max<std::int64_t>(static_cast<std::int64_t>(now()) + ticks, 0));
}

void Playback::advance(double seconds) {
  if (!is_playing_ || race_.is_pending()) {
    return;
  }
  // A recovery is a few ticks among millions, so the clock stops for it and then goes slowly.
  double rate = ticks_per_second();
  Tick limit = end();
  for (const Lane& lane : race_.lanes) {
    if (!lane.recording) {
      continue;
    }
    if (const Tick begins = lane.recording->search_ticks(clock_); now_ < begins) {
      limit = std::min(limit, begins);
    } else if (now_ < lane.recording->ticks(clock_)) {
      const auto steps = static_cast<double>(lane.recording->path_steps.size());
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
