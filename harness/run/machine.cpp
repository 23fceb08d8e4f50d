#include "harness/run/machine.hpp"

#include <benchmark/benchmark.h>

#include "harness/system/machine.hpp"

namespace mazebench::harness {

Machine this_machine() {
  return {benchmark::SystemInfo::Get().name, processor_name(), benchmark::CPUInfo::Get().num_cpus,
          MAZEBENCH_COMPILER, MAZEBENCH_BUILD_TYPE};
}

}  // namespace mazebench::harness
