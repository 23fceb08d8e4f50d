// Builds, checks and scores each hand-in of a class, confined to a private copy of its files.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/check/score.hpp"
#include "harness/grade/hand_ins.hpp"
#include "harness/system/confinement.hpp"

namespace mazebench::harness {

// As it is made, that of a hand-in that an interrupt left ungraded.
struct Grade {
  std::string verdict = "not-run";  // or "review", "unchanged", or that of the check
  std::string cause = "grading was interrupted";
  std::optional<Score> score{};
  std::string language{};
  std::string algorithm{};
  std::optional<double> expansions{};  // as a multiple of astar's
  std::optional<double> time_ns{};     // for a problem, by this process's clock
  std::string limit{};                 // the name of one that ended the program
  std::vector<std::string> notes{};
  std::string report{};  // that of `check`, if it was run
  std::string maze{};    // its first failure, as a saved maze
};

struct GradingSettings {
  CheckOptions options;     // settled, so that no program chooses its own
  Confinement confinement;  // each hand-in gets a copy, with its own folder
  std::vector<Group> groups;
  int jobs = 1;
};

// Calls `graded` as each is finished, one call at a time. After an interrupt, it finishes no more.
void grade_all(const std::vector<HandIn>& hand_ins, const GradingSettings& settings,
               const std::function<void(std::size_t hand_in, Grade grade)>& graded);

}  // namespace mazebench::harness
