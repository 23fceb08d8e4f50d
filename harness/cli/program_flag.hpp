// `--program`, for the commands that race solvers.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "harness/cli/arguments.hpp"
#include "harness/programs/program.hpp"

namespace mazebench::harness {

inline void add_program_flag(Arguments& arguments, std::vector<Program>& programs) {
  arguments.repeated(
      "--program", "[NAME=]COMMAND",
      "Add a solver in any language: a starter's folder, or a command",
      [&programs](std::string_view text) { programs.push_back(parse_program(text)); });
}

// The registry with the programs in it. They go first among the `solvers` that are to run, which
// are otherwise astar unless some were named.
inline Registry with_programs(Registry registry, const std::vector<Program>& programs, Rules rules,
                              std::chrono::duration<double> timeout,
                              std::vector<std::string>& solvers) {
  const std::vector<std::string> names = add_programs(registry, programs, rules, timeout);
  if (!programs.empty() && solvers.empty() && registry.find("astar") != nullptr) {
    solvers.emplace_back("astar");
  }
  solvers.insert(solvers.begin(), names.begin(), names.end());
  return registry;
}

}  // namespace mazebench::harness
