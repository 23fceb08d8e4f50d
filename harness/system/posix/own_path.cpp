#include "harness/system/own_path.hpp"

#include <system_error>

namespace mazebench::harness {

std::filesystem::path own_path() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

}  // namespace mazebench::harness
