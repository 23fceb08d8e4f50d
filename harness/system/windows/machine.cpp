#include "harness/system/machine.hpp"

#include <algorithm>
#include <array>
#include <bit>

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

// Windows does not tell whether a solver uses threads, so none is held to one core.
void pin_to_one_core() {}
void unpin() {}

}  // namespace mazebench::harness
