// The one clock that the panes share.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "viewer/explore/searches.hpp"

namespace mazebench::viewer {

class Playback {
 public:
  // Each step of speed doubles it. At 0, searches of any length take about a quarter of a minute.
  static constexpr int slowest = -12;
  static constexpr int fastest = 4;

  Searches searches;

  TickUnit unit() const { return unit_; }
  Tick now() const { return is_at_end_ ? end() : now_; }
  Tick end() const;
  int speed() const { return speed_; }
  std::string speed_text() const;  // "speed 1/4×"
  bool is_playing() const { return is_playing_; }

  // Other searches start again from 0; but if the last were at their end, so are these, so that the
  // answers follow the drawing.
  void restart(Searches next);

  void set_unit(TickUnit unit);
  void set_speed(int speed) { speed_ = std::clamp(speed, slowest, fastest); }
  void toggle_play();
  // These pause, and stay within the searches.
  void seek(Tick tick);
  void seek_end() { seek(~Tick{0}); }  // even of searches that are still being recorded
  void step(std::int64_t ticks) {
    seek(std::max<std::int64_t>(static_cast<std::int64_t>(now()) + ticks, 0));
  }
  void step_wave(int direction);

  // Lets time pass. The clock waits until every search is recorded, so that none starts ahead.
  void advance(double seconds);

 private:
  TickUnit unit_ = TickUnit::expansions;
  Tick now_ = 0;
  double owed_ = 0;  // the part of a tick that has passed
  int speed_ = 0;
  bool is_playing_ = false;
  bool is_at_end_ = false;
};

}  // namespace mazebench::viewer
