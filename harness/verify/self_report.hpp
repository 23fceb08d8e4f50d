// What a solver in another process tells beside its answer. `Answer` is public, and callers unpack
// it by position, so this travels next to it.
#pragma once

#include <optional>
#include <string>

namespace mazebench::harness {

struct SelfReport {
  // For the last `prepare` or search, if the program gave a time that can be believed.
  std::optional<double> time_ns{};
  std::optional<double> round_trip_ns{};  // of that call, pipes and printing included
  std::string errors{};                   // its standard error
};

// The solver fills it in. The caller, on the same thread, takes it and leaves an empty one.
inline SelfReport& self_report() {
  thread_local SelfReport report;
  return report;
}

}  // namespace mazebench::harness
