// Google Benchmark, as one function. It has global state, so only one thread may use it at once.
#pragma once

#include <cstddef>
#include <functional>

namespace mazebench::harness {

// Calls `work` so many times, as the iterations of one benchmark; each call returns the nanoseconds
// that it measured. Returns the time for which other processes had the core, as far as is known.
double time_calls(std::size_t calls, const std::function<double(std::size_t call)>& work);

}  // namespace mazebench::harness
