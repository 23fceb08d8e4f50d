#include "harness/run/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <ctime>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "harness/system/process.hpp"
#include "harness/system/usage.hpp"

namespace mazebench::harness {

void in_parallel(std::size_t tasks, int jobs,
                 const std::function<void(std::size_t task, std::size_t thread)>& work) {
  std::vector<std::exception_ptr> failures(tasks);
  std::atomic<std::size_t> next = 1;
  const auto work_from = [&](std::size_t task, std::size_t thread) {
    for (; task < tasks; task = next++) {
      try {
        work(task, thread);
      } catch (...) {
        failures[task] = std::current_exception();
        next = tasks;
      }
    }
  };
  std::vector<std::thread> threads;
  threads.reserve(jobs);
  for (std::size_t thread = 1; thread < std::min<std::size_t>(tasks, jobs); ++thread) {
    try {
      threads.emplace_back([&, thread] { work_from(next++, thread); });
    } catch (const std::system_error&) {
      break;  // those that there are will do it all
    }
  }
  work_from(0, 0);
  std::ranges::for_each(threads, &std::thread::join);
  for (const std::exception_ptr& failure : failures) {
    if (failure) {
      std::rethrow_exception(failure);
    }
  }
}

bool is_second_core_free() {
  constexpr Seconds length{0.1};
  const std::clock_t began = std::clock();
  const Deadline end = deadline_in(length);
  in_parallel(2, 2, [&](std::size_t /*task*/, std::size_t /*thread*/) {
    while (Deadline::clock::now() < end) {
    }
  });
  // Two threads get 2 cores if both are free, and at most 1.5 if one is shared.
  const double cores = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / length.count();
  return cores > 1.75 || !has_processor_clock();
}

}  // namespace mazebench::harness
