// A workload held in memory and prepared for one solver, so that only the searches are timed.
#pragma once

#include <mazebench/solver.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "harness/workloads/workload.hpp"

namespace mazebench::harness {

// Of all its mazes together.
std::size_t cells_of(const Workload& workload);
// Throws InputError if the mazes are too many to hold at once.
void require_batch_fits(const Workload& workload);
std::vector<Problem> all_problems(const Workload& workload);

// The problems must outlive it.
class Batch {
 public:
  Batch(const Solver& solver, const std::vector<Problem>& problems, Rules rules);

  std::size_t size() const { return problems_->size(); }
  std::size_t mazes() const { return searches_.size(); }

  // Prepares each maze anew.
  void prepare();
  // Searches `count` problems from `first` on, round and round. Returns the cells on their paths.
  std::uint64_t search(std::size_t first, std::size_t count) const;

 private:
  const std::vector<Problem>* problems_;
  Rules rules_;
  Prepare prepare_;
  std::vector<Search> searches_;      // one for each maze
  std::vector<std::size_t> maze_of_;  // for each problem
};

}  // namespace mazebench::harness
