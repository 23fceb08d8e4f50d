#include "harness/gates/duel.hpp"

#include <algorithm>
#include <cmath>

namespace mazebench::harness {
namespace {

// Long against a context switch, and short against the changes in a busy machine's speed.
constexpr double turn_ns = 1.5e6;
constexpr std::size_t most_slices = 12;

}  // namespace

void Duel::choose_turn(Worker& old_worker, Worker& new_worker) {
  // A scenario runs from short queries to long ones, so the trial samples all of the batch.
  constexpr std::size_t places = 4;
  double trial_ns = 0;
  std::size_t count = 1;
  for (;; count *= 4) {
    trial_ns = 0;
    for (std::size_t place = 0; place < places; ++place) {
      const Slice slice{(2 * place + 1) * problems_ / (2 * places), count};
      trial_ns +=
          std::max(old_worker.time(solver_, slice), new_worker.time(solver_, slice)) / places;
    }
    if (trial_ns >= turn_ns / 4 || count > max_count) {
      break;
    }
  }
  const double search_ns = trial_ns / static_cast<double>(count);
  problems_in_a_turn_ = std::clamp<std::size_t>(std::llround(turn_ns / search_ns), 1, max_count);
  // Where a single search outlasts a turn, a round has fewer slices.
  slices_in_a_round_ = std::clamp<std::size_t>(
      std::llround(most_slices * turn_ns / std::max(search_ns, turn_ns)), 2, most_slices);
}

void Duel::play_round(Worker& old_worker, Worker& new_worker) {
  if (problems_in_a_turn_ == 0) {
    choose_turn(old_worker, new_worker);
  }
  double old_ns = 0;
  double new_ns = 0;
  const std::size_t offset = random_.below(problems_);
  for (std::size_t i = 0; i < slices_in_a_round_; ++i) {
    const Slice slice{offset + i * problems_ / slices_in_a_round_, problems_in_a_turn_};
    // Each side has two turns at the slice, and its better one counts: an interrupt or a cold
    // cache only ever adds time. Who leads alternates, so that neither gains by its place.
    const bool old_leads = (i + log_ratios_.size()) % 2 == 0;
    Worker& leader = old_leads ? old_worker : new_worker;
    Worker& follower = old_leads ? new_worker : old_worker;
    double leader_ns = leader.time(solver_, slice);
    double follower_ns = follower.time(solver_, slice);
    leader_ns = std::min(leader_ns, leader.time(solver_, slice));
    follower_ns = std::min(follower_ns, follower.time(solver_, slice));
    old_ns += old_leads ? leader_ns : follower_ns;
    new_ns += old_leads ? follower_ns : leader_ns;
  }
  // The ratio of the sums, unlike a median of ratios, also sees a slowdown on a few problems.
  log_ratios_.push_back(std::log(new_ns / old_ns));
  old_total_ns_ += old_ns;
  searches_ += slices_in_a_round_ * problems_in_a_turn_;
}

}  // namespace mazebench::harness
