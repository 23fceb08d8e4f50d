// Checks a class's submissions, each a starter's folder, and gives each a score.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "harness/check/score.hpp"

namespace mazebench::harness {

struct Submission {
  std::string name;
  std::filesystem::path folder;
};

// One for each folder in `folder` that is not hidden or `except`, in the order of their names.
// Throws InputError if none holds a starter.
std::vector<Submission> submissions_in(const std::filesystem::path& folder,
                                       const std::filesystem::path& except);

// All but the first three are empty for a submission that could not be run.
struct Grade {
  std::string name;
  std::string verdict = "not-run";
  std::string cause{};  // or, where none is known, what went wrong
  std::string language{};
  std::string algorithm{};
  std::optional<int> score{};
  std::optional<double> expansions{};  // as a multiple of astar's
  std::optional<double> time_ns{};     // for a problem, by this process's clock
  std::string report{};                // that of `check`
  std::string maze{};                  // its first failure, for the viewer
};

// The terms are settled ones, so that no program chooses its own.
std::vector<Grade> grade(const std::vector<Submission>& submissions, const CheckOptions& terms,
                         int jobs, const Progress& progress);

}  // namespace mazebench::harness
