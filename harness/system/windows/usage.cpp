#include "harness/system/usage.hpp"

#include <map>

#include "harness/system/windows/win32.hpp"

// These need <windows.h> before them.
#include <psapi.h>
#include <tlhelp32.h>

namespace mazebench::harness {
namespace {

// The parent of each process that is running.
std::map<DWORD, DWORD> parents() {
  std::map<DWORD, DWORD> found;
  const Handle all = own(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
  PROCESSENTRY32W entry{};
  entry.dwSize = sizeof entry;
  for (BOOL more = Process32FirstW(all.get(), &entry); more != 0;
       more = Process32NextW(all.get(), &entry)) {
    found[entry.th32ProcessID] = entry.th32ParentProcessID;
  }
  return found;
}

// Takes the descendants of `parent` out of `others`.
std::uint64_t descendants_bytes(DWORD parent, std::map<DWORD, DWORD>& others) {
  std::uint64_t bytes = 0;
  for (const auto& [id, its_parent] : std::map(others)) {
    if (its_parent == parent && others.erase(id) != 0) {
      const Handle process = own(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id));
      PROCESS_MEMORY_COUNTERS counters{};
      GetProcessMemoryInfo(process.get(), &counters, sizeof counters);
      bytes += counters.PeakWorkingSetSize + descendants_bytes(id, others);
    }
  }
  return bytes;
}

}  // namespace

MemoryMeter start_memory_meter() {
  return [before = parents()] {
    std::map<DWORD, DWORD> started = parents();
    std::erase_if(started, [&](const auto& process) {
      const auto old = before.find(process.first);
      return old != before.end() && old->second == process.second;
    });
    const std::uint64_t bytes = descendants_bytes(GetCurrentProcessId(), started);
    return bytes == 0 ? std::nullopt : std::optional(bytes);
  };
}

bool has_processor_clock() {
  return false;
}

std::function<double()> processor_clock_of_programs() {
  return nullptr;
}

bool has_used_threads() {
  return true;
}

}  // namespace mazebench::harness
