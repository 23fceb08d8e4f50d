#include "harness/gates/duel.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace mazebench::harness {
namespace {

// Long against a context switch, and short against the changes in a busy machine's speed.
constexpr double turn_ns = 1e6;
// For both sides together. A round goes on to the end of its pass.
constexpr double round_ns = 48e6;
constexpr std::size_t most_restarts = 8;

double sum(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

// One side's round.
struct Tally {
  Worker* worker;
  bool by_round_trip;
  std::vector<double> best_ns;  // for each problem
  double search_ns = 0;
  std::vector<double> prepare_ns{};
  std::optional<double> start_ns{};  // up to its first answer

  // Returns all that the turn took.
  double take_turn(const std::string& solver, Slice slice, bool anew, bool counts) {
    const Turn turn = worker->time(solver, slice, anew, by_round_trip);
    if (prepare_ns.empty() && !turn.prepare_ns.empty() && turn.start_ns) {
      start_ns = *turn.start_ns + turn.prepare_ns.front() + turn.search_ns.front();
    }
    prepare_ns.insert(prepare_ns.end(), turn.prepare_ns.begin(), turn.prepare_ns.end());
    search_ns += counts ? turn.total_ns : 0;
    for (std::size_t i = 0; i < turn.search_ns.size(); ++i) {
      double& best = best_ns[(slice.first + i) % best_ns.size()];
      best = std::min(best, turn.search_ns[i]);
    }
    return turn.total_ns + sum(turn.prepare_ns);
  }

  double prepare_mean() const { return sum(prepare_ns) / static_cast<double>(prepare_ns.size()); }
};

}  // namespace

void Pairs::add(double old_value, double new_value) {
  olds_.push_back(old_value);
  log_ratios_.push_back(std::log(new_value / old_value));
}

void Duel::play_round(Worker& old_worker, Worker& new_worker) {
  const std::vector<double> unknown(problems_, std::numeric_limits<double>::infinity());
  Tally before{&old_worker, habits_.is_round_trip, unknown};
  Tally after{&new_worker, habits_.is_round_trip, unknown};
  std::size_t turns = rounds_;
  // Who leads alternates, so that neither gains by its place.
  const auto both = [&](Slice slice, bool anew, bool counts) {
    const bool old_leads = turns++ % 2 == 0;
    const double leader = (old_leads ? before : after).take_turn(solver_, slice, anew, counts);
    const double took =
        leader + (old_leads ? after : before).take_turn(solver_, slice, anew, counts);
    const double fitting = static_cast<double>(slice.count) * 2 * turn_ns / took;
    problems_in_a_turn_ = static_cast<std::size_t>(std::clamp(
        fitting, 1.0, std::min(4.0 * static_cast<double>(problems_in_a_turn_), 20'000.0)));
    return took;
  };

  // Each round starts elsewhere, so that no problem always meets a cold process.
  const std::size_t offset = rounds_ * 5 % 12 * problems_ / 12;
  if (!habits_.remembers && round_time_ < Seconds(2 * round_ns / 1e9)) {
    both({offset, problems_in_a_turn_}, false, false);
  }
  std::size_t done = 0;
  double spent_ns = 0;
  for (bool is_enough = false; !is_enough || done % problems_ != 0;) {
    const std::size_t rest_of_pass = problems_ - done % problems_;
    const std::size_t count = habits_.remembers || is_enough
                                  ? std::min(problems_in_a_turn_, rest_of_pass)
                                  : problems_in_a_turn_;
    spent_ns += both({offset + done, count}, habits_.remembers && done % problems_ == 0, true);
    done += count;
    is_enough = spent_ns >= round_ns || (habits_.remembers && done >= most_restarts * problems_);
  }

  // The ratio of the sums, unlike a median or a best, also sees a slowdown on a few calls.
  mean.add(before.search_ns / static_cast<double>(done),
           after.search_ns / static_cast<double>(done));
  if (!before.prepare_ns.empty() && !after.prepare_ns.empty()) {
    tail.add(std::ranges::max(before.best_ns), std::ranges::max(after.best_ns));
    prepare.add(before.prepare_mean(), after.prepare_mean());
  }
  if (before.start_ns && after.start_ns) {
    start.add(*before.start_ns, *after.start_ns);
  }
  calls_in_a_row_ = habits_.remembers ? problems_ : done;
  if (rounds_++ == 0) {
    round_time_ = Seconds(spent_ns / 1e9);
  }
}

}  // namespace mazebench::harness
