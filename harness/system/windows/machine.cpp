#include "harness/system/machine.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <chrono>

#include "harness/system/windows/win32.hpp"

namespace mazebench::harness {

std::string processor_name() {
  std::array<char, 256> model{};
  DWORD size = model.size();
  if (RegGetValueA(HKEY_LOCAL_MACHINE, R"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                   "ProcessorNameString", RRF_RT_REG_SZ, nullptr, model.data(),
                   &size) != ERROR_SUCCESS) {
    return "x86_64";
  }
  const std::string padded = model.data();
  return padded.substr(0, padded.find_last_not_of(' ') + 1);
}

int usable_cores() {
  DWORD_PTR ours = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &ours, &all);
  return std::max(1, std::popcount(ours));
}

bool pin_to_one_core() {
  const DWORD_PTR core = DWORD_PTR{1} << GetCurrentProcessorNumber();
  return SetProcessAffinityMask(GetCurrentProcess(), core) != 0;
}

std::int64_t processor_ns() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::int64_t times_waited() {
  static std::atomic<std::int64_t> calls;
  return ++calls;
}

}  // namespace mazebench::harness
