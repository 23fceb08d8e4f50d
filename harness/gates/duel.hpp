// Times one solver on one workload in two programs, round after round.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "harness/gates/estimate.hpp"
#include "harness/gates/worker_client.hpp"

namespace mazebench::harness {

// A measure of OLD and of NEW, in each round.
class Pairs {
 public:
  void add(double old_value, double new_value);

  bool empty() const { return olds_.empty(); }
  double old_value() const { return median(olds_); }
  Estimate estimate(double risk) const { return harness::estimate(log_ratios_, risk); }

 private:
  std::vector<double> olds_;
  std::vector<double> log_ratios_;
};

class Duel {
 public:
  // A solver that `remembers` is started anew for each pass over the problems.
  Duel(std::string solver, std::size_t problems, Habits habits)
      : solver_(std::move(solver)), problems_(problems), habits_(habits) {}

  // Times every problem on both sides, equally often. Each round needs new workers that have loaded
  // the solver. A process keeps its memory layout for life, and a lucky one is worth several
  // percent, so only rounds are independent.
  void play_round(Worker& old_worker, Worker& new_worker);

  std::size_t rounds() const { return rounds_; }
  // How many timed searches one instance made in the last round.
  std::size_t calls_in_a_row() const { return calls_in_a_row_; }
  // What the first round took, on both sides together.
  Seconds round_time() const { return round_time_; }

  Pairs mean;     // for one problem
  Pairs tail;     // for the slowest problem
  Pairs prepare;  // for one maze
  Pairs start;    // from making an instance to its first answer

 private:
  std::string solver_;
  std::size_t problems_;
  Habits habits_;
  std::size_t rounds_ = 0;
  std::size_t calls_in_a_row_ = 0;
  std::size_t problems_in_a_turn_ = 1;
  Seconds round_time_{};
};

}  // namespace mazebench::harness
