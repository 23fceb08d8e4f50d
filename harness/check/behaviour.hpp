// What kind of search a solver makes, and what is wrong with it, from its expansions.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "harness/check/models.hpp"

namespace mazebench::harness {

// Makes the attempt a `wrong-algorithm` if it has an expansion that the algorithm would not make.
Attempt held_to(Algorithm algorithm, Attempt attempt);

struct Behaviour {
  // The algorithm that it is, perhaps with a slip; two where the problems cannot tell them apart.
  std::set<Algorithm> like{};
  std::string name = "unknown";
  std::string sentence{};
  bool is_doubtful = false;            // under 80% of its steps fit, which chance comes near
  std::optional<std::string> order{};  // the order in which it takes cells, if that is certain
  std::optional<std::string> flaw{};   // why its paths may not be the best
};

// The order that explains the most steps of the probes names the search. A flaw must explain the
// `others` too.
Behaviour behaviour_of(const Attempts& probes, const Attempts& others);

}  // namespace mazebench::harness
