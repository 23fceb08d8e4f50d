#include "harness/run/machine.hpp"

#include <benchmark/benchmark.h>
#include <sys/utsname.h>

#include <fstream>
#include <string>

namespace mazebench::harness {
namespace {

// The model where the system tells it, and else the architecture.
std::string processor() {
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

}  // namespace

Machine this_machine() {
  return {benchmark::SystemInfo::Get().name, processor(), benchmark::CPUInfo::Get().num_cpus,
          MAZEBENCH_COMPILER, MAZEBENCH_BUILD_TYPE};
}

}  // namespace mazebench::harness
