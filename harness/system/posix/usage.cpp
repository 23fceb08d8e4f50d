// What processes use, as Linux tells it in /proc. Elsewhere, most of it is unknown.
#include "harness/system/usage.hpp"

#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <malloc.h>
#include <sys/prctl.h>
#elif defined(__APPLE__)
#include <libproc.h>
#endif

#include <algorithm>
#include <ctime>
#include <fstream>
#include <map>
#include <numeric>

#include "harness/system/fork.hpp"
#include "harness/system/posix/posix.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

// Smaller blocks stay with the process when they are freed, so they can be counted afterwards, and
// exactly. Larger ones go back, and show in the system's high-water mark, which is only rough.
constexpr int large_block = 2 << 20;

// The number on a line such as "VmHWM:   1234 kB" in that file of a process; 0 if there is none.
std::int64_t field(const auto& process, std::string_view name, std::string_view file = "status") {
  std::ifstream lines(fmt::format("/proc/{}/{}", process, file));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(name)) {
      return std::stoll(line.substr(name.size()));
    }
  }
  return 0;
}

std::int64_t own_kib() {
  return field("self", "Anonymous:", "smaps_rollup");
}

// Small blocks go into the gaps of pages that are resident already.
std::int64_t heap_kib() {
#ifdef __GLIBC__
  return static_cast<std::int64_t>(mallinfo2().uordblks / 1024);
#else
  return 0;
#endif
}

// Code is left out: a copy of a process pages it in anew.
std::int64_t without_code(std::string_view name) {
  return field("self", name) - field("self", "RssFile:");
}

std::vector<pid_t> descendants() {
  std::map<std::int64_t, std::vector<pid_t>> children;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc", unreadable)) {
    if (const auto id = to_number<pid_t>(entry.path().filename().string())) {
      children[field(*id, "PPid:")].push_back(*id);
    }
  }
  std::vector<pid_t> ids = children[getpid()];
  for (std::size_t i = 0; i < ids.size(); ++i) {
    std::ranges::copy(children[ids[i]], std::back_inserter(ids));
  }
  return ids;
}

// Of all its threads, even those that have ended.
std::int64_t processor_ns_of([[maybe_unused]] pid_t id) {
  std::timespec time{};
#ifdef __linux__
  if (clockid_t clock{}; clock_getcpuclockid(id, &clock) == 0) {
    clock_gettime(clock, &time);
  }
#endif
  return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

}  // namespace

MemoryMeter start_memory_meter() {
#ifdef __linux__
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
#endif
#ifdef __GLIBC__
  malloc_trim(0);  // free pages that are resident already would be used unseen
  mallopt(M_MMAP_THRESHOLD, large_block);
  mallopt(M_TRIM_THRESHOLD, -1);
#endif
  std::ofstream("/proc/self/clear_refs") << 5;  // lowers the high-water mark to the present
  const std::int64_t resident_before = without_code("VmRSS:");
  const std::int64_t own_before = own_kib();
  const std::int64_t heap_before = heap_kib();
  return [=]() -> std::optional<std::uint64_t> {
    if (own_before == 0) {
      return std::nullopt;
    }
    const std::int64_t small = std::clamp<std::int64_t>(heap_kib() - heap_before, 1, 64);
    const std::int64_t held = std::max(own_kib() - own_before, small);
    const std::int64_t highest = without_code("VmHWM:") - resident_before;
    std::int64_t kib = highest > held + large_block / 2048 ? highest : held;
    for (const pid_t id : descendants()) {
      kib += field(id, "VmHWM:");
    }
    return 1024 * kib;
  };
}

bool has_processor_clock() {
  return true;
}

std::function<double()> processor_clock_of_programs() {
  const std::vector<pid_t> ids = descendants();
  const auto clock = [ids] {
    return static_cast<double>(std::transform_reduce(ids.begin(), ids.end(), std::int64_t{0},
                                                     std::plus(), processor_ns_of));
  };
  return ids.empty() ? nullptr : std::function<double()>(clock);
}

bool has_used_threads() {
  std::vector<pid_t> ids = descendants();
  ids.push_back(getpid());
  return ids.size() > 2 || std::ranges::any_of(ids, [](pid_t id) {
           // The first thread's time is read last, so only another thread makes the total larger.
           const std::int64_t of_all_threads = processor_ns_of(id);
           return of_all_threads == 0 || of_all_threads > field(id, "", "schedstat");
         });
}

bool has_other_threads() {
#ifdef __APPLE__
  proc_taskinfo task{};
  proc_pidinfo(getpid(), PROC_PIDTASKINFO, 0, &task, sizeof task);
  return task.pti_threadnum != 1;
#else
  return field("self", "Threads:") > 1;
#endif
}

ResourceUse resource_use_of(pid_t id) {
  ResourceUse use{static_cast<std::uint64_t>(1024 * field(id, "VmRSS:")),
                  static_cast<int>(field(id, "Threads:"))};
  std::error_code ended;
  for (fs::directory_iterator each(fmt::format("/proc/{}/fd", id), ended), end; each != end;
       each.increment(ended)) {
    if (struct stat file{}; stat(each->path().c_str(), &file) == 0 && file.st_nlink == 0) {
      use.deleted_file_bytes += file.st_size;
    }
  }
  return use;
}

}  // namespace mazebench::harness
