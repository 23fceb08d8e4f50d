// Windows' own header, and what every use of it needs.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <system_error>

namespace mazebench::harness {

struct Release {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Release>;

// Windows has two values for no handle; the result has one.
inline Handle own(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline void check_last_error(bool succeeded) {
  if (!succeeded) {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
  }
}

inline constexpr DWORD longest_path = 32768;

}  // namespace mazebench::harness
