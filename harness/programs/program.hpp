// Someone's program, as a Solver like any other.
#pragma once

#include <mazebench/solver.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "harness/programs/starters.hpp"

namespace mazebench::harness {

// What `--program` was given.
struct Program {
  std::string name;     // empty if it was left out
  std::string command;  // as it was typed; or a starter's folder

  std::string argument() const { return name.empty() ? command : name + "=" + command; }
};

// "NAME=COMMAND" or "COMMAND". It starts nothing.
Program parse_program(std::string_view argument);

// Those of its command, or its folder alone.
std::vector<std::string> words_in(const Program& program);

// Its name; or one made from the last file or folder that its command names, which differs from
// those that are taken. It starts nothing.
std::string name_of(const Program& program, const std::vector<std::string>& taken = {});

// Its command; or, for a starter's folder, that of what was built from it.
Launch launch_of(const Program& program);

// Builds a starter's folder, and starts the program once, under `rules`, to read its greeting.
// Throws InputError if there is no such command. A program that does not compile, or fails to
// greet, still gives a solver, whose `prepare` throws NoAnswer.
//
// Each instance starts a process when it first prepares, and ends it when it is destroyed. Each
// answer has a ProgramReport. A call throws NoAnswer if the program dies, prints rubbish or takes
// longer than `timeout`. An observer gets `cell_expanded` for each `expand` line, with
// `cell_opened` just before if the line has a G, and `path_step` for the path's cells in the maze.
Solver solver_of(const Program& program, Rules rules, Seconds timeout);
// The same for a program that is built. The solver has no name.
Solver solver_of(Launch launch, Rules rules, Seconds timeout);

// For a program that does not speak the protocol, but reads one problem and prints its path. The
// searches throw InputError if it cannot start.
Solver one_shot_solver(const Command& command, Seconds timeout);

// The registry with the programs in it. They go first among the `solvers` that are to run, which
// are otherwise astar unless some were named.
Registry with_programs(Registry registry, const std::vector<Program>& programs, Rules rules,
                       Seconds timeout, std::vector<std::string>& solvers);

}  // namespace mazebench::harness
