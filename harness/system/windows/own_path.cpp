#include "harness/system/own_path.hpp"

#include <string>

#include "harness/system/windows/win32.hpp"

namespace mazebench::harness {

std::filesystem::path own_path() {
  std::wstring path(32768, L'\0');  // the longest that Windows has
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

}  // namespace mazebench::harness
