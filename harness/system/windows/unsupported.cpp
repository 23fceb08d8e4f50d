// What Windows cannot do. A program's job, in process.cpp, still limits its memory.
#include <stdexcept>

#include "harness/system/confinement.hpp"
#include "harness/system/fork.hpp"

namespace mazebench::harness {

std::string missing_isolation() {
  return "that needs Linux, which `wsl --install` adds to Windows";
}

bool can_change_user() {
  return false;
}

bool can_fork() {
  return false;
}

bool has_other_threads() {
  return false;
}

// NOLINTBEGIN(readability-convert-member-functions-to-static, performance-unnecessary-value-param)
Fork::Fork(Serve /*serve*/) {
  throw std::logic_error("Windows cannot copy a process");
}

Fork::~Fork() = default;

std::optional<std::string> Fork::ask(std::string_view /*request*/,
                                     const std::function<void()>& /*waiting*/) {
  return std::nullopt;
}
// NOLINTEND(readability-convert-member-functions-to-static, performance-unnecessary-value-param)

}  // namespace mazebench::harness
