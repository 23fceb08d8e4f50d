// What kind of search a solver makes, and what is wrong with it, from all that it was seen to do.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/check/models.hpp"

namespace mazebench::harness {

struct Behaviour {
  // The algorithms that it is, perhaps with a slip; two where the problems cannot tell them apart.
  std::vector<Algorithm> like{};
  // Their names; or "greedy", "depth-first" or "unknown".
  std::string name = "unknown";
  std::string sentence{};
  bool is_greedy = false;  // A* that leaves out the cost so far
};

// `models` are those that fit its expansions.
Behaviour behaviour_of(Examiner& examiner, const std::vector<Model>& models);

// Why its paths are legal but not the best: from the models, or from its paths on the probes.
std::optional<std::string> flaw_in_search(std::vector<Model> models, Rules rules);
std::optional<std::string> flaw_in_paths(Examiner& examiner, const Attempts& probes);

// Why its expansions are not those of the algorithm.
std::optional<std::string> why_not(Algorithm expected, const Behaviour& behaviour,
                                   const std::vector<Model>& models, Rules rules);

}  // namespace mazebench::harness
