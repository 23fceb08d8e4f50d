// Finds the solver among the files of one hand-in, and lays them out as a starter's folder.
#pragma once

#include <string>
#include <vector>

#include "harness/grade/archive.hpp"
#include "harness/programs/starters.hpp"

namespace mazebench::harness {

inline constexpr int most_hand_in_mb = 50;
inline constexpr int most_hand_in_files = 5000;

struct SolverSources {
  const Language* language = nullptr;
  FileContents files{};       // the solver has the starter's name for it
  bool is_unchanged = false;  // it is a starter's, full or empty
  std::vector<std::string> notes{};
};

// Unpacks any zips. Throws UnusableHandIn if there is no one solver, or a zip is refused.
SolverSources sources_of(const StoredFiles& hand_in);

}  // namespace mazebench::harness
