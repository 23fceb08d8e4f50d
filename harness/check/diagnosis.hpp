// Names the likely cause of a failure. A cause is named only if it explains that failure, and
// nothing else that the solver did, right or wrong, speaks against it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/verify/trial.hpp"

namespace mazebench::harness {

enum class Evidence : std::uint8_t { none, supports, refutes };

struct Suspect {
  std::string cause;
  std::function<Evidence(const Trial&)> weigh;
};

class Diagnosis {
 public:
  Diagnosis(Rules rules, Promise promise);

  void note(const Trial& trial);
  std::optional<std::string> cause_of(const Trial& failure) const;

 private:
  std::vector<Suspect> suspects_;  // those not yet refuted, the most specific first
  // In cells, of the best paths.
  std::size_t longest_passed_ = 0;
  std::size_t shortest_failed_ = SIZE_MAX;
};

}  // namespace mazebench::harness
