// Google Benchmark, as one function. It has global state, so only one thread may use it at once.
#pragma once

#include <cstddef>
#include <functional>

namespace mazebench::harness {

// Between `before` and `after`, Google Benchmark allocates nothing.
struct Calls {
  std::function<void()> before;
  std::size_t count = 0;
  std::function<double(std::size_t call)> each;  // returns the nanoseconds that it measured
  std::function<void()> after;
};

// Makes the calls as the iterations of one benchmark. Returns the time for which other processes
// had the core during them, as far as is known.
double time_calls(const Calls& calls);

}  // namespace mazebench::harness
