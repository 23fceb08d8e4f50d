// `--program` and `--timeout`, for every command that runs solvers.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "harness/cli/arguments.hpp"
#include "harness/programs/program.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {

// `use` says what the command does with the programs.
inline void add_program_flag(Arguments& arguments, std::vector<Program>& programs,
                             const std::string& use = "It joins the other solvers") {
  arguments.repeated(
      "--program", "[NAME=]COMMAND",
      "A solver in any language: a starter's folder, or a command. " + use,
      [&programs](std::string_view text) { programs.push_back(parse_program(text)); });
}

// `timeout` is a duration, or an optional one. `otherwise` describes its default.
void add_timeout_flag(Arguments& arguments, auto& timeout, const std::string& otherwise) {
  arguments.option("--timeout", "SECONDS",
                   "The time limit for one problem (default " + otherwise + ")",
                   [&timeout](std::string_view text) {
                     timeout = std::chrono::duration<double>(parse_number(text, 0.001, 1e7));
                   });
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
