// Windows has no isolation. A program's job, in process.cpp, limits its memory and its processes.
#include "harness/system/confinement.hpp"

namespace mazebench::harness {

std::string missing_isolation() {
  return "that needs Linux, which `wsl --install` adds to Windows";
}

bool can_change_user() {
  return false;
}

}  // namespace mazebench::harness
