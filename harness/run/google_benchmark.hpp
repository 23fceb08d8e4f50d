// Google Benchmark, as one function. It has global state, so only one thread may use it at once.
#pragma once

#include <cstddef>
#include <functional>

namespace mazebench::harness {

struct BenchmarkTimes {
  double elapsed_ns = 0;
  double processor_ns = 0;  // of all threads
};

// Runs `count` iterations of one benchmark, and returns its totals. In each, `set_up` runs with the
// clocks paused, and then `call`, which returns its elapsed nanoseconds as the manual time.
BenchmarkTimes run_benchmark(std::size_t count, const std::function<void(std::size_t)>& set_up,
                             const std::function<double(std::size_t)>& call);

}  // namespace mazebench::harness
