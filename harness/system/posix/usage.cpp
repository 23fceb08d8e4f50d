#include "harness/system/usage.hpp"

#ifdef __linux__
#include <malloc.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "harness/text/numbers.hpp"
#endif

namespace mazebench::harness {

#ifdef __linux__
namespace {

namespace fs = std::filesystem;

// Smaller blocks stay with the process when they are freed, so they can be counted afterwards, and
// exactly. Larger ones go back, and show in the system's high-water mark, which is only rough.
constexpr int large_block = 2 << 20;

// The number on a line such as "VmHWM:   1234 kB"; 0 if there is none.
std::int64_t field(const fs::path& file, std::string_view name) {
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(name)) {
      return std::stoll(line.substr(name.size()));
    }
  }
  return 0;
}

std::int64_t own_kib() {
  return field("/proc/self/smaps_rollup", "Anonymous:");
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
  return field("/proc/self/status", name) - field("/proc/self/status", "RssFile:");
}

std::vector<std::int64_t> descendants() {
  std::map<std::int64_t, std::int64_t> parent_of;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc", unreadable)) {
    if (const auto id = to_number<std::int64_t>(entry.path().filename().string())) {
      parent_of[*id] = field(entry.path() / "status", "PPid:");
    }
  }
  std::vector<std::int64_t> ids;
  for (const auto& [id, parent] : parent_of) {
    std::int64_t ancestor = parent;
    while (ancestor != getpid() && parent_of.contains(ancestor)) {
      ancestor = parent_of.at(ancestor);
    }
    if (ancestor == getpid()) {
      ids.push_back(id);
    }
  }
  return ids;
}

std::int64_t descendants_kib() {
  std::int64_t kib = 0;
  for (const std::int64_t id : descendants()) {
    kib += field(fmt::format("/proc/{}/status", id), "VmHWM:");
  }
  return kib;
}

// Of all its threads, even those that have ended.
std::int64_t processor_ns_of(std::int64_t id) {
  std::timespec time{};
  if (clockid_t clock{}; clock_getcpuclockid(static_cast<pid_t>(id), &clock) == 0) {
    clock_gettime(clock, &time);
  }
  return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

}  // namespace

MemoryMeter start_memory_meter() {
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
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
    return 1024 * ((highest > held + large_block / 2048 ? highest : held) + descendants_kib());
  };
}

std::function<double()> processor_clock_of_programs() {
  return [ids = descendants()] {
    std::int64_t total = 0;
    for (const std::int64_t id : ids) {
      total += processor_ns_of(id);
    }
    return static_cast<double>(total);
  };
}

bool has_used_threads() {
  std::vector<std::int64_t> ids = descendants();
  ids.push_back(getpid());
  return ids.size() > 2 || std::ranges::any_of(ids, [](std::int64_t id) {
           // The first thread's time is read last, so it is no less than the total unless there is
           // another.
           const std::int64_t of_all_threads = processor_ns_of(id);
           return of_all_threads > field(fmt::format("/proc/{}/schedstat", id), "");
         });
}

#else

MemoryMeter start_memory_meter() {
  return [] { return std::nullopt; };
}

std::function<double()> processor_clock_of_programs() {
  return nullptr;
}

bool has_used_threads() {
  return true;
}

#endif

bool has_processor_clock() {
  return true;
}

}  // namespace mazebench::harness
