// The processor time and the memory that this process has used.
#pragma once

#include <malloc.h>

#include <ctime>

namespace mazebench::benchmarks {

inline double cpu_time_ns() {
  return static_cast<double>(std::clock()) * 1e9 / CLOCKS_PER_SEC;
}

inline double bytes_allocated() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

}  // namespace mazebench::benchmarks
