// Times one solver on one workload in two programs, round after round.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "generators/random.hpp"
#include "harness/gates/worker_client.hpp"

namespace mazebench::harness {

class Duel {
 public:
  Duel(std::string solver, std::size_t problems)
      : solver_(std::move(solver)), problems_(problems) {}

  // Each round needs fresh workers that have loaded the solver. A process keeps its memory layout
  // for life, and a lucky one is worth several percent, so only rounds are independent.
  void play_round(Worker& old_worker, Worker& new_worker);

  // Of NEW's time ÷ OLD's, one for each round.
  const std::vector<double>& log_ratios() const { return log_ratios_; }
  // OLD's time for one problem.
  double old_ns() const { return old_total_ns_ / static_cast<double>(searches_); }

 private:
  void choose_turn(Worker& old_worker, Worker& new_worker);

  std::string solver_;
  std::size_t problems_;
  std::size_t problems_in_a_turn_ = 0;
  std::size_t slices_in_a_round_ = 0;
  generation::Random random_{1};
  std::vector<double> log_ratios_;
  double old_total_ns_ = 0;
  std::size_t searches_ = 0;
};

}  // namespace mazebench::harness
