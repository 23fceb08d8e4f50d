// Someone's solver as a program that is started for each problem: it reads the problem on standard
// input, and prints the path.
#pragma once

#include <mazebench/solver.hpp>

#include <chrono>

#include "harness/system/process.hpp"

namespace mazebench::harness {

// Its searches throw InputError if the program cannot start.
Solver one_shot_solver(const Command& command, std::chrono::duration<double> timeout);

}  // namespace mazebench::harness
