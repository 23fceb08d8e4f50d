#include "harness/system/machine.hpp"

#include <sched.h>
#include <sys/utsname.h>

#include <algorithm>
#include <fstream>
#include <thread>

namespace mazebench::harness {

std::filesystem::path own_path() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

std::string processor_name() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (const std::size_t colon = line.find(": ");
        line.starts_with("model name") && colon != std::string::npos) {
      return line.substr(colon + 2);
    }
  }
  utsname system{};
  uname(&system);
  return system.machine;
}

int usable_cores() {
#ifdef __linux__
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) {
    return CPU_COUNT(&cores);
  }
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void unpin() {
#ifdef __linux__
  static const cpu_set_t at_first = [] {
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    return cores;
  }();
  sched_setaffinity(0, sizeof at_first, &at_first);
#endif
}

void pin_to_one_core() {
  unpin();  // which notes the cores
#ifdef __linux__
  cpu_set_t cores{};
  CPU_SET(sched_getcpu(), &cores);
  sched_setaffinity(0, sizeof cores, &cores);
#endif
}

}  // namespace mazebench::harness
