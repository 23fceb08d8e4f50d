// Windows cannot copy a process, so no Fork is ever made.
#include "harness/system/fork.hpp"

#include <stdexcept>

namespace mazebench::harness {

bool can_fork() {
  return false;
}

bool has_other_threads() {
  return false;
}

struct Fork::Handles {};

// NOLINTBEGIN(readability-convert-member-functions-to-static, performance-unnecessary-value-param)
Fork::Fork(Serve /*serve*/) {
  throw std::logic_error("Windows cannot copy a process");
}

Fork::~Fork() = default;

std::optional<std::string> Fork::ask(std::string_view /*request*/,
                                     const std::function<void()>& /*waiting*/) {
  return std::nullopt;
}

std::uint64_t Fork::shared_number() const {
  return 0;
}

Exit Fork::exit() const {
  return {};
}
// NOLINTEND(readability-convert-member-functions-to-static, performance-unnecessary-value-param)

}  // namespace mazebench::harness
