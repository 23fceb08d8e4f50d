// What a solver in another process tells beside its answer. `Answer` is public, and callers unpack
// it by position, so this travels next to it.
#pragma once

#include <optional>
#include <string>

namespace mazebench::harness {

struct SelfReport {
  // For the last `prepare` or search, in place of the caller's clock.
  std::optional<double> time_ns{};
  bool is_round_trip = false;  // the program gave no time that can be believed
  std::string errors{};        // its standard error
};

// The solver fills it in. The caller, on the same thread, takes it and leaves an empty one.
inline SelfReport& self_report() {
  thread_local SelfReport report;
  return report;
}

}  // namespace mazebench::harness
