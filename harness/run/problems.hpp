// Makes a workload's problems, many at a time, and says how many may be held at once.
#pragma once

#include <cstddef>
#include <vector>

#include "harness/workloads/workload.hpp"

namespace mazebench::harness {

// So many problems of a list, from `first` on.
struct Slice {
  std::size_t first = 0;
  std::size_t count = 1;
};

// Workloads are held for timing until their mazes have so many cells.
inline constexpr std::size_t cells_held = std::size_t{1} << 27U;

// Of all its mazes together.
std::size_t cells_of(const Workload& workload);
// Throws InputError if the mazes are too many to be timed, which holds them all.
void require_batch_fits(const Workload& workload);
// How many generated mazes to hold at a time where they are not timed.
std::size_t mazes_at_once(Size size);

std::vector<Problem> problems_of(const Workload& workload, Slice slice, int jobs);
std::vector<Problem> problems_of(const Workload& workload, int jobs);

// How many problems on other mazes a solver warms up on before it is timed on the workload.
std::size_t warm_up_count(const Workload& workload);
// The workload's own problems, and then those others.
std::vector<Problem> problems_to_time(const Workload& workload, int jobs);

}  // namespace mazebench::harness
