// Problems whose mazes are all prepared for one solver, so that searches can be replayed alone.
#pragma once

#include <mazebench/solver.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace mazebench::harness {

// The problems must outlive it.
class Batch {
 public:
  Batch(const Solver& solver, const std::vector<Problem>& problems, Rules rules);

  // Searches `count` problems from `first` on, round and round. Returns the cells on their paths.
  std::uint64_t search(std::size_t first, std::size_t count) const;

 private:
  const std::vector<Problem>* problems_;
  Prepare prepare_;
  std::vector<Search> searches_;      // one for each maze
  std::vector<std::size_t> maze_of_;  // for each problem
};

}  // namespace mazebench::harness
