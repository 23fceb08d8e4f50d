// Makes a workload's problems, many at a time, and says how many may be held at once.
#pragma once

#include <cstddef>
#include <vector>

#include "harness/workloads/workload.hpp"

namespace mazebench::harness {

// So many problems of a list, from `first` on, round and round.
struct Slice {
  std::size_t first = 0;
  std::size_t count = 1;
};

// Of all its mazes together.
std::size_t cells_of(const Workload& workload);
// Throws InputError if the mazes are too many to be timed, which holds them all.
void require_batch_fits(const Workload& workload);
// How many generated mazes to hold at a time where they are not timed.
std::size_t mazes_at_once(Size size);

std::vector<Problem> problems_of(const Workload& workload, Slice slice, int jobs);
std::vector<Problem> problems_of(const Workload& workload, int jobs);

}  // namespace mazebench::harness
