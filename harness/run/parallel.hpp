// Shares independent tasks among threads.
#pragma once

#include <cstddef>
#include <functional>

namespace mazebench::harness {

// Does each task from 0 to `tasks` - 1, on up to `jobs` threads, which are numbered from 0 and have
// all ended when it returns. The caller's thread is number 0, and does task 0. If tasks throw, the
// exception of the first of them comes out.
void in_parallel(std::size_t tasks, int jobs,
                 const std::function<void(std::size_t task, std::size_t thread)>& work);

// Whether two threads can run at once just now. It takes a tenth of a second to find out. True
// where the system does not tell processor time.
bool is_second_core_free();

}  // namespace mazebench::harness
