// A named batch of problems under one set of rules.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "harness/workloads/origin.hpp"

namespace mazebench::harness {

struct Workload {
  std::string name;
  Rules rules{};
  Origin origin{};  // with its size and count filled in
  // Makes problem i anew, so that a workload of huge mazes need not hold them all.
  std::function<Problem(std::size_t)> problem{};
  std::vector<double> published_lengths{};  // for a scenario under its own rules

  // Names problem i in a message, and gives the command that runs one solver on it.
  std::string label(std::size_t i) const;
  std::string solve_command(std::size_t i, std::string_view program, std::string_view solver) const;
  // The arguments that choose all its problems, in order, under its rules.
  std::string arguments() const;

  std::string maze_path{};             // the file that holds the maze, if any
  std::vector<std::string> solvers{};  // from that file's header, for where no flag names any
  std::vector<std::string_view> idle_flags{};  // those that could be given and would do nothing
  std::string note{};                          // for the user, on what was left out
};

// Reads the origin's file, if it has one. Throws std::invalid_argument for bad input.
Workload open_workload(Origin origin, const RulesChoice& rules);

}  // namespace mazebench::harness
