// Google Benchmark, as one function. It has global state, so only one thread may use it at once.
#pragma once

#include <functional>
#include <vector>

namespace mazebench::harness {

// The wall-clock nanoseconds for one call of `work`, in each of so many repetitions of about 10 ms
// or more.
std::vector<double> time_calls(const std::function<void()>& work, int repetitions);

}  // namespace mazebench::harness
