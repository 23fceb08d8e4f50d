// The one clock that the panes share.
#pragma once

#include <cstdint>

#include "viewer/explore/race.hpp"

namespace mazebench::viewer {

class Playback {
 public:
  // Each step of speed doubles it. At 0, a race of any length takes about a quarter of a minute.
  static constexpr int slowest = -12;
  static constexpr int fastest = 4;

  const Race& race() const { return race_; }
  Clock clock() const { return clock_; }
  Tick now() const { return is_at_end_ ? end() : now_; }
  Tick end() const { return race_.ticks(clock_); }
  int speed() const { return speed_; }
  double ticks_per_second() const;
  bool is_playing() const { return is_playing_; }

  // Another race starts again from 0; but if the last was at its end, so is this one, so that the
  // answers follow the pen.
  void restart(Race race);
  // The same race, with more of its lanes recorded.
  void update(Race race) { race_ = std::move(race); }

  void set_clock(Clock clock);
  void set_speed(int speed);
  void toggle_play();
  // Both pause, and stay within the race.
  void seek(Tick tick);
  void step(std::int64_t ticks);

  // Lets time pass. The clock waits until every lane is recorded, so that none starts ahead.
  void advance(double seconds);

 private:
  Race race_;
  Clock clock_ = Clock::expansions;
  Tick now_ = 0;
  double owed_ = 0;  // the part of a tick that has passed
  int speed_ = 0;
  bool is_playing_ = false;
  bool is_at_end_ = false;
};

}  // namespace mazebench::viewer
