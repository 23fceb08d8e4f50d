// Turns what the user asked for into workloads.
#pragma once

#include <string>
#include <vector>

#include "harness/workloads/workload.hpp"

namespace mazebench::harness {

// As it is constructed, it asks for the default run.
struct Plan {
  std::vector<std::string> files{};
  std::vector<std::string> families{};
  std::vector<std::string> generators{};
  std::vector<Size> sizes{{32, 32}, {64, 64}, {128, 128}, {256, 256}};
  Origin common{};  // the seed, count and options that every workload gets
  RulesChoice rules{};
  std::vector<std::string> solvers{};
  bool no_skip = false;

  std::vector<std::string> given{};  // the flags that the user gave
};

// Reads every file and checks every name first, so that bad input ends a run before it begins.
// Tells the user what is left out, and which flags have no effect.
std::vector<Workload> open_workloads(const Plan& plan);

// The mazes and scenarios in a folder, but not the maps that those scenarios are for. It names
// what might have been meant as a maze and is not one.
std::vector<std::string> problems_in(const std::string& folder, const Origin& options);

}  // namespace mazebench::harness
