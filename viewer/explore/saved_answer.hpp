// The answer that `check` saves with a counterexample, as a solver that gives it again.
#pragma once

#include <string>
#include <vector>

#include "harness/text/error.hpp"
#include "viewer/explore/roster.hpp"
#include "viewer/explore/scene.hpp"

namespace mazebench::viewer {

// A solver has nothing to show, through no fault of its own.
class Excused : public harness::InputError {
 public:
  using InputError::InputError;
};

// The scene has an answer. Returns the guest's name, which is no other solver's. Its search throws
// Excused for any other problem or rules.
std::string invite_answer(Roster& roster, const Scene& scene);

}  // namespace mazebench::viewer
