#include "harness/system/machine.hpp"

#include <algorithm>
#include <array>
#include <thread>

#include "harness/system/windows/win32.hpp"

namespace mazebench::harness {

std::filesystem::path own_path() {
  std::wstring path(longest_path, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
  return path;
}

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
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

// Windows does not tell whether a solver uses threads, so none is held to one core.
void pin_to_one_core() {}
void unpin() {}

}  // namespace mazebench::harness
